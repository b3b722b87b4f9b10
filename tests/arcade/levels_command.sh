#!/bin/sh
# `weecade levels check` and `preview`, as a user runs them. The argument is the program.
set -eu
weecade=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS OUTPUT ERRORS ARGUMENT...
expect() {
    wanted=$(printf '%s\n%s\n%s' "$1" "$2" "$3")
    shift 3
    status=0
    "$weecade" levels "$@" >out 2>errors || status=$?
    got=$(printf '%s\n%s\n%s' "$status" "$(cat out)" "$(cat errors)")
    if [ "$got" != "$wanted" ]; then
        printf 'levels %s\n-- wanted\n%s\n-- got\n%s\n' "$*" "$wanted" "$got"
        exit 1
    fi
}

level() {
    printf 'Level:\nAuthor\nTitle\nBricks:\n'
    yes ..ddvv..EE.... | head -n 18
    echo Bonus:
    yes .............. | head -n 18
}

{
    level
    level
    level
} >good
sed '7s/dd/dQ/; 50d; 110s/^./Z/' good >bad
faults="weecade: bad: line 7, column 4: unknown brick 'Q'
weecade: bad: line 63, column 1: missing brick row; found 17 of 18
weecade: bad: line 109, column 1: unknown bonus 'Z'"

expect 0 '6 levels in 2 sets' '' check good good
sed '6s/$/d/; 7s/.$//' good >uneven
expect 0 '3 levels in 1 sets' "weecade: uneven: line 6, column 15: row has 15 cells, not 14; the last is left out
weecade: uneven: line 7, column 14: row has 13 cells, not 14; the rest are empty" check uneven
test "$("$weecade" levels check /usr/share/games/lbreakout2/levels/* 2>/dev/null)" = '2416 levels in 113 sets'
expect 2 '' 'weecade: weecade has no game flappy that plays level sets' check --game flappy good
expect 1 '3 levels in 1 sets' "$faults" check bad good
expect 1 '3 levels in 1 sets' 'weecade: cannot read absent: No such file or directory' check absent good
expect 2 '' 'weecade: levels check needs a level set, as in: levels check FILE...' check
expect 2 '' 'weecade: levels needs an action: check, preview or send'

expect 0 'Drew 3 levels in sheet.png' '' preview good --png sheet.png --scale 2
# Two tiles by two: 536x508 in the PNG's header.
test "$(od -An -tx1 -j16 -N8 sheet.png | tr -d ' ')" = 00000218000001fc
cp sheet.png first.png
expect 1 '' "$faults" preview bad --png sheet.png
cmp sheet.png first.png
expect 2 '' 'weecade: --png would replace the set good; give it a file of its own' preview good --png good
cat good good good good good good good >many
expect 1 '' 'weecade: many has 21 levels, and a sheet at --scale 16 holds 19' preview many --png sheet.png --scale 16

# Hidden bricks are drawn.
sed 's/vv/../' good >bare
expect 0 'Drew 3 levels in sheet.png' '' preview bare --png sheet.png --scale 2
if cmp -s sheet.png first.png; then
    echo 'the preview leaves out hidden bricks'
    exit 1
fi
