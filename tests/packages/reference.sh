#!/usr/bin/env bash
# docs/make/api.md agrees with weecade.h, and each manifest with its version.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"

echo "The same calls, with the same declarations"
declared=$(sed -zE 's/,\n +/, /g; s/ __attribute__[^;]*//g' src/weecade.h |
    sed -nE 's/^(static inline )?([a-z][a-z_ ]*[ *]wee_[a-z_]+\(.*\))(;| \{)$/\2/p' |
    grep -v '^extern' | sort)
described=$(sed -nE 's/^\| .([a-z_ ]*[ *]wee_[a-z_]+\(.*\)). \|.*/\1/p' docs/make/api.md | sort)
contains "$declared" "void wee_clear(wee_color color)"
diff <(echo "$declared") <(echo "$described")
[ "$(wc -l <<<"$declared")" -le 60 ] || fail "there are more than 60 calls"

echo "The same names"
names() {
    grep -oE '\b(wee|WEE)_[A-Za-z_]+' "$1" | grep -vxE 'WEE_STATE_TOO_LARGE|wee_state_size' | sort -u
}
diff <(names src/weecade.h) <(names docs/make/api.md)

echo "Every field of a game and of a sprite"
fields=$(sed -nE '/^typedef struct wee_(game|sprite) /,/^}/p' src/weecade.h |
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
