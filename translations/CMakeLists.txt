# docs/translating.md describes the files here.
set(languages de ja)
list(TRANSFORM languages REPLACE ".+" "faultline_\\0.ts" OUTPUT_VARIABLE translated)
list(JOIN languages "," codes)

# Every program and test links this, and so has its language as soon as it has an application object.
add_library(faultline_translations OBJECT Language.cpp)
target_link_libraries(faultline_translations PRIVATE faultline_options Qt6::Core)
target_include_directories(faultline_translations INTERFACE .)
target_compile_definitions(faultline_translations PRIVATE FAULTLINE_LANGUAGES="en,${codes}")
qt_add_lrelease(faultline_translations
    TS_FILES faultline_en.ts ${translated}
    QM_FILES_OUTPUT_VARIABLE compiled
    OPTIONS -silent -nounfinished)
qt_add_resources(faultline_translations translations
    PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" OPTIONS --no-compress FILES ${compiled})

# lupdate reads no TOML, so it is given the texts of the translated rules as C++.
add_executable(faultline_rule_texts EXCLUDE_FROM_ALL RuleTexts.cpp)
target_link_libraries(faultline_rule_texts PRIVATE faultline_options Faultline::diagnose)
set(ruleTexts "${CMAKE_CURRENT_BINARY_DIR}/rules.cpp")
add_custom_command(OUTPUT "${ruleTexts}"
    COMMAND faultline_rule_texts "${CMAKE_CURRENT_SOURCE_DIR}/rules.txt" "${ruleTexts}"
    DEPENDS faultline_rule_texts rules.txt
    VERBATIM)
add_custom_target(translation_sources DEPENDS "${ruleTexts}")

# The test of the translations reads the same list.
set(sources "${CMAKE_CURRENT_BINARY_DIR}/sources.lst")
file(CONFIGURE OUTPUT "${sources}" CONTENT [[
-I${PROJECT_SOURCE_DIR}/app
-I${PROJECT_SOURCE_DIR}/core
-I${PROJECT_SOURCE_DIR}/widgets
${PROJECT_SOURCE_DIR}/app
${PROJECT_SOURCE_DIR}/core
${PROJECT_SOURCE_DIR}/widgets
${ruleTexts}
]])

set(options -no-obsolete -locations none -disable-heuristic similartext "@${sources}")
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${options} -pluralonly -ts faultline_en.ts
    COMMAND Qt6::lupdate ${options} -ts ${translated}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
add_dependencies(update_translations translation_sources)
