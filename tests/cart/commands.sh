#!/usr/bin/env bash
# commands.sh WEECADE_PROGRAM CARTS_FOLDER
# `weecade run` and `weecade send`, given carts.
set -euo pipefail
weecade=$1 carts=$2
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

run() { "$weecade" run --headless "$@"; }

# refuses WORDS COMMAND...
refuses() {
    ! "${@:2}" 2>said.txt || return 1
    grep -qF "$1" said.txt || ! cat said.txt
}

# A cart plays as the game does when built in, and its recording needs no other file.
cp "$carts/breakout.wee" mine.wee
run breakout --autoplay --seed 3 --ticks 600 --png built-in.png
run mine.wee --autoplay --seed 3 --ticks 600 --png cart.png --record run.txt --stats >first.json
cmp built-in.png cart.png
run mine.wee --input run.txt
rm mine.wee
run --input run.txt --stats | cmp - first.json
refuses "the file or the game has changed" run "$carts/classes.wee" --input run.txt

refuses "broken stopped: division by 0 in start" run "$carts/broken.wee" --autoplay
head -c 500 "$carts/starter.wee" >cut.wee
refuses "cut.wee: the cart is damaged" run cut.wee --ticks 1
refuses "cut.wee: the cart is damaged" "$weecade" send cut.wee --port absent
refuses "give each a file of its own" run cut.wee --ticks 1 --png cut.wee

# The virtual board is at the far end of a pseudo-terminal.
python3 - "$weecade" "$carts/starter.wee" <<'END' | grep -q "Sent starter"
import os, subprocess, sys, tty
board, port = os.openpty()
tty.setraw(port)
command = [sys.argv[1], "run", "--headless", "--console", "--save", "saves"]
with subprocess.Popen(command, stdin=board, stdout=board) as running:
    subprocess.run([sys.argv[1], "send", sys.argv[2], "--port", os.ttyname(port)])
    running.terminate()
END
run --save saves --ticks 1 --stats | grep -q '"game": "starter"'
