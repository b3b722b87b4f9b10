/* The commands that each OLED controller knows. */
#ifndef SIM_PANELS_OLED_COMMANDS_H
#define SIM_PANELS_OLED_COMMANDS_H

#include "sim/modules.h"

/* Where a command holds a value in its low bits, this is the one with the value 0. */
enum {
    COLUMN_LOW = 0x00,
    COLUMN_HIGH = 0x10,
    ADDRESSING = 0x20,
    COLUMN_RANGE = 0x21,
    PAGE_RANGE = 0x22,
    START_LINE = 0x40,
    CONTRAST = 0x81,
    CHARGE_PUMP = 0x8D,
    MIRROR_COLUMNS = 0xA0,
    ALL_LIT = 0xA4,
    INVERT = 0xA6,
    MULTIPLEX = 0xA8,
    DC_DC = 0xAD, /* on later SSD1306s, it chooses the reference current */
    SWITCH = 0xAE,
    PAGE = 0xB0,
    MIRROR_ROWS = 0xC0,
    ROW_OFFSET = 0xD3,
    COM_WIRING = 0xDA,
    MODIFY = 0xE0,
    END_MODIFY = 0xEE,
};

enum { OLED_UNKNOWN = -1, OLED_ARGUMENTS_MAX = 7 };

typedef struct oled_command {
    uint8_t opcode;
    int arguments; /* how many bytes follow, or OLED_UNKNOWN */
} oled_command;

oled_command sim_oled_command(sim_controller controller, uint8_t byte);

#endif
