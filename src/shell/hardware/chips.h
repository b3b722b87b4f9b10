/* What each chip's pins can and cannot do. */
#ifndef WEE_SHELL_HARDWARE_CHIPS_H
#define WEE_SHELL_HARDWARE_CHIPS_H

#include "weecade_board.h"

enum { WEE_GPIO_MAX = 48 };

/* "esp32", "esp32s3" or "esp32c3". */
const char *wee_chip_name(wee_chip chip);

/* The GPIO of the BOOT button, which counts as `a` unless its pin has another use. */
int wee_chip_boot_pin(wee_chip chip);

/* Why `pin` cannot serve, in words that follow "GPIO 7", or NULL if it can. */
const char *wee_pin_refusal(const wee_board_info *board, int pin, bool is_output);

/* What to know before using a pin that can serve, in the same form, or NULL. */
const char *wee_pin_advice(wee_chip chip, int pin);

#endif
