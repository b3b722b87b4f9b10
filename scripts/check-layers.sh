#!/usr/bin/env bash
# Checks the "may use" column of docs/architecture.md against the #include lines.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0

# may_use PATH PATTERN: every quoted include under PATH must match PATTERN.
may_use() {
    if grep -rnE '^ *# *include +"' "$1" --include='*.[ch]' --include='*.cpp' -H |
        grep -vE "include +\"($2)\"" >&2; then
        echo "$1 may use only: $2" >&2
        status=1
    fi
}

api='weecade\.h'
board='board\.h'
gfx="$api|gfx/.*"
display="$gfx|$board|weecade_display\.h|display/.*"
runtime="$gfx|$board|runtime/.*"
shell="$display|$runtime|weecade_system\.h|shell/.*"
public="$api|$board|weecade_[a-z0-9]+\.h"

may_use src/weecade.h nothing
may_use src/board.h nothing
may_use src/gfx "$gfx"
may_use src/display "$display"
may_use src/runtime "$runtime"
may_use src/shell "$shell"
for game in src/games/*/; do
    may_use "$game" "$api|[a-z_]+\.h|games/(ball|$(basename "$game"))/.*"
done
may_use src/esp32 "$public|esp32/.*|(driver|freertos|soc|hal)/.*|(esp_|nvs|sdkconfig).*"
may_use sim "$board|sim/.*"
host="$shell|sim/.*|host/.*"
may_use host "$host"
may_use desktop "$host|$public|games/.*|desktop/.*|starter_files\.h"
may_use web/glue "$host|games/.*|web/glue/.*|game_list\.h"
may_use bench "$host|games/.*|bench/.*"
may_use firmware/main "$public|game_list\.h|nvs_flash\.h|sdkconfig\.h"

# Code that goes on every chip has only the small, heap-free parts of the C library.
portable=(src/*.h src/gfx src/display src/runtime src/shell src/games)
libc='ctype|limits|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|strings'
if grep -rnE '^ *# *include +<' "${portable[@]}" | grep -vE "<($libc)\.h>" >&2; then
    echo "portable code may include only: $libc" >&2
    status=1
fi
exit $status
