#!/usr/bin/env bash
# The formatter, the linters and the architecture's rules. It needs the tests' build folder.
set -euo pipefail
cd "$(dirname "$0")/.."

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

echo "Checking format, scripts and layers"
files '*.c' '*.h' '*.cpp' '*.ino' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck
scripts/check-layers.sh

echo "Running clang-tidy"
sed -n 's/^ *"file": "\(.*\)",*$/\1/p' build/test/compile_commands.json | grep -vF "$PWD/build/" |
    sort -u | tr '\n' '\0' |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/test --quiet 2>&1 |
    sed '/warnings\? generated\.$/d'
