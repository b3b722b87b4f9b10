/* Puts windows in an OLED's memory in the fewest bytes, in either of its addressing modes. */
#ifndef WEE_DISPLAY_OLED_WIRE_H
#define WEE_DISPLAY_OLED_WIRE_H

#include "../driver.h"

/* The commands that move the pointer in page mode. Each holds its argument in its low bits. */
enum { WEE_OLED_COLUMN_LOW = 0x00, WEE_OLED_COLUMN_HIGH = 0x10, WEE_OLED_PAGE = 0xB0 };

typedef struct wee_oled_layout {
    int first_column; /* of the glass in the memory */
    int memory_width;
    bool has_modes;  /* the controller knows the command that chooses a mode */
    bool may_window; /* and its window mode works */
    bool no_cache;
} wee_oled_layout;

/* Sends nothing. */
void wee_oled_wire_open(wee_oled_layout layout);

/* Puts the controller in page mode across its whole width, from whatever state it is in. */
void wee_oled_wire_set_up(void);

/* Leaves it so, as a next user that has only page mode cannot widen a window. */
void wee_oled_wire_close(void);

/* For a controller that is being reset, and so will be in page mode. */
void wee_oled_wire_forget(void);

/* Plans for whichever mode has lately been the cheaper. */
void wee_oled_wire_plan(wee_plan *plan, const wee_frames *frames);

bool wee_oled_wire_send(wee_job *job, int budget);

/* These columns are the memory's, and not the canvas's. */
void wee_oled_wire_blacken(int page, int left, int right);

#endif
