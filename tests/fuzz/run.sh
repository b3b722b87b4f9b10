#!/usr/bin/env bash
# run.sh FOLDER TARGET [SECONDS]
# With SECONDS, fuzzes for that long and keeps what it learns in FOLDER. Without, it makes a short
# run that is the same every time. An input that fails is saved in FOLDER.
set -euo pipefail
here=$(dirname "$0")
folder=$1
target=$2
longest=4096
[[ $target != cart ]] || longest=131072
options=(-artifact_prefix="$folder/$target-" -max_len="$longest" -timeout=20 -print_funcs=0)
if [[ $# -gt 2 ]]; then
    corpus=$folder/corpus/$target
    mkdir -p "$corpus"
    options+=(-max_total_time="$3" -verbosity=0 -print_final_stats=1)
else
    corpus=$(mktemp -d)
    trap 'rm -r "$corpus"' EXIT
    options+=(-seed=1 -runs=300)
fi
"$folder/$target" "${options[@]}" -dict="$here/words.dict" "$corpus" "$here/seeds/$target"
