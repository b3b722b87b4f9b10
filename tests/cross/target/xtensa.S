/* Start-up, output and exit on QEMU's "sim" machine. Its memory starts as zeros, and its system
 * calls take their number in a2 and their arguments from a3. */
#define SYSTEM_EXIT 1
#define SYSTEM_WRITE 4
#define STANDARD_OUTPUT 1

    .text
    .literal_position

    .align 4
    .global _start
_start:
    movi a1, stack_top
    call0 main
    j _exit

    .align 4
    .global _exit
_exit:
    mov a3, a2
    movi a2, SYSTEM_EXIT
    simcall

    .align 4
    .global write_output
write_output:
    mov a5, a3
    mov a4, a2
    movi a3, STANDARD_OUTPUT
    movi a2, SYSTEM_WRITE
    simcall
    ret
