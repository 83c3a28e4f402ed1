# All but main(), so that tests drive the real window.
faultline_library(gui
    SOURCES
        Editor.cpp Fixing.cpp FolderWatcher.cpp HelpMenu.cpp Investigation.cpp MainWindow.cpp OpenRequests.cpp
        Preferences.cpp RecentItems.cpp ResultsPage.cpp SettingsDialog.cpp Sharing.cpp Subject.cpp
    PUBLIC Faultline::widgets
    PRIVATE $<COMPILE_ONLY:faultline_translations>)
target_include_directories(faultline_gui PUBLIC "${PROJECT_SOURCE_DIR}/app")
set_target_properties(faultline_gui PROPERTIES AUTOMOC ON)
faultline_embed(faultline_gui demo demo/*)

faultline_program(faultline SOURCES main.cpp LIBRARIES Faultline::gui)
set_target_properties(faultline PROPERTIES WIN32_EXECUTABLE ON)
