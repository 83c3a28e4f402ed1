# These are built only when they are asked for.
faultline_program(bench-window SOURCES window.cpp LIBRARIES Faultline::gui Faultline::testsupport)
if(UNIX)
    faultline_program(bench-layout SOURCES layout.cpp LIBRARIES Faultline::layout)
endif()
faultline_program(screenshots SOURCES screenshots.cpp LIBRARIES Faultline::gui Faultline::testsupport)
