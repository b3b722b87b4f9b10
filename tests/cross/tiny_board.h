/* A weecade_board.h that only hashes what it is given. Unlike the virtual board, it adds next to
 * nothing to the stack and the instructions that are being measured. */
#ifndef TESTS_CROSS_TINY_BOARD_H
#define TESTS_CROSS_TINY_BOARD_H

#include "weecade_board.h"

typedef struct tiny_board {
    uint32_t now_us;
    bool has_oled;
    uint64_t grounded_pins;
    const char *typed; /* what the serial port has yet to deliver */

    uint32_t wire_hash; /* of every transfer, output level and tone, and of when it came */
    uint32_t wire_bytes;
    uint32_t serial_hash;
    int oks; /* lines from the console that say "ok" */
} tiny_board;

extern tiny_board board;

/* With empty flash. */
void tiny_board_power_on(bool has_oled);

#endif
