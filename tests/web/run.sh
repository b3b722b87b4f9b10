#!/usr/bin/env bash
# run.sh NAME BUILD WEECADE [NODE_OPTION...]: one of the page's checks, a NAME.test.ts, or a
# NAME.ts whose NAME ends with .bench.
set -euo pipefail
cd "$(dirname "$0")/../.."

name=$1
export WEECADE_ROOT=$PWD WEECADE_BUILD_DIR=$2 WEECADE_COMMAND=$3
export NODE_PATH=$PWD/web/node_modules
unset WEECADE_GAMES WEECADE_GAME_SOURCES
PATH=$NODE_PATH/.bin:$PATH

install_packages() {
    cmp -s web/package-lock.json "$NODE_PATH/installed.json" && return
    (cd web && npm ci --include=dev)
    cp web/package-lock.json "$NODE_PATH/installed.json"
}

# Debian does not have actionlint.
check_workflows() {
    local conda=$WEECADE_BUILD_DIR/actionlint
    PATH=$PATH:$conda/bin
    if ! command -v actionlint; then
        if ! command -v micromamba; then
            echo "Skipped: this needs actionlint, or micromamba to fetch it from conda-forge."
            exit 77
        fi
        micromamba create -q -y -p "$conda" -c conda-forge actionlint
    fi
    actionlint .github/workflows/*.yml
}

case $name in
packages) install_packages ;;
site) scripts/site.sh build ;;
workflows) check_workflows ;;
prettier) prettier --config web/.prettierrc.json --check --ignore-unknown web tests/web .github ;;
eslint) eslint --config web/eslint.config.js --max-warnings 0 web tests/web ;;
tsc) tsc -p web && tsc -p tests/web ;;
*)
    [[ $name == *.bench ]] && source=$name.ts || source=$name.test.ts
    esbuild "tests/web/$source" --bundle --platform=node --external:playwright-core \
        --sourcemap=inline --log-level=warning --outfile="$WEECADE_BUILD_DIR/$name.cjs"
    node --enable-source-maps --test-reporter=spec "${@:4}" "$WEECADE_BUILD_DIR/$name.cjs"
    ;;
esac
