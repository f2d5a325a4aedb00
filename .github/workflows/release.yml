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
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - run: ./dev dist
      - run: scripts/gradle :stageSuite -PnativeLibraries=build/dist/native
      - uses: actions/upload-artifact@v6
        with:
          name: build
          path: |
            build/dist
            build/suite
          if-no-files-found: error

  # Each library of scripts/targets.txt, from the jar that ships.
  test:
    needs: build
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-latest }
          - { platform: linux-aarch64, runner: ubuntu-24.04-arm }
          - { platform: linux-musl-x86_64, runner: ubuntu-latest, image: 'eclipse-temurin:21-alpine' }
          - { platform: linux-musl-aarch64, runner: ubuntu-24.04-arm, image: 'eclipse-temurin:21-alpine' }
          - { platform: macos-aarch64, runner: macos-latest }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: windows-x86_64, runner: windows-latest }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - uses: actions/download-artifact@v7
        with: { name: build, path: build }
      - env:
          IMAGE: ${{ matrix.image }}
          PLATFORM: ${{ matrix.platform }}
          SEPARATOR: ${{ runner.os == 'Windows' && ';' || ':' }}
        run: |
          jar=$(echo build/dist/repository/io/tadpole/tadpole/*/tadpole-*[0-9].[0-9].jar)
          java=(java -ea -Xmx2g --enable-native-access=ALL-UNNAMED -Dtadpole.root=. -Djava.awt.headless=true
            -cp "$jar${SEPARATOR}build/suite/classes${SEPARATOR}build/suite/jars/*")
          [ -z "$IMAGE" ] || java=(docker run --rm --volume "$PWD:/tadpole" --workdir /tadpole "$IMAGE" "${java[@]}")
          "${java[@]}" io.tadpole.examples.Digits
          "${java[@]}" io.tadpole.loading.SuiteRunner | tee suite.log
          grep "^Summary: .*, $PLATFORM, " suite.log

  release:
    needs: test
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      PUBLISHES: ${{ secrets.SIGNING_KEY != '' && secrets.CENTRAL_USERNAME != '' && secrets.CENTRAL_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - uses: actions/download-artifact@v7
        with: { name: build, path: build }
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          ./dev publish repository -PnativeLibraries=build/dist/native
          zip -qr tadpole-maven-repository.zip repository
          gh release create "$GITHUB_REF_NAME" --draft tadpole-maven-repository.zip \
            build/dist/repository/io/tadpole/tadpole/*/*.jar
      - name: Sign the bundle
        if: env.PUBLISHES == 'true'
        env:
          SIGNING_KEY: ${{ secrets.SIGNING_KEY }}
          SIGNING_PASSWORD: ${{ secrets.SIGNING_PASSWORD }}
          ADDRESS: ${{ github.server_url }}/${{ github.repository }}
          DEVELOPERS: ${{ vars.POM_DEVELOPERS }}
        run: ./dev bundle "-PpomUrl=$ADDRESS" "-PpomScm=$ADDRESS.git" "-PpomDevelopers=$DEVELOPERS"
      - name: Upload it to Maven Central, where it waits to be published
        if: env.PUBLISHES == 'true'
        env:
          CREDENTIALS: ${{ secrets.CENTRAL_USERNAME }}:${{ secrets.CENTRAL_PASSWORD }}
        run: |
          curl --fail-with-body --header "Authorization: Bearer $(printf %s "$CREDENTIALS" | base64 --wrap=0)" \
            --form bundle=@build/dist/tadpole-bundle.zip \
            'https://central.sonatype.com/api/v1/publisher/upload?publishingType=USER_MANAGED'
