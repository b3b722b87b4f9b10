/* The panel modules that can be plugged in: how each one's glass sits on its controller. These are
 * facts about the hardware, kept apart from the drivers' table so that each checks the other. */
#ifndef SIM_MODULES_H
#define SIM_MODULES_H

#include "weecade_board.h"

typedef enum sim_controller {
    SIM_ST7735,
    SIM_ST7789,
    SIM_ILI9341,
    SIM_ILI9342,
    SIM_SSD1306,
    SIM_SH1106,
    SIM_SSD1309,
} sim_controller;

typedef struct sim_module {
    const char *name;
    sim_controller controller;
    wee_bus_kind bus;
    int width, height;               /* of the glass, unrotated */
    int memory_width, memory_height; /* of the controller's RAM */
    int first_column, first_row;     /* the lowest RAM address under the glass */
    bool bgr;                        /* red and blue are right with MADCTL's BGR bit set */
    bool inverted;                   /* colours are right with inversion on */
    bool no_chip_select;
} sim_module;

/* NULL past the last, or for an unknown name. */
const sim_module *sim_module_at(int index);
const sim_module *sim_module_named(const char *name);

/* The bus that the module is sold with. */
wee_bus_kind sim_module_bus(const sim_module *module);

/* True for a TFT, and false for an OLED. */
bool sim_module_has_color(const sim_module *module);

#endif
