name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install what checking out needs
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Trust the checkout, which another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  firmware:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        chip: [esp32, esp32s3, esp32c3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: espressif/esp-idf-ci-action@v1
        with:
          esp_idf_version: v5.5.5
          target: ${{ matrix.chip }}
          command: scripts/firmware.sh build ${{ matrix.chip }} && idf.py -C examples/display build

  sketches:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        board: [esp32, esp32s3, esp32c3, "esp32c3:CDCOnBoot=cdc"]
    env:
      ARDUINO_BOARD_MANAGER_ADDITIONAL_URLS: https://espressif.github.io/arduino-esp32/package_esp32_index.json
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: arduino/setup-arduino-cli@v2
        with:
          repo-token: ${{ github.token }}
      - run: arduino-cli core update-index && arduino-cli core install esp32:esp32
      - name: Build each sketch
        run: |
          for sketch in examples/arduino/*/; do
            arduino-cli compile --fqbn "esp32:esp32:${{ matrix.board }}" --library . "$sketch"
          done
