#!/usr/bin/env bash
# Builds the portable code for a 32-bit CPU (rv32 or xtensa) in FOLDER, and runs it under QEMU.
#
#     cross.sh check CPU FOLDER HOST_PROGRAM
#         Fails unless it gives the host's hashes, within 48 KB, with no heap or floating point.
#     cross.sh measure rv32 FOLDER
#         Prints, parted by tabs, `instructions GAME update|draw|plan|total MEAN P99` for a frame
#         and `bytes static|stack|ram|flash COUNT`.
set -euo pipefail

action=$1
cpu=$2
folder=$3
ram_limit=$((48 * 1024))

fail() {
    echo "cross.sh: $cpu: $1" >&2
    exit 1
}

# A program that crashes spins in its exception handler, hence the time limit.
run() {
    local program=$folder/$1
    local bare=(-display none -serial none -monitor none -nic none)
    shift
    if [[ $cpu == rv32 ]]; then
        timeout 600 qemu-system-riscv32 -M virt -bios none "${bare[@]}" "$@" -kernel "$program" \
            -chardev stdio,id=out -semihosting-config enable=on,chardev=out
    else
        timeout 600 qemu-system-xtensa -M sim -cpu lx106 "${bare[@]}" "$@" -semihosting \
            -device "loader,file=${program//,/,,},cpu-num=0"
    fi </dev/null 2>&1
}

tools=xtensa-lx106-elf
[[ $cpu != rv32 ]] || tools=riscv64-unknown-elf

cmake -S "$(dirname "$0")/target" -B "$folder" -DCPU="$cpu" >/dev/null
cmake --build "$folder" >/dev/null

run hashes >"$folder/hashes.txt" || fail "stopped after: $(tail -n 1 "$folder/hashes.txt")"
stack=$(sed -n 's/^stack //p' "$folder/hashes.txt")
read -r code data zeroed _ < <("$tools-size" --totals "$folder/libweecade.a" | tail -n 1)
ram=$((data + zeroed + stack))
printf 'bytes\t%s\t%d\n' static $((data + zeroed)) stack "$stack" ram $ram flash $((code + data))

if [[ $action == measure ]]; then
    run instructions -icount shift=0
    exit
fi

"$4" | tee "$folder/host.txt"
grep -v '^stack ' "$folder/hashes.txt" | diff "$folder/host.txt" - || fail "differs from the host"
((ram <= ram_limit)) || fail "$ram bytes of RAM is more than $ram_limit"

# Neither CPU has an FPU, so any floating point shows as a call such as __addsf3 or __fixdfsi.
if "$tools-nm" --undefined-only --print-file-name "$folder/libweecade.a" |
    grep -E ' (__[a-z]+[sdt]f[a-z0-9]*|.*alloc|free|strn?dup|v?asprintf)$'; then
    fail "these calls use the heap or floating point"
fi
