#include "sim/panels/oled_commands.h"

static const struct command {
    uint8_t first, last;
    int8_t arguments[3]; /* on an SSD1306, an SH1106 and an SSD1309 */
} commands[] = {
    {COLUMN_LOW, 0x0F, {0, 0, 0}},
    {COLUMN_HIGH, 0x17, {0, 0, 0}},
    {PAGE, 0xB7, {0, 0, 0}},
    {0x18, 0x1F, {OLED_UNKNOWN, 0, OLED_UNKNOWN}}, /* columns from 128 */
    {ADDRESSING, ADDRESSING, {1, OLED_UNKNOWN, 1}},
    {COLUMN_RANGE, COLUMN_RANGE, {2, OLED_UNKNOWN, 2}},
    {PAGE_RANGE, PAGE_RANGE, {2, OLED_UNKNOWN, 2}},
    {0x26, 0x27, {6, OLED_UNKNOWN, 7}}, /* scrolling, which is accepted and not shown */
    {0x29, 0x2A, {5, OLED_UNKNOWN, 7}},
    {0x2E, 0x2F, {0, OLED_UNKNOWN, 0}},
    {0xA3, 0xA3, {2, OLED_UNKNOWN, 2}},
    {0x30, 0x33, {OLED_UNKNOWN, 0, OLED_UNKNOWN}}, /* pump voltage */
    {START_LINE, 0x7F, {0, 0, 0}},
    {CONTRAST, CONTRAST, {1, 1, 1}},
    {CHARGE_PUMP, CHARGE_PUMP, {1, OLED_UNKNOWN, 1}}, /* an SSD1309 has none, and takes no harm */
    {MIRROR_COLUMNS, 0xA1, {0, 0, 0}},
    {ALL_LIT, 0xA5, {0, 0, 0}},
    {INVERT, 0xA7, {0, 0, 0}},
    {MULTIPLEX, MULTIPLEX, {1, 1, 1}},
    {DC_DC, DC_DC, {1, 1, OLED_UNKNOWN}},
    {SWITCH, 0xAF, {0, 0, 0}},
    {MIRROR_ROWS, 0xCF, {0, 0, 0}},
    {ROW_OFFSET, ROW_OFFSET, {1, 1, 1}},
    {0xD5, 0xD5, {1, 1, 1}}, /* clock */
    {0xD9, 0xD9, {1, 1, 1}}, /* precharge */
    {COM_WIRING, COM_WIRING, {1, 1, 1}},
    {0xDB, 0xDB, {1, 1, 1}}, /* VCOMH */
    {MODIFY, MODIFY, {OLED_UNKNOWN, 0, OLED_UNKNOWN}},
    {END_MODIFY, END_MODIFY, {OLED_UNKNOWN, 0, OLED_UNKNOWN}},
    {0xE3, 0xE3, {0, 0, 0}},                       /* no operation */
    {0xFD, 0xFD, {OLED_UNKNOWN, OLED_UNKNOWN, 1}}, /* lock */
};

oled_command sim_oled_command(sim_controller controller, uint8_t byte) {
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        const struct command *row = &commands[i];
        if (byte >= row->first && byte <= row->last) {
            return (oled_command){row->first, row->arguments[controller - SIM_SSD1306]};
        }
    }
    return (oled_command){byte, OLED_UNKNOWN};
}
