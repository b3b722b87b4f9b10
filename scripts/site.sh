#!/usr/bin/env bash
# Builds or serves the web page, writes one game as a single file, or draws the wiring diagrams.
#
#     site.sh build
#     site.sh share FILE
#     site.sh serve [PORT]
#     site.sh diagrams [FOLDER]
#
# It writes only under WEECADE_BUILD_DIR, which is build/ by default: the page in site/, and its
# own work in web/. WEECADE_GAME_SOURCES and WEECADE_GAMES add games; see docs/play/firmware.md.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
action=${1:-}
build=${WEECADE_BUILD_DIR:-$root/build}
[[ $build == /* ]] || build=$PWD/$build
work=$build/web

fail() {
    echo "site: $1" >&2
    exit "${2:-1}"
}

# A maker's own page is for playing their game, so it goes without the studio and its compiler.
studio=studio targets=all packages=(--omit=dev)
[ -z "${WEECADE_GAME_SOURCES:-}" ] || studio="" targets=module packages+=(--omit=peer)

build_module() {
    echo "Building weecade for the browser"
    cmake -S "$root/web" -B "$work/module" -G "Unix Makefiles" \
        -D CMAKE_C_COMPILER=clang -D WEECADE_GAMES="${WEECADE_GAMES:-}" \
        -D WEECADE_GAME_SOURCES="${WEECADE_GAME_SOURCES:-}" >/dev/null
    cmake --build "$work/module" --target "$targets" -j "$(getconf _NPROCESSORS_ONLN)" >/dev/null
}

install_packages() {
    local installed=$work/node_modules/installed$studio.json
    cmp -s "$root/web/package-lock.json" "$installed" && return
    echo "Fetching the page's packages with npm"
    install -m 644 "$root"/web/{package.json,package-lock.json,.npmrc} "$work"
    (cd "$work" && npm ci "${packages[@]}" --loglevel=error >/dev/null)
    cp "$work/package-lock.json" "$installed"
}

# Node 18 cannot run TypeScript, so a tool is bundled first.
run_tool() {
    "$work/node_modules/.bin/esbuild" "$root/web/tools/$1.ts" --bundle --platform=node \
        --format=esm --packages=external --log-level=warning --outfile="$work/$1.mjs"
    exec node "$work/$1.mjs" "${@:2}"
}

[[ $action =~ ^(build|share|serve|diagrams)$ ]] ||
    fail "the first argument must be build, share, serve or diagrams" 2
for program in cmake clang node npm; do
    command -v $program >/dev/null ||
        fail "$program is missing; on Debian, install: $(xargs <"$root/scripts/packages/site.txt")"
done

mkdir -p "$work"
[ "$action" = serve ] || install_packages
case $action in
build)
    build_module
    run_tool build "$root" "$build" "$studio"
    ;;
share)
    [ -n "${2:-}" ] || fail "share needs the name of the file to write" 2
    read -r WEECADE_GAMES _ <<<"${WEECADE_GAMES:-}"
    build_module
    run_tool share "$root" "$work/module/weecade.wasm" "$2"
    ;;
serve)
    run_tool serve "$build/site" "${2:-}"
    ;;
diagrams)
    build_module
    run_tool diagrams "$work/module/weecade.wasm" "${2:-$root/docs/images}"
    ;;
esac
