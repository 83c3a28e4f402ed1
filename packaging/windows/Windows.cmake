# An installer and a zip, from MSYS2's GCC and the libraries in msys2-packages.txt.

set(icon "${CMAKE_CURRENT_SOURCE_DIR}/icons/faultline.ico")
set(programs faultline faultline-cli)
set(descriptions Faultline "Faultline command line")
foreach(program description IN ZIP_LISTS programs descriptions)
    configure_file(windows/program.rc ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endforeach()

install(TARGETS ${programs} RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET libraries
    DIRECTORIES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}"
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-"
    POST_EXCLUDE_REGEXES "[/\\][Ss][Yy][Ss][Tt][Ee][Mm]32[/\\]"
    RUNTIME DESTINATION bin)

# windeployqt adds the plugins. The skipped ones would need further libraries.
qt_generate_deploy_script(TARGET faultline OUTPUT_SCRIPT deploy CONTENT "
    qt_deploy_runtime_dependencies(EXECUTABLE bin/faultline.exe GENERATE_QT_CONF NO_COMPILER_RUNTIME NO_TRANSLATIONS
        DEPLOY_TOOL_OPTIONS --skip-plugin-types generic,imageformats,networkinformation,tls)")
install(SCRIPT "${deploy}")
foreach(language IN LISTS languages)
    install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm" DESTINATION translations)
endforeach()

faultline_install_documents(.)
install(DIRECTORY "${QT6_INSTALL_PREFIX}/share/licenses/" DESTINATION licences)

set(CPACK_GENERATOR NSIS64 ZIP)
set(CPACK_PACKAGE_FILE_NAME "faultline-${PROJECT_VERSION}-windows-x86_64")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Faultline)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Faultline)
set(CPACK_PACKAGE_EXECUTABLES faultline Faultline)
set(CPACK_NSIS_MUI_ICON "${icon}")
set(CPACK_NSIS_MUI_UNIICON "${icon}")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\faultline.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
