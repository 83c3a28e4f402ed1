# Faultline.app, with the command line inside it, in a disk image. The libraries are those of vcpkg.json.

set(contents Faultline.app/Contents)
set(libraries "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}")

list(JOIN languages "</string><string>" localizations)
configure_file(macos/Info.plist Info.plist @ONLY)
set_target_properties(faultline PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" OUTPUT_NAME Faultline)
set_target_properties(faultline faultline-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

install(TARGETS faultline BUNDLE DESTINATION .)
install(TARGETS faultline-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES icons/faultline.icns DESTINATION ${contents}/Resources)
faultline_install_documents(${contents}/Resources)
install(DIRECTORY "${libraries}/share/" DESTINATION ${contents}/Resources/licences FILES_MATCHING PATTERN copyright)

# macdeployqt leaves the translations out, and keeps a qt.conf that it finds.
foreach(language IN LISTS languages)
    install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm"
        DESTINATION ${contents}/Resources/translations)
endforeach()
install(FILES macos/qt.conf DESTINATION ${contents}/Resources)

# This comes last, because macdeployqt signs the bundle. Apple silicon runs nothing without at least this ad hoc signature.
qt_generate_deploy_script(TARGET faultline OUTPUT_SCRIPT deploy CONTENT "
    qt_deploy_runtime_dependencies(EXECUTABLE Faultline.app ADDITIONAL_EXECUTABLES ${contents}/MacOS/faultline-cli
        DEPLOY_TOOL_OPTIONS \"-libpath=${libraries}/lib\" -codesign=-)")
install(SCRIPT "${deploy}")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME "faultline-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DMG_VOLUME_NAME Faultline)
