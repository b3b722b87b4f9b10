/* A weecade_board.h that only keeps time, from the instructions run and the bytes sent. */
#ifndef BENCH_RV32_BOARD_H
#define BENCH_RV32_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_MHZ = 160, /* and one instruction a cycle */
    BOARD_SPI_TRANSFER_US = 15,
    BOARD_I2C_TRANSFER_US = 100,
};

/* Each program defines this. If it is false, only waiting takes time. */
extern const bool board_keeps_time;

typedef struct board_times {
    uint64_t now_ns;
    uint64_t bus_free_ns; /* when the last transfer will be over */
    uint64_t bus_busy_ns; /* in all */
    uint64_t instructions;
} board_times;

/* What is done from one of these to the other is the benchmark's own work, and takes no time. */
const board_times *board_stop_clock(void);
void board_start_clock(void);

void board_wait(uint32_t us);

#endif
