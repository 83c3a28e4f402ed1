# Builds the packages. For a tag, it also drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git libc6-dev unzip
      - uses: actions/checkout@v7
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: ~4.4.0
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
          post-cleanup: none
      - name: Install GCC 16, to build against Debian's libraries
        run: |
          micromamba create -y -p /opt/gcc -c conda-forge gxx_impl_linux-64=16
          for tool in gcc g++; do
            printf '#!/bin/sh\nexec /opt/gcc/bin/x86_64-conda-linux-gnu-%s --sysroot=/ "$@"\n' "$tool" > "/usr/local/bin/$tool"
            chmod +x "/usr/local/bin/$tool"
          done
          echo /opt/gcc/lib > /etc/ld.so.conf.d/00-gcc.conf
          ldconfig
          printf 'CC=gcc\nCXX=g++\n' >> "$GITHUB_ENV"
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/packages/faultline*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - &mustache
        uses: actions/checkout@v7
        with:
          repository: kainjow/Mustache
          ref: v4.1
          path: build/include/kainjow
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: pacman --sync --needed --noconfirm - < packaging/windows/msys2-packages.txt
      - run: cmake --preset release --compile-no-warning-as-error -DBUILD_TESTING=OFF -DMUSTACHE_INCLUDE_DIR="$PWD/build/include"
      - run: cmake --build --preset release --target package
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/packages/faultline*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - *mustache
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: ~4.4.0
      - name: Install vcpkg and what its ports need
        run: |
          brew install autoconf autoconf-archive automake libtool
          git clone --depth 1 https://github.com/microsoft/vcpkg.git "$RUNNER_TEMP/vcpkg"
      - run: >
          cmake --preset release --compile-no-warning-as-error -DBUILD_TESTING=OFF -DMUSTACHE_INCLUDE_DIR="$PWD/build/include"
          --toolchain "$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET=arm64-osx-dynamic -DVCPKG_HOST_TRIPLET=arm64-osx-dynamic
          -DVCPKG_INSTALL_OPTIONS=--clean-after-build
      - run: cmake --build --preset release --target package
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/faultline*
          if-no-files-found: error

  draft:
    needs: [linux, windows, macos]
    # The Linux packages do not depend on the untested platforms' success.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: sha256sum -- faultline* > SHA256SUMS
        working-directory: packages
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md packages/*
        env:
          GH_TOKEN: ${{ github.token }}
