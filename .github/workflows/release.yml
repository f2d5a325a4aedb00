name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        target:
          - x86_64-unknown-linux-gnu
          - aarch64-unknown-linux-gnu
          - x86_64-unknown-linux-musl
          - aarch64-unknown-linux-musl
    steps:
      - uses: actions/checkout@v4
      - run: scripts/dist --libraries ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: build/dist/native/${{ matrix.target }}
          if-no-files-found: error

  macos-and-windows:
    runs-on: ${{ matrix.os }}
    strategy:
      matrix:
        include:
          - { os: macos-latest, target: x86_64-apple-darwin, library: libtadpole.dylib }
          - { os: macos-latest, target: aarch64-apple-darwin, library: libtadpole.dylib }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, library: tadpole.dll }
          - { os: windows-latest, target: aarch64-pc-windows-msvc, library: tadpole.dll }
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add ${{ matrix.target }}
      - run: cargo build --release --locked --lib --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/${{ matrix.target }}/release/${{ matrix.library }}
          if-no-files-found: error

  test:
    needs: [linux, macos-and-windows]
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - uses: actions/download-artifact@v4
        with: { pattern: '{x86_64,aarch64}-*', path: native }
      - run: ./gradlew :test -PnativeLibraries=native

  package:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - uses: actions/download-artifact@v4
        with: { pattern: '{x86_64,aarch64}-*', path: native }
      - run: ./dev publish repository -PnativeLibraries=native
      - run: zip -qr tadpole-maven-repository.zip repository
      - uses: actions/upload-artifact@v4
        with: { name: maven-repository, path: repository }
      - if: startsWith(github.ref, 'refs/tags/')
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft tadpole-maven-repository.zip build/libs/tadpole-*.jar
