# Runs in CPack, on the staged files, just before they are packed.

set(prefix "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(documents "${prefix}/share/doc/faultline")

execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/collect-licences" "${prefix}/lib/faultline" "${documents}/licences"
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND strip --strip-unneeded libgcc_s.so.1 libstdc++.so.6
    WORKING_DIRECTORY "${prefix}/lib/faultline/lib" COMMAND_ERROR_IS_FATAL ANY)

if(CPACK_GENERATOR STREQUAL DEB)
    execute_process(COMMAND date --utc --rfc-email --date=${CPACK_FAULTLINE_RELEASE_DATE}
        OUTPUT_VARIABLE release_time OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    foreach(name changelog copyright)
        configure_file("${CMAKE_CURRENT_LIST_DIR}/${name}" "${documents}/${name}" NO_SOURCE_PERMISSIONS @ONLY)
    endforeach()
    file(GLOB pages "${prefix}/share/man/man1/*.1")
    execute_process(COMMAND gzip --best --no-name ${pages} "${documents}/changelog" COMMAND_ERROR_IS_FATAL ANY)
else()
    # Debian's notices refer to these.
    file(COPY /usr/share/common-licenses DESTINATION "${documents}/licences")
endif()
