faultline_library(check
    SOURCES
        Calls.cpp Cycles.cpp Declarations.cpp Dependencies.cpp Files.cpp Inspection.cpp Locator.cpp ModuleCalls.cpp
        ModuleFolder.cpp References.cpp Schemas.cpp Spelling.cpp Surroundings.cpp Types.cpp Versions.cpp
    PUBLIC Faultline::config)
