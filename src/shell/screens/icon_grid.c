#include "icon_grid.h"

#include "../../runtime/labels.h"

enum { CELL = WEE_ICON_SIZE + 4, CAPTION_HEIGHT = 17, HINT_HEIGHT = 7, TITLE_HEIGHT = 20, DOT = 4 };

typedef struct layout {
    int columns, rows; /* that show */
    int first;         /* the icon at the top left */
    int left, top, pitch;
    wee_box caption;
} layout;

/* Below this there is no room for a caption under an icon, so it goes beside. */
static bool is_too_low(void) {
    return wee_height() < CELL + CAPTION_HEIGHT + HINT_HEIGHT;
}

static layout lay_out(wee_menu menu, int selected) {
    if (is_too_low()) {
        int top = (wee_height() - HINT_HEIGHT + 1 - CELL) / 2;
        return (layout){
            1, 1, selected, 0, top, CELL, {CELL, top + 5, wee_width() - CELL, CAPTION_HEIGHT}};
    }
    layout it = {.columns = wee_width() / (CELL - 2),
                 .top = wee_height() >= 160 ? TITLE_HEIGHT : 0};
    int room = wee_height() - it.top - CAPTION_HEIGHT - HINT_HEIGHT - DOT;
    it.pitch = wee_min(wee_width() / it.columns, CELL + 2);
    int all_rows = (menu.count + it.columns - 1) / it.columns;
    it.rows = wee_clamp(room / it.pitch, 1, all_rows);
    it.first =
        it.rows == 1
            ? wee_clamp(selected - it.columns / 2, 0, wee_max(menu.count - it.columns, 0))
            : wee_clamp(selected / it.columns - it.rows / 2, 0, all_rows - it.rows) * it.columns;
    it.left = (wee_width() - it.columns * it.pitch) / 2;
    it.top += (room - it.rows * it.pitch) / 2;
    it.caption =
        (wee_box){0, wee_height() - HINT_HEIGHT - CAPTION_HEIGHT, wee_width(), CAPTION_HEIGHT};
    return it;
}

int wee_icon_grid_at(wee_menu menu, int selected, int x, int y) {
    layout it = lay_out(menu, selected);
    wee_box finger = {x, y, 1, 1};
    if (!wee_overlap(finger,
                     (wee_box){it.left, it.top, it.columns * it.pitch, it.rows * it.pitch})) {
        return wee_overlap(finger, it.caption) ? selected : -1;
    }
    int index = it.first + (y - it.top) / it.pitch * it.columns + (x - it.left) / it.pitch;
    return index < menu.count ? index : -1;
}

int wee_icon_grid_below(wee_menu menu, int selected, int rows) {
    layout it = lay_out(menu, selected);
    int columns = it.rows == 1 ? 1 : it.columns;
    int all_rows = (menu.count + columns - 1) / columns;
    return wee_min((selected + (rows + all_rows) * columns) % (all_rows * columns), menu.count - 1);
}

static void draw_icon(int x, int y, const wee_menu_row *content) {
    if (content->icon) {
        wee_draw_sprite(x, y, content->icon, 0, 0);
    } else {
        wee_fill_rect(x, y, WEE_ICON_SIZE, WEE_ICON_SIZE, WEE_NAVY);
        wee_text(x + WEE_ICON_SIZE / 2, y + 5, (const char[]){content->label[0], '\0'}, WEE_ORANGE,
                 WEE_DOUBLE | WEE_CENTER);
    }
    for (int row = 0; content->is_dimmed && row < WEE_ICON_SIZE; row += 2) {
        wee_fill_rect(x, y + row, WEE_ICON_SIZE, 1, WEE_BLACK);
    }
}

static void draw_frame(int x, int y) {
    wee_rect(x - 2, y - 2, CELL, CELL, WEE_YELLOW);
    wee_fill_rect(x - 2, y + CELL - 5, wee_menu_hold_progress(CELL), 3, WEE_YELLOW);
}

/* A dot for each icon, where some are out of sight. */
static void draw_dots(wee_menu menu, int selected, wee_box caption) {
    int pitch = wee_min(caption.width / menu.count, DOT);
    int left = caption.x + (caption.width - menu.count * pitch) / 2;
    for (int i = 0; i < menu.count; i++) {
        int extra = i == selected;
        wee_fill_rect(left + i * pitch - extra, caption.y - DOT + 1 - extra, 1 + 2 * extra,
                      1 + 2 * extra, extra ? WEE_YELLOW : WEE_GRAY);
    }
}

void wee_icon_grid_draw(wee_menu menu, int selected) {
    layout it = lay_out(menu, selected);
    wee_menu_draw_surround(wee_height() >= 160 ? menu.title : NULL);
    for (int place = 0; place < it.columns * it.rows && it.first + place < menu.count; place++) {
        int x = it.left + place % it.columns * it.pitch + (it.pitch - WEE_ICON_SIZE) / 2;
        int y = it.top + place / it.columns * it.pitch + (it.pitch - WEE_ICON_SIZE) / 2;
        wee_menu_row content = menu.row(it.first + place);
        draw_icon(x, y, &content);
        if (it.first + place == selected) {
            draw_frame(x, y);
        }
    }
    if (it.columns * it.rows < menu.count) {
        draw_dots(menu, selected, it.caption);
    }
    wee_menu_row content = menu.row(selected);
    int middle = it.caption.x + it.caption.width / 2;
    wee_text(middle, it.caption.y + 1, content.label, WEE_WHITE,
             wee_label_fit(content.label, 0, it.caption.width) | WEE_CENTER);
    wee_wrap_text(middle, it.caption.y + 10, it.caption.width, content.detail, WEE_YELLOW,
                  WEE_SMALL | WEE_CENTER);
}
