#include "touch_pad.h"

#include <stdlib.h>

#include "../../gfx/canvas.h"
#include "../../runtime/stage.h"

enum {
    COLUMNS = 4,
    ROWS = 2,
    LEAST_KEY_HEIGHT = 14,
    PAUSE_TOP = 12, /* below a game's score */
    PAUSE_SIZE = 9,
    PAUSE_REACH = 24, /* from the corner, as a finger is wider than the picture */
};

/* The film takes one finger at a time, so running and jumping at once have keys of their own. */
static const wee_buttons keys[ROWS][COLUMNS] = {
    {WEE_LEFT | WEE_A, WEE_UP, WEE_RIGHT | WEE_A, WEE_B},
    {WEE_LEFT, WEE_DOWN, WEE_RIGHT, WEE_A},
};

/* The keys have the rows that were kept from the game. With none, they lie over it during play. */
static int pad_height(void) {
    int reserved = wee_canvas_reserved();
    bool stands_in = (wee_controls() ^ wee_input_controls()) & WEE_ANY;
    bool overlies =
        stands_in && wee_input_scheme() == WEE_BY_TOUCH && wee_current_phase() == WEE_PLAY;
    return reserved > 0 ? reserved : overlies ? ROWS * LEAST_KEY_HEIGHT : 0;
}

static wee_buttons key_at(int row, int column) {
    return keys[row][column] & ~wee_stage_game()->needs ? 0 : keys[row][column];
}

static int key_width(void) {
    return wee_width() / COLUMNS;
}

static wee_buttons key_under(int x, int y) {
    int height = pad_height();
    int below_top = y - (wee_height() + wee_canvas_reserved() - height);
    if (height == 0 || below_top < 0) {
        return 0;
    }
    return key_at(wee_min(below_top * ROWS / height, ROWS - 1),
                  wee_min(x / key_width(), COLUMNS - 1));
}

void wee_touch_pad_press_keys(wee_input *input) {
    input->down |= input->down & WEE_TOUCH ? key_under(input->x, input->y) : 0;
}

void wee_touch_pad_press(wee_input *input) {
    if (input->down & WEE_TOUCH && input->y < wee_height() + wee_canvas_reserved() - pad_height()) {
        bool has_landed = !wee_input_finger(NULL, NULL);
        bool is_on_mark =
            input->x >= wee_width() - PAUSE_REACH && input->y < PAUSE_TOP + PAUSE_REACH;
        input->down |= has_landed && is_on_mark ? WEE_MENU : WEE_A;
    }
    wee_touch_pad_press_keys(input);
}

/* ---- Drawing ---- */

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

static void draw_key(wee_box box, wee_buttons key, wee_color color) {
    int x = box.x + box.width / 2;
    int y = box.y + box.height / 2;
    int apart = key & WEE_DPAD && key & WEE_A ? (key & WEE_LEFT ? 4 : -4) : 0;
    wee_rect(box.x + 1, box.y + 1, box.width - 2, box.height - 1,
             color == WEE_WHITE ? WEE_GRAY : color);
    wee_fill_rect(x - abs(apart) - 4, y - 5, 2 * abs(apart) + 9, 11, WEE_BLACK);
    if (key & WEE_DPAD) {
        draw_arrow(x - apart, y, key, color);
    }
    if (key & ~(wee_buttons)WEE_DPAD) {
        wee_text(x + apart - 2, y - 3, key & WEE_A ? "A" : "B", color, 0);
    }
}

void wee_touch_pad_draw_keys(void) {
    int height = pad_height();
    if (height == 0) {
        return;
    }
    int x;
    int y;
    wee_buttons touched = wee_input_finger(&x, &y) ? key_under(x, y) : 0;
    int reserved = wee_canvas_reserved();
    wee_canvas_reserve(0);
    wee_canvas_borrow_colors();
    wee_fill_rect(0, wee_height() - reserved, wee_width(), reserved, WEE_BLACK);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            wee_buttons key = key_at(row, column);
            wee_box box = {column * key_width(), wee_height() - height + row * height / ROWS,
                           key_width(), height / ROWS};
            if (key) {
                draw_key(box, key, key == touched ? WEE_YELLOW : WEE_WHITE);
            }
        }
    }
    wee_canvas_reserve(reserved);
}

void wee_touch_pad_draw(void) {
    if (wee_input_scheme() == WEE_BY_TOUCH) {
        wee_canvas_borrow_colors();
        int left = wee_width() - PAUSE_SIZE - 2;
        wee_fill_rect(left, PAUSE_TOP, PAUSE_SIZE, PAUSE_SIZE, WEE_BLACK);
        wee_fill_rect(left + 2, PAUSE_TOP + 2, 2, PAUSE_SIZE - 4, WEE_WHITE);
        wee_fill_rect(left + 5, PAUSE_TOP + 2, 2, PAUSE_SIZE - 4, WEE_WHITE);
    }
    wee_touch_pad_draw_keys();
}
