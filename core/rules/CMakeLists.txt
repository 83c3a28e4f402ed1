faultline_library(rules
    SOURCES RuleBundle.cpp RuleFile.cpp Template.cpp
    PUBLIC Faultline::model
    PRIVATE tomlplusplus::tomlplusplus)
target_include_directories(faultline_rules SYSTEM PRIVATE "${MUSTACHE_INCLUDE_DIR}")

add_executable(bundle-rules BundleRules.cpp)
target_link_libraries(bundle-rules PRIVATE faultline_options Faultline::rules)
