#!/usr/bin/env bash
# check.sh rv32|xtensa FOLDER CARTS_FOLDER HOST_PROGRAM
#     Fails unless carts play on that processor as built-in games do on the host,
#     within their instructions and RAM.
# check.sh rv32 FOLDER CARTS_FOLDER --seconds N
#     Plays each game for longer, and only prints.
set -euo pipefail
cpu=$1 folder=$2 carts=$3
ram_limit=$((136 * 1024))
instruction_limit=600000

seconds=10
[[ $4 != --seconds ]] || seconds=$5
mkdir -p "$folder"
"$(dirname "$0")/../../cross/cross.sh" run "$cpu" "$folder" carts -DCARTS="$carts" \
    -DSECONDS="$seconds" | tee "$folder/carts.txt"

tools=xtensa-lx106-elf
[[ $cpu != rv32 ]] || tools=riscv64-unknown-elf
read -r _ data zeroed _ < <("$tools-size" --totals "$folder"/libweecade{,_carts}.a | tail -n 1)
ram=$((data + zeroed + $(sed -n 's/^stack \([0-9]\)/\1/p' "$folder/carts.txt")))
echo "ram $ram"
[[ $4 != --seconds ]] || exit 0

left_out='^stack [0-9]|^instructions '
[[ $cpu != xtensa ]] || left_out+='|^plain_c '
diff <("$4" --built-in | grep -vE "$left_out") <(grep -vE "$left_out" "$folder/carts.txt")
((ram <= ram_limit))
awk -v limit=$instruction_limit '$1 == "instructions" && $3 > limit { exit 1 }' "$folder/carts.txt"
