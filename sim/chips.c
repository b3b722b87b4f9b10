/* The chips that the board can have, from Espressif's data sheets. */
#include "sim/parts.h"

#define PINS(first, last) (((uint64_t)2 << (last)) - ((uint64_t)1 << (first)))
#define PIN(number) PINS(number, number)

static const struct chip {
    const char *name;
    wee_chip_pins pins;
    int analog_top_mv;
    sim_range readings_mv;
} chips[] = {
    {"esp32",
     {.present = PINS(0, 19) | PINS(21, 23) | PINS(25, 27) | PINS(32, 39),
      .flash = PINS(6, 11),
      .flash_on_some = PINS(16, 17),
      .console = PIN(1) | PIN(3),
      .input_only = PINS(34, 39),
      .strapping = PIN(0) | PIN(2) | PIN(5) | PIN(12) | PIN(15),
      .analog = PINS(32, 39),
      .boot = 0},
     2450,
     {142, 3100}},
    {"esp32s3",
     {.present = PINS(0, 21) | PINS(26, 48),
      .flash = PINS(26, 32),
      .flash_on_some = PINS(33, 37),
      .console = PINS(19, 20),
      .spare_console = PINS(43, 44),
      .strapping = PIN(0) | PIN(3) | PINS(45, 46),
      .analog = PINS(1, 10),
      .boot = 0},
     3100,
     {0, 3100}},
    {"esp32c3",
     {.present = PINS(0, 21),
      .flash = PINS(11, 17),
      .console = PINS(18, 19),
      .spare_console = PINS(20, 21),
      .strapping = PIN(2) | PINS(8, 9),
      .analog = PINS(0, 4),
      .boot = 9},
     2500,
     {0, 2500}},
};

const char *sim_chip_name(int index) {
    return index >= 0 && index < (int)(sizeof chips / sizeof *chips) ? chips[index].name : NULL;
}

wee_board_info sim_chip_facts(void) {
    const sim_hardware *hardware = sim_get_hardware();
    const struct chip *chip = &chips[hardware->chip];
    wee_board_info info = {
        .chip_name = chip->name,
        .pins = chip->pins,
        .analog_top_mv = chip->analog_top_mv,
    };
    info.pins.flash |= hardware->memory_pins;
    if (hardware->uart_console) {
        info.pins.console |= info.pins.spare_console;
        info.pins.spare_console = 0;
    }
    return info;
}

sim_range sim_chip_readings_mv(void) {
    return chips[sim_get_hardware()->chip].readings_mv;
}
