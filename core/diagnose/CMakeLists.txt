faultline_library(diagnose
    SOURCES
        AdviceWriter.cpp Analysis.cpp Catalogue.cpp Cause.cpp Diagnosis.cpp Drift.cpp ErrorFacts.cpp Exposure.cpp
        FaultWords.cpp GuardedPattern.cpp HttpClues.cpp HttpTies.cpp Retries.cpp RunComparison.cpp
        ModuleFindings.cpp RuleCheck.cpp RuleMatcher.cpp SameFault.cpp
        SdkEnvelope.cpp Sources.cpp Triage.cpp
    PUBLIC Faultline::check Faultline::http Faultline::rules
    PRIVATE Faultline::secrets)

file(GLOB ruleFiles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/rules/*.toml")
set(bundle "${CMAKE_CURRENT_BINARY_DIR}/rules.bundle")
add_custom_command(OUTPUT "${bundle}"
    COMMAND bundle-rules "${bundle}" ${ruleFiles}
    DEPENDS bundle-rules ${ruleFiles}
    VERBATIM)
qt_add_resources(faultline_diagnose rules
    PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" OPTIONS --no-compress FILES "${bundle}")
