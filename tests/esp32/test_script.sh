#!/usr/bin/env bash
# scripts/firmware.sh, with mock tools that only note their arguments and leave the images.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
boards=$("$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir bin "my checkout"
cp -R "$root"/{CMakeLists.txt,cmake,firmware,scripts,src} "my checkout"
firmware="my checkout/firmware"
rm -rf "$firmware"/{sdkconfig,.pio}
script="$scratch/my checkout/scripts/firmware.sh"
unset BOARD XDG_CACHE_HOME
for tool in awk bash cat cksum cp dirname grep mkdir rm tr; do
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
[[ $3$PLATFORMIO_WORKSPACE_DIR != *" "* && -f $3/../src/weecade.h ]] || exit 1
cat "$PLATFORMIO_WORKSPACE_DIR/build/$5/sdkconfig"
mkdir -p "$PLATFORMIO_WORKSPACE_DIR/build/$5" && cd "$PLATFORMIO_WORKSPACE_DIR/build/$5"
echo boot >bootloader.bin && echo table >partitions.bin && echo app >firmware.bin
END
chmod +x bin/pio
expect 0 "-e esp32s3 -t upload --upload-port my port" flash ESP32-S3 "my port"
expect_parts esp32s3
mkdir -p "$firmware/.pio/build/esp32"
echo 'CONFIG_WEECADE_SETTINGS="sound off"' >"$firmware/.pio/build/esp32/sdkconfig"
expect 0 "sound off" flash

cat >bin/idf.py <<'END'
#!/usr/bin/env bash
echo "idf.py $*"
cat "$4/sdkconfig"
mkdir -p "$4/bootloader" "$4/partition_table" && cd "$4"
echo boot >bootloader/bootloader.bin && echo table >partition_table/partition-table.bin
echo app >weecade.bin
END
chmod +x bin/idf.py
expect 0 "esp-idf/esp32 flash" flash "" ""
expect 0 "IDF_TARGET=esp32c3" build all
expect_parts esp32
expect_parts esp32c3

refute() {
    if grep -F -- "$1" said; then
        echo "firmware.sh should not have given '$1'" >&2
        exit 1
    fi
}

# menuconfig's choices hold, apart from another chip's and those that newer defaults replace.
printf '%s\n' 'CONFIG_IDF_TARGET="esp32"' CONFIG_FREERTOS_HZ=250 CONFIG_WEECADE_QEMU=y \
    >"$firmware/sdkconfig"
touch -d yesterday "$firmware/sdkconfig.defaults"
expect 0 CONFIG_FREERTOS_HZ=250 flash
expect 0 CONFIG_WEECADE_QEMU=y flash esp32c3
refute CONFIG_FREERTOS_HZ
touch -d tomorrow "$firmware/sdkconfig.defaults"
expect 0 CONFIG_WEECADE_QEMU=y flash
refute CONFIG_FREERTOS_HZ

while read -r board chip; do
    BOARD=${board^^} expect 0 "IDF_TARGET=$chip " flash
    grep -qxF "CONFIG_WEECADE_BOARD=\"$board\"" said
    expect_parts "boards/$board"
done <<<"$boards"
expect 0 "IDF_TARGET=esp32 " flash
refute CONFIG_WEECADE_BOARD
BOARD=oled expect 0 "IDF_TARGET=esp32c3 " flash esp32c3
BOARD=cyd expect 2 "cyd is made with esp32, not 'esp32c3'" flash esp32c3
BOARD=yellow expect 2 "t-display, cyd" flash
