/* The bus to the panel: one buffer to send from, what a transfer costs, and whether one failed.
 * Costs are in cycles of the bus clock. */
#ifndef WEE_DISPLAY_LINK_H
#define WEE_DISPLAY_LINK_H

#include "weecade_board.h"

typedef struct wee_link {
    union {
        uint8_t bytes[WEE_TRANSFER_MAX];
        uint16_t pairs[WEE_TRANSFER_MAX / 2];
        uint32_t alignment;
    } buffer;
    wee_bus bus;
    int address;       /* on I2C */
    int byte_cost;     /* of each byte */
    int transfer_cost; /* of each transfer, besides its bytes */
    int error;         /* the first one; no transfer is tried until it is cleared */
} wee_link;

extern wee_link wee_wire;

/* An SPI clock is rounded down to one that the chip can make. */
int wee_link_open(wee_bus bus, int address);

/* Clears the error, and frees the bus if it was stuck. */
void wee_link_retry(void);

/* Sends the start of the buffer. `is_data` is the level of D/C, and means nothing on I2C. */
void wee_link_send(bool is_data, int count);

/* The cycles of the bus clock in so many microseconds, up to a second's worth. */
int wee_link_cycles(uint32_t us);

#endif
