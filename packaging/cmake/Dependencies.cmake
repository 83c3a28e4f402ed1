# Finds every library that Faultline uses.

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Concurrent Core LinguistTools Svg Widgets)
find_package(LibArchive REQUIRED)
find_package(simdjson REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

# Debian's RE2 has a pkg-config file only.
find_package(re2 CONFIG QUIET)
if(NOT TARGET re2::re2)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET GLOBAL re2)
    add_library(re2::re2 ALIAS PkgConfig::RE2)
endif()

# Version 5 keeps its KF5 name when it is built against Qt 6, as `./dev setup` does.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    add_library(KF::SyntaxHighlighting ALIAS KF6::SyntaxHighlighting)
else()
    find_package(Qt6 REQUIRED COMPONENTS Network)
    set(cache "$ENV{XDG_CACHE_HOME}")
    if(NOT cache)
        set(cache "$ENV{HOME}/.cache")
    endif()
    find_package(KF5SyntaxHighlighting REQUIRED HINTS "${cache}/faultline/syntax-highlighting")
    get_target_property(needs KF5::SyntaxHighlighting INTERFACE_LINK_LIBRARIES)
    if(needs MATCHES "Qt5::")
        message(FATAL_ERROR "The KSyntaxHighlighting found is built for Qt 5. Run ./dev setup, or install KF6's.")
    endif()
    add_library(KF::SyntaxHighlighting ALIAS KF5::SyntaxHighlighting)
endif()

if(BUILD_TESTING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(rapidcheck REQUIRED)
endif()
