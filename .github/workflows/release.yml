# A tag such as v0.1.0 publishes the firmware as a release, and the web page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  firmware:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        chip: [esp32, esp32s3, esp32c3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag names the firmware's version
        run: grep -F "define WEE_VERSION \"${GITHUB_REF_NAME#v}\"" src/weecade.h
      - uses: espressif/esp-idf-ci-action@v1
        with:
          esp_idf_version: v5.5.5
          target: ${{ matrix.chip }}
          command: scripts/firmware.sh build ${{ matrix.chip }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.chip }}
          path: build/firmware/${{ matrix.chip }}
          if-no-files-found: error

  site:
    needs: firmware
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install what checking out needs
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          pattern: esp32*
          path: build/firmware
      - run: make site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  pages:
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: esp32*
      - name: Publish each chip's three parts
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          for chip in esp32*; do
            zip -j "weecade-$GITHUB_REF_NAME-$chip.zip" "$chip"/*.bin
          done
          gh release create "$GITHUB_REF_NAME" weecade-*.zip --verify-tag --generate-notes \
            --notes "Flash each part on its own, which keeps saves: bootloader.bin at 0x1000 on the ESP32 and at 0x0 on the S3 and C3, partition-table.bin at 0x8000, and weecade.bin at 0x10000."
