faultline_library(io
    SOURCES Archive.cpp BlockScan.cpp Bytes.cpp Following.cpp LineIndex.cpp LogText.cpp Opening.cpp Pipe.cpp
    PUBLIC Faultline::model
    PRIVATE LibArchive::LibArchive)
