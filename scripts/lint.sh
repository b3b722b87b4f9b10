#!/usr/bin/env bash
# The formatters, the linters and the architecture's rules. It needs the tests' build folder.
# `lint.sh format` formats and checks nothing. The web page's checks are in tests/web/run.sh.
set -euo pipefail
cd "$(dirname "$0")/.."

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

on_c() { files '*.c' '*.h' '*.cpp' '*.ino' | xargs -0 "$@"; }
on_shell() { files '*.sh' .ci/run | xargs -0 "$@"; }
on_python() { files '*.py' | xargs -0 "$@"; }

shfmt=(shfmt --indent 4)
black=(black --quiet --line-length 100)

if [ "${1:-}" = format ]; then
    on_c clang-format -i
    on_shell "${shfmt[@]}" --write
    on_python "${black[@]}"
    exit
fi

echo "Checking format, scripts and layers"
on_c clang-format --dry-run --Werror
on_shell "${shfmt[@]}" --diff
on_shell shellcheck
on_python "${black[@]}" --check --diff
on_python flake8 --max-line-length 100
on_python mypy --strict --no-error-summary --cache-dir build/mypy
scripts/check_layers.py

echo "Running clang-tidy"
# Of the generated files, it reads only those that include the Arduino sketches.
sed -n 's/^ *"file": "\(.*\)",*$/\1/p' build/test/compile_commands.json |
    awk -v build="$PWD/build/" 'index($0, build) != 1 || /\/sketch_[a-z]+\.cpp$/' |
    sort -u | tr '\n' '\0' |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/test --quiet 2>&1 |
    sed '/warnings\? generated\.$/d'
