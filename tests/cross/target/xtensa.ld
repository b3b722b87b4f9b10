/* Everything goes in the system RAM of QEMU's "sim" machine. An instruction can reach only the
 * literals that come before it, so each file's stay beside its code. */
ENTRY(_start)
SECTIONS {
    . = 0x60000000;
    .text : { *(.literal .literal.* .text .text.*) }
    .data ALIGN(4096) : { *(.rodata .rodata.* .data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    stack_top = ALIGN(16) + 64K;
}
