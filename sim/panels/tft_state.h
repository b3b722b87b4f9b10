/* What a TFT controller holds. tft.c changes it, and tft_glass.c shows it. */
#ifndef SIM_PANELS_TFT_STATE_H
#define SIM_PANELS_TFT_STATE_H

#include "sim/panels/tft_commands.h"
#include "sim/parts.h"

enum { MADCTL_MY = 0x80, MADCTL_MX = 0x40, MADCTL_MV = 0x20, MADCTL_BGR = 0x08 };
enum { X, Y, AXES };

typedef struct range {
    int first, last;
} range;

/* A pixel's RGB565, with its marks above. Each row is kept from its last column to its first, which
 * is left to right on the glass. */
enum { MARKS_SHIFT = 16 };
extern uint32_t sim_tft_memory[SIM_GLASS_PIXELS_MAX + SIM_ROW_BLOCK];

typedef struct sim_tft_state {
    const sim_module *module;
    uint8_t madctl, format;
    bool awake, on, inverted, swaps_bgr;
    range window[AXES];
    int scroll_top, scroll_rows, scroll_start;
    int line_ns, lines;           /* of a scan, with its porches */
    int scan_line, scanned_start; /* where it has got to, and the scroll start that it began with */
    uint64_t ready_us, may_wake_us, may_sleep_us;

    uint8_t command;
    int wanted, received; /* arguments */
    uint8_t arguments[TFT_ARGUMENTS_MAX];
    bool complained; /* about this command, as once is enough */

    bool writing, may_continue, wrapped;
    int at[AXES];
    uint32_t bits; /* of a pixel that is not yet whole */
    int bit_count;
} sim_tft_state;

extern sim_tft_state sim_tft_now;

static inline bool is_ilitek(const sim_module *module) {
    return module->controller == SIM_ILI9341 || module->controller == SIM_ILI9342;
}

void sim_tft_power_on(const sim_hardware *hardware);
void sim_tft_hear(const sim_event *event);

#endif
