faultline_library(base
    SOURCES LineDiff.cpp Logging.cpp Parallel.cpp Pattern.cpp Platform.cpp Text.cpp
    PUBLIC Qt6::Core re2::re2 spdlog::spdlog)
target_include_directories(faultline_base PUBLIC "${PROJECT_SOURCE_DIR}/core")
