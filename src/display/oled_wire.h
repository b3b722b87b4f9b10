/* Puts windows on an OLED's I2C bus in the fewest bytes, in either of its addressing modes. */
#ifndef WEE_DISPLAY_OLED_WIRE_H
#define WEE_DISPLAY_OLED_WIRE_H

#include "driver.h"

/* The byte after the address says what follows it: one byte and then another of these, or
 * everything until the transaction ends. */
enum {
    WEE_OLED_COMMANDS = 0x00,
    WEE_OLED_DATA = 0x40,
    WEE_OLED_ONE_COMMAND = 0x80,
    WEE_OLED_ONE_DATA = 0xC0,
};

/* The commands that move the pointer in page mode. Each holds its argument in its low bits. */
enum { WEE_OLED_COLUMN_LOW = 0x00, WEE_OLED_COLUMN_HIGH = 0x10, WEE_OLED_PAGE = 0xB0 };

typedef struct wee_oled_layout {
    int first_column; /* of the glass in the memory */
    int memory_width;
    bool has_modes;  /* the controller knows the command that chooses a mode */
    bool may_window; /* and its window mode works */
    bool no_cache;
} wee_oled_layout;

/* Puts the controller in page mode across its whole width, from whatever state it is in. */
void wee_oled_wire_reset(wee_oled_layout layout);

/* Leaves it so, as a next user that has only page mode cannot widen a window. */
void wee_oled_wire_close(void);

/* Plans for whichever mode has lately been the cheaper. */
void wee_oled_wire_plan(wee_plan *plan);

/* A job with no frame sends black, and its columns are the memory's and not the canvas's. */
bool wee_oled_wire_send(wee_job *job, int budget);

#endif
