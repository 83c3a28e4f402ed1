# `cmake --install` installs the component "programs". Both packages add "runtime", and the tarball "bundle".

set(private lib/faultline)

# Unlike a RUNPATH, an RPATH also holds for what the libraries and Qt's plugins load. It is set at link time,
# because CMake would leave room for it with empty entries, which stand for the current folder.
foreach(program faultline faultline-cli)
    set_target_properties(${program} PROPERTIES
        INSTALL_RPATH "$ORIGIN/../${private}/lib" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
    configure_file(man/${program}.1 ${program}.1 @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endforeach()
install(TARGETS faultline faultline-cli RUNTIME_DEPENDENCY_SET libraries)

set(data "${CMAKE_INSTALL_DATADIR}")
faultline_install_documents("${data}/doc/faultline")
install(FILES completions/faultline-cli.bash DESTINATION "${data}/bash-completion/completions" RENAME faultline-cli)
install(FILES completions/faultline-cli.fish DESTINATION "${data}/fish/vendor_completions.d")
install(FILES completions/faultline-cli.zsh DESTINATION "${data}/zsh/vendor-completions" RENAME _faultline-cli)

configure_file(linux/faultline.desktop ${app_id}.desktop @ONLY)
configure_file(linux/faultline.metainfo.xml ${app_id}.metainfo.xml @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.desktop" DESTINATION "${data}/applications")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES ../resources/icons/faultline.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME ${app_id}.svg)
foreach(size 32 48 64 128 256)
    install(FILES icons/${size}.png DESTINATION "${data}/icons/hicolor/${size}x${size}/apps" RENAME ${app_id}.png)
endforeach()

# The compiler's libstdc++ is newer than Debian 12's. Linked statically, it would stand beside the one that Qt
# loads, and the streams and exceptions of toml++ would cross between the two.
foreach(library libgcc_s.so.1 libstdc++.so.6)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH "${path}" path)
    install(FILES "${path}" DESTINATION ${private}/lib RENAME ${library} COMPONENT runtime EXCLUDE_FROM_ALL)
endforeach()

include(linux/Bundle.cmake)

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_FILE_NAME "faultline-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/Generators.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/Finish.cmake")
set(CPACK_FAULTLINE_BUILD "${PROJECT_BINARY_DIR}")
set(CPACK_FAULTLINE_RELEASE_DATE ${FAULTLINE_RELEASE_DATE})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Faultline reads the log or trace of a run and the module folder that it ran
in. It names each cause, leads to the line that must change, applies fixes
that can be undone, and exports reports with their secrets masked. It works
offline, in a window or on the command line.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time. Its X11 and SVG plugins come with libqt6gui6 and libqt6svg6, which are linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hicolor-icon-theme, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
