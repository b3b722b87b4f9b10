#include "chips.h"

#define PIN(number) ((uint64_t)1 << (number))
#define PINS(first, last) (PIN((last) + 1) - PIN(first))

static const struct chip {
    const char *name;
    int boot_pin;
    uint64_t present, flash, console, input_only, strapping;
    uint64_t psram_on_some; /* modules, where the chip cannot tell */
} chips[WEE_CHIPS] = {
    [WEE_ESP32] =
        {
            .name = "esp32",
            .boot_pin = 0,
            .present = PINS(0, 19) | PINS(21, 23) | PINS(25, 27) | PINS(32, 39),
            .flash = PINS(6, 11),
            .console = PIN(1) | PIN(3),
            .input_only = PINS(34, 39),
            .strapping = PIN(0) | PIN(2) | PIN(5) | PIN(12) | PIN(15),
            .psram_on_some = PINS(16, 17),
        },
    [WEE_ESP32_S3] =
        {
            .name = "esp32s3",
            .boot_pin = 0,
            .present = PINS(0, 21) | PINS(26, 48),
            .flash = PINS(26, 32),
            .console = PINS(19, 20) | PINS(43, 44),
            .strapping = PIN(0) | PIN(3) | PINS(45, 46),
            .psram_on_some = PINS(33, 37),
        },
    [WEE_ESP32_C3] =
        {
            .name = "esp32c3",
            .boot_pin = 9,
            .present = PINS(0, 21),
            .flash = PINS(11, 17), /* 11 is the flash's supply */
            .console = PINS(18, 21),
            .strapping = PIN(2) | PINS(8, 9),
        },
};

const char *wee_chip_name(wee_chip chip) {
    return chips[chip].name;
}

int wee_chip_boot_pin(wee_chip chip) {
    return chips[chip].boot_pin;
}

static bool among(uint64_t pins, int pin) {
    return pin >= 0 && pin <= WEE_GPIO_MAX && (pins & PIN(pin));
}

const char *wee_pin_refusal(const wee_board_info *board, int pin, bool is_output) {
    const struct chip *chip = &chips[board->chip];
    if (!among(chip->present, pin)) {
        return "does not exist on this chip";
    }
    if (among(chip->flash, pin)) {
        return "is taken by the flash";
    }
    if (among(board->memory_pins, pin)) {
        return "is taken by this module's PSRAM or flash";
    }
    if (among(chip->console, pin)) {
        return "is taken by the serial console";
    }
    if (is_output && among(chip->input_only, pin)) {
        return "is input-only";
    }
    return NULL;
}

const char *wee_pin_advice(wee_chip chip, int pin) {
    if (among(chips[chip].strapping, pin)) {
        return "is a strapping pin: its level at reset can stop the chip from starting";
    }
    if (among(chips[chip].input_only, pin)) {
        return "has no pull-up of its own: add 10 kilohms from it to 3.3 V";
    }
    if (among(chips[chip].psram_on_some, pin)) {
        return "is taken by PSRAM on some modules; check that yours has it free";
    }
    return NULL;
}
