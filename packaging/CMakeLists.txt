# What every package holds. Each platform's folder adds its own files, and names its CPack generators.

include(GNUInstallDirs)

# The project has no domain, and the package formats demand one. These are reserved for examples.
set(app_id org.example.Faultline)
set(homepage https://faultline.example/)
set(maintainer "Faultline maintainers <maintainers@faultline.example>")

# Qt's own dialogs and buttons need Qt's translations into these.
get_directory_property(languages DIRECTORY ../translations DEFINITION languages)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CPACK_PACKAGE_VENDOR Faultline)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)

function(faultline_install_documents folder)
    install(FILES ../CHANGELOG.md ../LICENSE ../README.md THIRD-PARTY.md DESTINATION "${folder}")
    install(DIRECTORY ../docs DESTINATION "${folder}")
endfunction()

if(WIN32)
    include(windows/Windows.cmake)
elseif(APPLE)
    include(macos/MacOS.cmake)
else()
    include(linux/Linux.cmake)
endif()
include(CPack)

if(BUILD_TESTING)
    add_test(NAME manuals
        COMMAND "${CMAKE_COMMAND}" "-DCLI=$<TARGET_FILE:faultline-cli>" "-DWINDOW=$<TARGET_FILE:faultline>"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/CheckManuals.cmake")
    set_tests_properties(manuals PROPERTIES TIMEOUT 60 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;FAULTLINE_LANGUAGE=en")
endif()
