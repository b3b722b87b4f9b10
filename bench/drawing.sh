#!/bin/sh
# Usage: drawing.sh PROGRAM
# Prints "drawing, case, format, instructions a call", separated by tabs, for each case of PROGRAM.
set -eu

counts=$(mktemp)
trap 'rm -f "$counts"' EXIT

valgrind --quiet --tool=callgrind --collect-atstart=no --combine-dumps=yes \
    --callgrind-out-file="$counts" "$1"
awk '/^desc: Trigger:/ { wanted = $3 == "Client"; name = $5; format = $6; calls = $7 }
     /^totals:/ && wanted { printf "drawing\t%s\t%s\t%d\n", name, format, $2 / calls }' "$counts"
