# Declares libraries, programs and tests with the project's warnings and Qt settings.

add_library(faultline_options INTERFACE)
target_compile_definitions(faultline_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_compile_options(faultline_options INTERFACE
    "$<IF:$<CXX_COMPILER_ID:MSVC>,/W4;/utf-8,-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wno-sign-conversion;-Wno-missing-field-initializers;-Wold-style-cast;-Woverloaded-virtual>")

# faultline_library(NAME SOURCES ... [PUBLIC libraries] [PRIVATE libraries]) makes Faultline::NAME.
function(faultline_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(faultline_${name} STATIC ${arg_SOURCES})
    add_library(Faultline::${name} ALIAS faultline_${name})
    target_link_libraries(faultline_${name} PUBLIC ${arg_PUBLIC} PRIVATE faultline_options ${arg_PRIVATE})
endfunction()

# faultline_program(NAME SOURCES ... LIBRARIES ...) leaves NAME in the build folder's bin.
function(faultline_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE faultline_options faultline_translations ${arg_LIBRARIES})
    target_compile_definitions(${name} PRIVATE FAULTLINE_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# faultline_test(NAME libraries...) builds tst_NAME.cpp and runs it without a display.
function(faultline_test name)
    add_executable(tst_${name} tst_${name}.cpp)
    target_link_libraries(tst_${name} PRIVATE faultline_options faultline_translations Faultline::testsupport ${ARGN})
    set_target_properties(tst_${name} PROPERTIES AUTOMOC ON)
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1;FAULTLINE_LANGUAGE=")
endfunction()

# faultline_embed(TARGET NAME patterns...) makes resources/PATH readable as :/PATH.
# Nothing is compressed, so that start-up has nothing to unpack.
function(faultline_embed target name)
    set(base "${PROJECT_SOURCE_DIR}/resources")
    list(TRANSFORM ARGN PREPEND "${base}/")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${name} PREFIX / BASE "${base}" OPTIONS --no-compress FILES ${files})
endfunction()
