option(FAULTLINE_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

faultline_test(fuzzed Faultline::report)
target_sources(tst_fuzzed PRIVATE Fixers.cpp HclParser.cpp LogReader.cpp PlanParser.cpp)
target_compile_definitions(tst_fuzzed PRIVATE FAULTLINE_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")

if(NOT FAULTLINE_FUZZ)
    return()
endif()

add_custom_target(fuzzers)

# faultline_fuzzer(NAME FUNCTION SOURCE libraries...) leaves fuzz-NAME in the build folder's bin.
function(faultline_fuzzer name function source)
    faultline_program(fuzz-${name} SOURCES Entry.cpp ${source} LIBRARIES ${ARGN})
    target_include_directories(fuzz-${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_definitions(fuzz-${name} PRIVATE FAULTLINE_FUZZ_TARGET=${function})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
endfunction()

faultline_fuzzer(log logReader LogReader.cpp Faultline::report Faultline::testsupport)
faultline_fuzzer(hcl hclParser HclParser.cpp Faultline::check)
faultline_fuzzer(plan planParser PlanParser.cpp Faultline::plan)
faultline_fuzzer(fix fixers Fixers.cpp Faultline::fix Faultline::testsupport)
