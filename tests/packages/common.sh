# shellcheck shell=bash
# Sourced by each test, which then works in a scratch folder outside the checkout, with a space in
# its path. CTest sets WEECADE_BUILD to a build folder.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d "${TMPDIR:-/tmp}/weecade test.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$scratch"
export root XDG_DATA_HOME=$scratch/data

fail() {
    echo "$1" >&2
    exit 1
}

# contains TEXT PART
contains() {
    [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"
}

# fails STATUS PART COMMAND...: the command ends with that status, and its errors contain PART.
fails() {
    local status=0 errors
    errors=$("${@:3}" 2>&1 >/dev/null) || status=$?
    [ "$status" = "$1" ] || fail "'${*:3}' ended with $status, not $1: $errors"
    contains "$errors" "$2"
}

# plays GAME PROGRAM [ARGUMENTS]: the autopilot scores in that game, and the panel is never misused.
plays() {
    local stats
    stats=$("$2" run "${@:3}" --headless --autoplay --seed 1 --ticks 1200 --stats)
    contains "$stats" "\"game\": \"$1\""
    contains "$stats" '"violations": 0,'
    [[ $stats =~ \"score\":\ [1-9] ]] || fail "$1 did not score: $stats"
}

# copy_checkout FOLDER: the files as they are now, whether or not they are committed.
copy_checkout() {
    mkdir "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$1" -x
}

# new_game_works WEECADE: that program makes the folder `spin`, whose game builds and runs.
new_game_works() {
    "$1" new spin
    make -C spin
    plays spin spin/build/spin
}
