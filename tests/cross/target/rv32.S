/* Start-up and exit are picolibc's, through semihosting. */
    .text

    .global write_output
write_output:
    tail sys_semihost_write0

/* Exact under QEMU's -icount. */
    .global instructions_retired
instructions_retired:
    rdinstret a0
    ret
