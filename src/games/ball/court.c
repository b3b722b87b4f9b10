#include "court.h"

enum {
    HOME_HEIGHT = 160,  /* of the screen that speeds are given for */
    SHORT_SCREEN = 100, /* below this height there is no room for a score above the court */
    BAR_HEIGHT = 11,
    PANEL_WIDTH = 26,
    WALL_MAX = 4,
    /* Speed shrinks more slowly than the screen does, or a short wide court would be a bore. */
    SPEED_SOFTENING = 32,
};

wee_court wee_court_for_screen(int columns) {
    bool is_short = wee_height() < SHORT_SCREEN;
    int room = wee_width() - (is_short ? PANEL_WIDTH : 0);
    int cell_width = (room - 2) / columns;
    int margin = (room - columns * cell_width) / 2;
    wee_court court = {
        .wall = wee_min(margin, wee_has_color() ? WALL_MAX : 1),
        .columns = columns,
        .cell_width = cell_width,
        .paddle_height = wee_clamp(wee_height() / 32 + 1, 2, 4),
    };
    court.left = is_short ? court.wall : margin;
    court.right = court.left + columns * cell_width;
    court.top = court.wall + (is_short ? 0 : BAR_HEIGHT);
    court.paddle_top = wee_height() - court.paddle_height - wee_height() / 40;
    court.panel_left = is_short ? court.right + court.wall + 1 : 0;
    return court;
}

wee_fixed wee_court_speed(int home_speed) {
    /* Unsigned, this fits in 32 bits, which spares the chip a long division. */
    uint32_t scaled = (uint32_t)(home_speed * (wee_height() + SPEED_SOFTENING)) * WEE_ONE;
    return (wee_fixed)(scaled / (WEE_TICK_HZ * (HOME_HEIGHT + SPEED_SOFTENING)));
}
