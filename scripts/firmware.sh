#!/usr/bin/env bash
# Builds or flashes the firmware with ESP-IDF or, failing that, PlatformIO.
#
#     firmware.sh build [CHIP|all]
#     firmware.sh flash [CHIP] [PORT]
#
# The parts land in firmware/CHIP/ under WEECADE_BUILD_DIR, which is build/ by default.
# BOARD names the board that the firmware starts as; those parts land in firmware/boards/BOARD/.
# WEECADE_GAME_SOURCES and WEECADE_GAMES add a maker's own games; see docs/play/firmware.md.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
action=${1:-}
chips=$(tr '[:upper:]' '[:lower:]' <<<"${2:-}" | tr -d ' -')
board=$(tr '[:upper:]' '[:lower:]' <<<"${BOARD:-}" | tr -d ' ')
port=${3:-}
build=${WEECADE_BUILD_DIR:-$root/build}
[[ $build == /* ]] || build=$PWD/$build

wrong_call() {
    echo "firmware: $1" >&2
    exit 2
}

# Prints a line for each row of the firmware's table of boards: its name, and its chips.
boards() {
    awk -F '"' '/^    \{"/ { printf "%s%s", rows++ ? "\n" : "", $2 }
                { for (i = 2; i < NF; i += 2) if (rows && $i ~ /^esp32[a-z0-9]*$/) printf " %s", $i }
                END { print "" }' "$root/src/shell/hardware/wirings.c"
}

choose_chip_for_board() {
    local name made_with known=""
    while read -r name made_with; do
        if [[ $name == "$board" ]]; then
            chips=${chips:-${made_with%% *}}
            [[ " $made_with " == *" $chips "* ]] ||
                wrong_call "$board is made with ${made_with// / or }, not '$chips'; leave CHIP out"
            return
        fi
        known+=${known:+, }$name
    done < <(boards)
    wrong_call "BOARD must be one of $known; not '$BOARD'"
}

# Prints what was chosen with menuconfig, whose file is $1. The file also holds sdkconfig.defaults
# as it was then, so where that has changed since, it wins. Another chip's gives only our options.
menuconfig_choices() {
    local defaults=$root/firmware/sdkconfig.defaults
    if [[ ! -f $1 ]]; then
        return
    elif ! grep -qxF "CONFIG_IDF_TARGET=\"$chip\"" "$1"; then
        grep '^CONFIG_WEECADE_' "$1" || true
    elif [[ $defaults -nt $1 ]]; then
        grep -vwFf <(grep -o '^CONFIG_[A-Z0-9_]*' "$defaults") "$1"
    else
        cat "$1"
    fi
}

# Writes the build's configuration, $2, afresh. Whatever it leaves out comes from the defaults.
configure() {
    mkdir -p "$(dirname "$2")"
    {
        menuconfig_choices "$1"
        [[ -z $board ]] || echo "CONFIG_WEECADE_BOARD=\"$board\""
    } >"$2"
}

# Takes the bootloader, partition table and app. Joined into one image, they would overwrite the
# saves that lie between them.
collect() {
    local parts=$build/firmware/$chip
    [[ -z $board ]] || parts=$build/firmware/boards/$board
    mkdir -p "$parts"
    cp "$1" "$parts/bootloader.bin"
    cp "$2" "$parts/partition-table.bin"
    cp "$3" "$parts/weecade.bin"
    echo "The firmware for ${board:-$chip} is in $parts"
}

with_esp_idf() {
    local work=$build/esp-idf/$chip
    local idf=(idf.py -C "$root/firmware" -B "$work")
    configure "$root/firmware/sdkconfig" "$work/sdkconfig"
    # Reconfiguring picks up a change in the environment.
    "${idf[@]}" -D IDF_TARGET="$chip" -D SDKCONFIG="$work/sdkconfig" reconfigure build
    collect "$work/bootloader/bootloader.bin" "$work/partition_table/partition-table.bin" \
        "$work/weecade.bin"
    if [[ $action == flash ]]; then
        "${idf[@]}" ${port:+-p "$port"} flash
    fi
}

with_platformio() {
    local project=$root
    export PLATFORMIO_WORKSPACE_DIR=$build/platformio
    # PlatformIO refuses paths with spaces, so it gets a copy in a place that has none.
    if [[ $root$build == *[[:space:]]* ]]; then
        project=${XDG_CACHE_HOME:-$HOME/.cache}/weecade/$(cksum <<<"$build" | tr -d ' ')
        PLATFORMIO_WORKSPACE_DIR=$project/build
        rm -rf "$project"/{cmake,firmware,src}
        mkdir -p "$project"
        cp -pR "$root"/{CMakeLists.txt,cmake,firmware,src} "$project"
    fi
    local work=$PLATFORMIO_WORKSPACE_DIR/build/$chip
    local run=(pio run -d "$project/firmware" -e "$chip")
    configure "$root/firmware/.pio/build/$chip/sdkconfig" "$work/sdkconfig"
    rm -f "$work/CMakeCache.txt" # which makes it reconfigure
    "${run[@]}"
    collect "$work/bootloader.bin" "$work/partitions.bin" "$work/firmware.bin"
    if [[ $action == flash ]]; then
        "${run[@]}" -t upload ${port:+--upload-port "$port"}
    fi
}

[[ $action == build || $action == flash ]] || wrong_call "the first argument must be build or flash"
[[ -z $board ]] || choose_chip_for_board
chips=${chips:-esp32}
case $action/$chips in
*/esp32 | */esp32s3 | */esp32c3) ;;
build/all) chips="esp32 esp32s3 esp32c3" ;;
*) wrong_call "CHIP must be esp32, esp32s3 or esp32c3, not '$2'" ;;
esac

PATH=$PATH:$HOME/.local/bin:$HOME/.platformio/penv/bin # where pipx and editors put PlatformIO
if command -v idf.py >/dev/null; then
    tool=with_esp_idf
elif command -v pio >/dev/null; then
    tool=with_platformio
else
    cat >&2 <<'END'
firmware: neither ESP-IDF nor PlatformIO is set up in this shell. Either will do:
  PlatformIO  Run `pipx install platformio`, after `sudo apt install pipx` if need be.
              It fetches the rest by itself.
  ESP-IDF     Install version 5.3 or later from https://docs.espressif.com/projects/esp-idf/,
              then run `. ~/esp/esp-idf/export.sh` in this shell.
END
    exit 1
fi

for chip in $chips; do
    $tool
done
