faultline_test(desktop Faultline::gui)
faultline_test(following Faultline::gui)
faultline_test(mainwindow Faultline::gui)
faultline_test(wizard Faultline::gui)

faultline_test(translations Faultline::report)
add_dependencies(tst_translations translation_sources)
target_compile_definitions(tst_translations PRIVATE
    FAULTLINE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    FAULTLINE_LUPDATE_SOURCES="${PROJECT_BINARY_DIR}/translations/sources.lst"
    FAULTLINE_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations")
