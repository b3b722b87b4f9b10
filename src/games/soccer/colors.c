#include "colors.h"

void wee_soccer_set_colors(void) {
    wee_set_color(WEE_SOCCER_GRASS, 0x288840);
    wee_set_color(WEE_SOCCER_MOWN_GRASS, 0x38A048);
    wee_set_color(WEE_SOCCER_SHADOW, 0x186030);
    wee_set_color(WEE_SOCCER_CHALK, 0xC0E8C0);
}
