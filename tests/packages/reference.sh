#!/usr/bin/env bash
# docs/make/api.md agrees with weecade.h, and each manifest with its version.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"

echo "Every call is there, with the header's arguments"
calls=$(sed -zE 's/,\n +/, /g; s/ __attribute__[^;]*//g' src/weecade.h |
    sed -nE 's/^[a-z][a-z_ ]*[ *](wee_[a-z_]+\(.*\))(;| \{)$/\1/p' | grep -v '^wee_state_size' |
    sed -E 's/\(void\)/()/; s/([(]|, )[a-z][a-z0-9_ ]*[ *]([a-z0-9_]+)/\1\2/g')
contains "$calls" "wee_pixel(x, y, color)"
[ "$(wc -l <<<"$calls")" -le 60 ] || fail "there are more than 60 calls"
while read -r call; do
    grep -qF "\`$call\`" docs/make/api.md || fail "docs/make/api.md lacks $call"
done <<<"$calls"

echo "No name that the header lacks"
while read -r name; do
    grep -qw "$name" src/weecade.h || fail "src/weecade.h lacks $name"
done < <(grep -oE '\b(wee|WEE)_[A-Za-z_]+' docs/make/api.md)

echo "Every field of a game"
fields=$(sed -nE '/^typedef struct wee_game /,/^}/p' src/weecade.h |
    sed -nE 's/^    [a-z].*\(\*([a-z_]+)\).*/\1/p; s/^    [a-z][^;]*[ *]([a-z_]+);.*/\1/p')
contains "$fields" draw_title
for field in $fields; do
    grep -qE "^\| [^|]*\b$field\b" docs/make/api.md || fail "docs/make/api.md lacks the field $field"
done

echo "One version"
version=$("$WEECADE_BUILD/weecade" --version | cut -d ' ' -f 2)
grep -xF "version=$version" library.properties
grep -xF "  \"version\": \"$version\"," library.json
grep -xF "version: \"$version\"" idf_component.yml
contains "$(grep -m 1 '^## ' CHANGELOG.md)" "## $version"
