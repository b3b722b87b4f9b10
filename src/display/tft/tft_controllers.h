/* What differs from one TFT controller to another. */
#ifndef WEE_DISPLAY_TFT_CONTROLLERS_H
#define WEE_DISPLAY_TFT_CONTROLLERS_H

#include "../panels.h"

/* The bits of an orientation, which the data sheets call MADCTL. */
enum { WEE_MIRROR_ROWS = 0x80, WEE_MIRROR_COLUMNS = 0x40, WEE_SWAP_AXES = 0x20, WEE_BGR = 0x08 };

typedef struct wee_tft_controller {
    uint16_t memory_width, memory_height; /* the most that any module has */
    uint8_t upright;                      /* the orientation for rotation 0 */
    uint8_t line_us;   /* of its scan, as it is tuned; 0 if its scrolling is not used */
    uint8_t scrolling; /* the one orientation that libraries are seen to scroll in */
    bool mode_3;
    bool takes_normal_mode; /* libraries send it the command that ends partial and scroll modes */
    bool reselects;         /* chip select rises before every command */
    bool tunes_asleep;      /* its tuning goes before it is woken */
    /* Voltages, scan and gamma: a command, its count and its arguments, and so on until a 0. */
    const uint8_t *tuning;
} wee_tft_controller;

extern const wee_tft_controller wee_tft_controllers[];

#endif
