#!/usr/bin/env bash
# Installs the Debian packages that are missing from the named groups of scripts/packages/.
set -euo pipefail
cd "$(dirname "$0")/packages"

wanted=$(for group in "$@"; do cat "$group.txt"; done | sort -u)

if ! command -v apt-get >/dev/null; then
    read -ra modules < <(sed -n 's/^set(WEECADE_DESKTOP_MODULES \(.*\))$/\1/p' ../../cmake/sources.cmake)
    if command -v cmake >/dev/null && pkg-config --exists "${modules[@]}" 2>/dev/null; then
        [ "$*" = play ] || echo "This also needs, by their Debian names: ${wanted//$'\n'/ }"
        exit 0
    fi
    cat >&2 <<'END'
weecade needs a C compiler, CMake, pkg-config and a few libraries. Install them with one of:
  brew install cmake pkgconf sdl2 libpng cgif expat cjson zstd
  sudo dnf install gcc cmake pkgconf SDL2-devel libpng-devel cgif-devel expat-devel cjson-devel zlib-devel libzstd-devel
  sudo pacman -S gcc cmake pkgconf sdl2 libpng libcgif expat cjson zlib zstd
END
    exit 1
fi

# A package that another one provides counts too, as npm does with some builds of Node.js.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package},${Provides}\n' |
    sed -n 's/^installed //p' | tr ',' '\n' | awk '{print $1}' | sort -u)
mapfile -t missing < <(comm -23 <(echo "$wanted") <(echo "$installed"))
[ ${#missing[@]} -gt 0 ] || exit 0

echo "Installing with apt: ${missing[*]}"
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
[ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
"${apt[@]}" update
"${apt[@]}" install -y --no-install-recommends "${missing[@]}"
