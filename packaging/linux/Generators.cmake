# Chooses the components of the package that CPack is about to make.

set(components programs runtime)
if(NOT CPACK_GENERATOR STREQUAL DEB)
    list(APPEND components bundle)
endif()

set(CPACK_INSTALL_CMAKE_PROJECTS "")
foreach(component IN LISTS components)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_FAULTLINE_BUILD}" Faultline ${component} /)
endforeach()
