faultline_library(testsupport
    SOURCES Fixtures.cpp
    PUBLIC Faultline::diagnose Qt6::Test rapidcheck)
target_include_directories(faultline_testsupport PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(faultline_testsupport PRIVATE FAULTLINE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")

if(LINUX)
    faultline_library(handover SOURCES PoolHandover.cpp PUBLIC Qt6::Core)
    target_link_options(faultline_handover INTERFACE LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei)
    if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
        target_link_libraries(faultline_testsupport PUBLIC $<LINK_LIBRARY:WHOLE_ARCHIVE,Faultline::handover>)
    endif()
endif()
