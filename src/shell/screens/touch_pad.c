#include "touch_pad.h"

#include <stdlib.h>

#include "../../gfx/canvas.h"
#include "../../runtime/stage.h"

enum {
    COLUMNS = 4,
    ROWS = 2,
    PAUSE_TOP = 12, /* below a game's score */
    PAUSE_SIZE = 9,
    PAUSE_REACH = 24, /* from the corner, as a finger is wider than the picture */
};

/* The film takes one finger at a time, so running and jumping at once have keys of their own. */
static const wee_buttons keys[ROWS][COLUMNS] = {
    {WEE_LEFT | WEE_A, WEE_UP, WEE_RIGHT | WEE_A, WEE_B},
    {WEE_LEFT, WEE_DOWN, WEE_RIGHT, WEE_A},
};

static bool is_shown(void) {
    bool stands_in = wee_controls() != wee_input_controls();
    return stands_in && wee_input_scheme() == WEE_BY_TOUCH && wee_current_phase() == WEE_PLAY;
}

static wee_buttons key_at(int row, int column) {
    return keys[row][column] & ~wee_stage_game()->needs ? 0 : keys[row][column];
}

static int key_width(void) {
    return wee_canvas_get()->width / COLUMNS;
}

static int key_height(void) {
    return wee_clamp(wee_canvas_get()->height / 8, 11, 20);
}

static int pad_top(void) {
    return wee_canvas_get()->height - ROWS * key_height();
}

static wee_buttons under_finger(int x, int y) {
    bool has_landed = !wee_input_finger(NULL, NULL);
    if (has_landed && x >= wee_canvas_get()->width - PAUSE_REACH && y < PAUSE_TOP + PAUSE_REACH) {
        return WEE_MENU;
    }
    if (!is_shown() || y < pad_top()) {
        return WEE_A;
    }
    return key_at(wee_min((y - pad_top()) / key_height(), ROWS - 1),
                  wee_min(x / key_width(), COLUMNS - 1));
}

void wee_touch_pad_press(wee_input *input) {
    if (input->down & WEE_TOUCH) {
        input->down |= under_finger(input->x, input->y);
    }
}

/* ---- Drawing: sparse, so that a game under it shows through ---- */

static void draw_arrow(int x, int y, wee_buttons way, wee_color color) {
    int across = !!(way & WEE_RIGHT) - !!(way & WEE_LEFT);
    int down = !!(way & WEE_DOWN) - !!(way & WEE_UP);
    for (int step = 0; step < 4; step++) {
        int middle_x = x + across * (2 - step);
        int middle_y = y + down * (2 - step);
        wee_line(middle_x - down * step, middle_y - across * step, middle_x + down * step,
                 middle_y + across * step, color);
    }
}

static void draw_key(int left, int top, wee_buttons key, wee_color color) {
    int x = left + key_width() / 2;
    int y = top + key_height() / 2;
    int apart = key & WEE_DPAD && key & WEE_A ? (key & WEE_LEFT ? 4 : -4) : 0;
    for (int dot = 2; dot < key_width() - 2; dot += 3) {
        wee_pixel(left + dot, top, color);
    }
    for (int dot = 2; dot < key_height() - 1; dot += 3) {
        wee_pixel(left, top + dot, color);
    }
    wee_fill_rect(x - abs(apart) - 4, y - 5, 2 * abs(apart) + 9, 11, WEE_BLACK);
    if (key & WEE_DPAD) {
        draw_arrow(x - apart, y, key, color);
    }
    if (key & ~(wee_buttons)WEE_DPAD) {
        wee_text(x + apart - 2, y - 3, key & WEE_A ? "A" : "B", color, 0);
    }
}

static void draw_keys(void) {
    int x;
    int y;
    wee_buttons touched = wee_input_finger(&x, &y) ? under_finger(x, y) : 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            wee_buttons key = key_at(row, column);
            int top = pad_top() + row * key_height();
            if (key) {
                draw_key(column * key_width(), top, key, key == touched ? WEE_YELLOW : WEE_WHITE);
            }
        }
    }
}

void wee_touch_pad_draw(void) {
    if (wee_input_scheme() == WEE_BY_TOUCH) {
        wee_canvas_borrow_colors();
        int left = wee_canvas_get()->width - PAUSE_SIZE - 2;
        wee_fill_rect(left, PAUSE_TOP, PAUSE_SIZE, PAUSE_SIZE, WEE_BLACK);
        wee_fill_rect(left + 2, PAUSE_TOP + 2, 2, PAUSE_SIZE - 4, WEE_WHITE);
        wee_fill_rect(left + 5, PAUSE_TOP + 2, 2, PAUSE_SIZE - 4, WEE_WHITE);
    }
    if (is_shown()) {
        draw_keys();
    }
}
