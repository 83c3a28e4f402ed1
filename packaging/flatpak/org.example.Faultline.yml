id: org.example.Faultline
runtime: org.kde.Platform # has Qt, KSyntaxHighlighting and libarchive
runtime-version: "6.12"
sdk: org.kde.Sdk
command: faultline
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri
  # A module reaches outside the folder that is opened (source = "../network"), which the file portal would hide.
  - --filesystem=home
cleanup: [/include, /lib/cmake, /lib/pkgconfig, "*.a"]
modules:
  - name: abseil
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_CXX_STANDARD=23, -DCMAKE_POSITION_INDEPENDENT_CODE=ON, -DBUILD_TESTING=OFF]
    post-install: [install -D -m 644 -t /app/share/doc/faultline/licences/abseil ../LICENSE]
    sources: [{ type: git, url: "https://github.com/abseil/abseil-cpp.git", tag: "20260526.0" }]
  - name: re2
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_CXX_STANDARD=23, -DBUILD_SHARED_LIBS=ON]
    post-install: [install -D -m 644 -t /app/share/doc/faultline/licences/re2 ../LICENSE]
    sources: [{ type: git, url: "https://github.com/google/re2.git", tag: "2025-11-05" }]
  - name: simdjson
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_SHARED_LIBS=ON]
    post-install: [install -D -m 644 -t /app/share/doc/faultline/licences/simdjson ../LICENSE]
    sources: [{ type: git, url: "https://github.com/simdjson/simdjson.git", tag: v4.6.11 }]
  - name: spdlog
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_SHARED_LIBS=ON, -DSPDLOG_BUILD_EXAMPLE=OFF]
    post-install:
      - install -D -m 644 -t /app/share/doc/faultline/licences/spdlog ../LICENSE ../include/spdlog/fmt/bundled/fmt.license.rst
    sources: [{ type: git, url: "https://github.com/gabime/spdlog.git", tag: v1.17.0 }]
  - name: tomlplusplus
    buildsystem: cmake-ninja
    builddir: true
    post-install: [install -D -m 644 -t /app/share/doc/faultline/licences/tomlplusplus ../LICENSE]
    sources: [{ type: git, url: "https://github.com/marzer/tomlplusplus.git", tag: v3.4.0 }]
  - name: mustache
    buildsystem: simple
    build-commands:
      - install -D -m 644 -t /app/include/kainjow mustache.hpp
      - install -D -m 644 -t /app/share/doc/faultline/licences/mustache LICENSE
    sources: [{ type: git, url: "https://github.com/kainjow/Mustache.git", tag: v4.1 }]
  - name: faultline
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_UNITY_BUILD=ON, -DCMAKE_UNITY_BUILD_BATCH_SIZE=0, -DBUILD_TESTING=OFF]
    sources: [{ type: dir, path: ../.., skip: [.flatpak-builder, .git, build] }]
