#!/usr/bin/env bash
# What Arduino's way of building asks of the library and its examples.
set -euo pipefail

compiler=$1
cd "$(dirname "$0")/../.."
sketch=$(mktemp -d)
trap 'rm -rf "$sketch"' EXIT

fail() {
    echo "$1" >&2
    exit 1
}

# A sketch's folder comes first on the include path, and may have a header of any name but ours.
for header in board.h config.h $(cd src && find . -name '*.h' ! -name 'weecade*'); do
    mkdir -p "$sketch/$(dirname "$header")"
    echo "#error the sketch's $header was taken for weecade's" |
        tee "$sketch/$header" >"$sketch/$(basename "$header")"
done
find src \( -name '*.c' -o -name '*.cpp' \) -exec \
    "$compiler" -MM -MG -I "$sketch" -I src -D ESP_PLATFORM -D ARDUINO -D CONFIG_IDF_TARGET_ESP32 {} + \
    >/dev/null

# A sketch that runs the arcade has the firmware's partitions, clear of what Arduino writes at 0xE000.
rows() {
    grep -v '^#' "$1" | tr -d ' '
}
for folder in $(grep -rl wee_esp32_run examples/arduino | xargs dirname); do
    diff <(rows firmware/partitions.csv | sed 's/^\(nvs,.*,0x9000\),.*/\1,0x5000/') \
        <(rows "$folder/partitions.csv") || fail "$folder/partitions.csv is not the firmware's"
done
