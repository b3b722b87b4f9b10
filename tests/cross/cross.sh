#!/usr/bin/env bash
# Builds the portable code for a 32-bit CPU (rv32 or xtensa) in FOLDER, and runs it under QEMU.
#
#     cross.sh check CPU FOLDER HOST_PROGRAM
#         Fails unless it gives the host's hashes, within its RAM, with no heap or floating point.
#     cross.sh measure CPU FOLDER
#         Prints `bytes WHAT COUNT`, parted by tabs, for its RAM and flash.
#     cross.sh run CPU FOLDER PROGRAM [CMAKE_OPTION...]
#         Builds and runs just that program.
set -euo pipefail

action=$1
cpu=$2
folder=$3
ram_limit=$((58 * 1024)) # the target of 56 KB is missed; see docs/inside/performance.md
oled_ram_limit=$((30 * 1024))

fail() {
    echo "cross.sh: $cpu: $1" >&2
    exit 1
}

# A program that crashes spins in its exception handler, hence the time limit.
run() {
    local program=$folder/$1
    local bare=(-display none -serial none -monitor none -nic none "${@:2}")
    if [[ $cpu == rv32 ]]; then
        timeout 1800 qemu-system-riscv32 -M virt -bios none "${bare[@]}" -kernel "$program" \
            -chardev stdio,id=out -semihosting-config enable=on,chardev=out
    else
        timeout 1800 qemu-system-xtensa -M sim -cpu lx106 "${bare[@]}" -semihosting \
            -device "loader,file=${program//,/,,},cpu-num=0"
    fi </dev/null 2>&1
}

tools=xtensa-lx106-elf
[[ $cpu != rv32 ]] || tools=riscv64-unknown-elf

cmake -S "$(dirname "$0")/target" -B "$folder" -DCPU="$cpu" "${@:5}" >/dev/null
if [[ $action == run ]]; then
    cmake --build "$folder" --target "$4" >/dev/null
    run "$4" -icount shift=0
    exit
fi
cmake --build "$folder" >/dev/null

run hashes >"$folder/hashes.txt" || fail "stopped after: $(tail -n 1 "$folder/hashes.txt")"
stack=$(sed -n 's/^stack \([0-9]\)/\1/p' "$folder/hashes.txt")
read -r code data zeroed _ < <("$tools-size" --totals "$folder/libweecade.a" | tail -n 1)
ram=$((data + zeroed + stack))
printf 'bytes\t%s\t%d\n' "Code and constants" $((code + data)) "RAM, with the stack" $ram "Stack" "$stack"

if [[ $cpu == rv32 ]]; then
    read -r _ data zeroed _ < <("$tools-size" --totals "$folder/libweecade_oled.a" | tail -n 1)
    oled_ram=$((data + zeroed + stack))
    printf 'bytes\t%s\t%d\n' "RAM, built for OLEDs alone" $oled_ram
fi
[[ $action == check ]] || exit 0

"$4" | tee "$folder/host.txt"
grep -v '^stack [0-9]' "$folder/hashes.txt" | diff "$folder/host.txt" - || fail "differs from the host"
((ram <= ram_limit)) || fail "$ram bytes of RAM is more than $ram_limit"
((${oled_ram:-0} <= oled_ram_limit)) || fail "$oled_ram bytes for OLEDs is more than $oled_ram_limit"

# Neither CPU has an FPU, so any floating point shows as a call such as __addsf3 or __fixdfsi.
if "$tools-nm" --undefined-only --print-file-name "$folder/libweecade.a" |
    grep -E ' (__[a-z]+[sdt]f[a-z0-9]*|.*alloc|free|strn?dup|v?asprintf)$'; then
    fail "these calls use the heap or floating point"
fi
