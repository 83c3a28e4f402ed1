# The component "bundle": Qt, and the other libraries that the tarball can't expect of a system.

set(bundle COMPONENT bundle EXCLUDE_FROM_ALL)
set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")

install(FILES linux/qt.conf TYPE BIN ${bundle})

foreach(language IN LISTS languages)
    install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm"
        DESTINATION ${private}/translations ${bundle})
endforeach()

foreach(plugin
        iconengines/libqsvgicon imageformats/libqsvg platforms/libqoffscreen platforms/libqxcb
        platforminputcontexts/libcomposeplatforminputcontextplugin platforminputcontexts/libibusplatforminputcontextplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    cmake_path(GET plugin FILENAME name)
    add_library(${name} MODULE IMPORTED)
    set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${qt_plugins}/${plugin}.so")
    install(IMPORTED_RUNTIME_ARTIFACTS ${name} RUNTIME_DEPENDENCY_SET libraries
        LIBRARY DESTINATION ${private}/plugins/${kind} ${bundle})
endforeach()

install(RUNTIME_DEPENDENCY_SET libraries
    PRE_EXCLUDE_REGEXES
        # glibc, and the component "runtime"
        "^ld-linux" "^lib(c|dl|m|pthread|resolv|rt|gcc_s|stdc\\+\\+)\\.so"
        # These must match the system's font configuration and X11 locale data.
        "^lib(fontconfig|freetype|harfbuzz|X11|X11-xcb|xcb)\\.so"
    LIBRARY DESTINATION ${private}/lib ${bundle})
