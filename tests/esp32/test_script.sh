#!/usr/bin/env bash
# scripts/firmware.sh, with mock tools that only note their arguments and leave the images.
set -euo pipefail

script=$(cd "$(dirname "$0")/../../scripts" && pwd)/firmware.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir bin
for tool in bash cat cp dirname mkdir rm tr; do
    ln -s "$(command -v $tool)" bin/
done

# Runs the script, and fails unless it ends with STATUS and has printed TEXT.
expect() {
    local status=0
    PATH=$scratch/bin HOME=$scratch WEECADE_BUILD_DIR="my build" "$script" "${@:3}" >said 2>&1 ||
        status=$?
    if [[ $status != "$1" ]] || ! grep -qF -- "$2" said; then
        echo "firmware.sh ${*:3}: wanted status $1 and '$2', but got $status and:" >&2
        cat said >&2
        exit 1
    fi
}

expect_parts() {
    (cd "my build/firmware/$1" && cat bootloader.bin partition-table.bin weecade.bin) |
        diff - <(printf '%s\n' boot table app)
}

expect 1 "pipx install platformio" build
expect 2 "CHIP must be esp32, esp32s3 or esp32c3, not 'esp8266'" build esp8266
expect 2 "not 'all'" flash all

cat >bin/pio <<'END'
#!/usr/bin/env bash
echo "pio $*"
mkdir -p "$PLATFORMIO_WORKSPACE_DIR/build/$5" && cd "$PLATFORMIO_WORKSPACE_DIR/build/$5"
echo boot >bootloader.bin && echo table >partitions.bin && echo app >firmware.bin
END
chmod +x bin/pio
expect 0 "-e esp32s3 -t upload --upload-port my port" flash ESP32-S3 "my port"
expect_parts esp32s3

cat >bin/idf.py <<'END'
#!/usr/bin/env bash
echo "idf.py $*"
mkdir -p "$4/bootloader" "$4/partition_table" && cd "$4"
echo boot >bootloader/bootloader.bin && echo table >partition_table/partition-table.bin
echo app >weecade.bin
END
chmod +x bin/idf.py
expect 0 "esp-idf/esp32 flash" flash "" ""
expect 0 "IDF_TARGET=esp32c3" build all
expect_parts esp32
expect_parts esp32c3
