#!/usr/bin/env bash
# Builds or flashes the firmware with ESP-IDF or, failing that, PlatformIO.
#
#     firmware.sh build [CHIP|all]
#     firmware.sh flash [CHIP] [PORT]
#
# The parts land in firmware/CHIP/ under WEECADE_BUILD_DIR, which is build/ by default.
# WEECADE_GAME_SOURCES and WEECADE_GAMES add a maker's own games; see docs/firmware.md.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
action=${1:-}
chips=$(tr '[:upper:]' '[:lower:]' <<<"${2:-esp32}" | tr -d ' -')
port=${3:-}
build=${WEECADE_BUILD_DIR:-$root/build}
[[ $build == /* ]] || build=$PWD/$build

wrong_call() {
    echo "firmware: $1" >&2
    exit 2
}

# Takes the bootloader, partition table and app. Joined into one image, they would overwrite the
# saves that lie between them.
collect() {
    local parts=$build/firmware/$chip
    mkdir -p "$parts"
    cp "$1" "$parts/bootloader.bin"
    cp "$2" "$parts/partition-table.bin"
    cp "$3" "$parts/weecade.bin"
    echo "The firmware for $chip is in $parts"
}

with_esp_idf() {
    local work=$build/esp-idf/$chip
    local idf=(idf.py -C "$root/firmware" -B "$work")
    # Reconfiguring picks up a change in the environment.
    "${idf[@]}" -D IDF_TARGET="$chip" -D SDKCONFIG="$work/sdkconfig" reconfigure build
    collect "$work/bootloader/bootloader.bin" "$work/partition_table/partition-table.bin" \
        "$work/weecade.bin"
    if [[ $action == flash ]]; then
        "${idf[@]}" ${port:+-p "$port"} flash
    fi
}

with_platformio() {
    export PLATFORMIO_WORKSPACE_DIR=$build/platformio
    local work=$PLATFORMIO_WORKSPACE_DIR/build/$chip
    local run=(pio run -d "$root/firmware" -e "$chip")
    rm -f "$work/CMakeCache.txt" # which makes it reconfigure
    "${run[@]}"
    collect "$work/bootloader.bin" "$work/partitions.bin" "$work/firmware.bin"
    if [[ $action == flash ]]; then
        "${run[@]}" -t upload ${port:+--upload-port "$port"}
    fi
}

[[ $action == build || $action == flash ]] || wrong_call "the first argument must be build or flash"
case $action/$chips in
*/esp32 | */esp32s3 | */esp32c3) ;;
build/all) chips="esp32 esp32s3 esp32c3" ;;
*) wrong_call "CHIP must be esp32, esp32s3 or esp32c3, not '$2'" ;;
esac

PATH=$PATH:$HOME/.platformio/penv/bin # where the editor plug-ins put PlatformIO
if command -v idf.py >/dev/null; then
    tool=with_esp_idf
elif command -v pio >/dev/null; then
    tool=with_platformio
else
    cat >&2 <<'END'
firmware: neither ESP-IDF nor PlatformIO is set up in this shell. Either will do:
  PlatformIO  Run `pipx install platformio`. It fetches the rest by itself.
  ESP-IDF     Install version 5.3 or later from https://docs.espressif.com/projects/esp-idf/,
              then run `. ~/esp/esp-idf/export.sh` in this shell.
END
    exit 1
fi

for chip in $chips; do
    $tool
done
