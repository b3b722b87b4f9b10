#include "sim/panels/tft_commands.h"

/* Each entry is one more than the count, so that a command left out is unknown. */
#define TAKES(count) ((count) + 1)

#define COMMON                                                                                     \
    [TFT_NOP] = TAKES(0), [TFT_SWRESET] = TAKES(0), [TFT_SLPIN] = TAKES(0),                        \
    [TFT_SLPOUT] = TAKES(0), [TFT_NORON] = TAKES(0), [TFT_INVOFF] = TAKES(0),                      \
    [TFT_INVON] = TAKES(0), [TFT_GAMSET] = TAKES(1), [TFT_DISPOFF] = TAKES(0),                     \
    [TFT_DISPON] = TAKES(0), [TFT_CASET] = TAKES(4), [TFT_RASET] = TAKES(4),                       \
    [TFT_RAMWR] = TAKES(0), [TFT_TEOFF] = TAKES(0), [TFT_TEON] = TAKES(1),                         \
    [TFT_MADCTL] = TAKES(1), [TFT_COLMOD] = TAKES(1)

#define NOT_ON_ST7735 [TFT_VSCRDEF] = TAKES(6), [TFT_VSCSAD] = TAKES(2), [TFT_RAMWRC] = TAKES(0)

/* The numbered commands tune the glass and its supplies, and mean different things on each part. */
/* clang-format off */
static const int8_t commands[][256] = {
    [SIM_ST7735] = {
        COMMON,
        [0xB1] = TAKES(3), [0xB2] = TAKES(3), [0xB3] = TAKES(6), [0xB4] = TAKES(1),
        [0xC0] = TAKES(3), [0xC1] = TAKES(1), [0xC2] = TAKES(2), [0xC3] = TAKES(2),
        [0xC4] = TAKES(2), [0xC5] = TAKES(1), [0xE0] = TAKES(16), [0xE1] = TAKES(16),
    },
    [SIM_ST7789] = {
        COMMON, NOT_ON_ST7735,
        [0xB0] = TAKES(2), [0xB2] = TAKES(5), [0xB7] = TAKES(1), [0xBB] = TAKES(1),
        [0xC0] = TAKES(1), [0xC2] = TAKES(2), [0xC3] = TAKES(1), [0xC4] = TAKES(1),
        [0xC6] = TAKES(1), [0xD0] = TAKES(2), [0xE0] = TAKES(14), [0xE1] = TAKES(14),
    },
    [SIM_ILI9341] = {
        COMMON, NOT_ON_ST7735,
        [0xB1] = TAKES(2), [0xB6] = TAKES(4), [0xC0] = TAKES(1), [0xC1] = TAKES(1),
        [0xC5] = TAKES(2), [0xC7] = TAKES(1), [0xCB] = TAKES(5), [0xCF] = TAKES(3),
        [0xE0] = TAKES(15), [0xE1] = TAKES(15), [0xE8] = TAKES(3), [0xEA] = TAKES(2),
        [0xED] = TAKES(4), [0xEF] = TAKES(3), [0xF2] = TAKES(1), [0xF6] = TAKES(3),
        [0xF7] = TAKES(1),
    },
    [SIM_ILI9342] = {
        COMMON, NOT_ON_ST7735,
        [0xB0] = TAKES(1), [0xB1] = TAKES(2), [0xB6] = TAKES(4), [0xC0] = TAKES(2),
        [0xC1] = TAKES(1), [0xC5] = TAKES(1), [0xC8] = TAKES(3), [0xE0] = TAKES(15),
        [0xE1] = TAKES(15), [0xF6] = TAKES(3),
    },
};
/* clang-format on */

int sim_tft_argument_count(sim_controller controller, uint8_t command) {
    return commands[controller][command] - 1;
}

/* By the data sheets, an ST7789's oscillator runs at 10 MHz and an ILI9341's at 615 kHz. */
int sim_tft_line_ns(sim_controller controller, int setting) {
    const int rate = setting & 0x1F;
    return controller == SIM_ILI9341 || controller == SIM_ILI9342 ? (rate < 16 ? 16 : rate) * 1626
                                                                  : (250 + 16 * rate) * 100;
}
