#include "menu.h"

#include "../../runtime/labels.h"

enum { ROW_HEIGHT = 11, FOOTER_HEIGHT = 6, SCROLL_BAR_ROOM = 3, PADDING = 3, DRAG_PIXELS = 14 };

static const wee_sound move_sound = {.priority = UINT8_MAX, .notes = {{880, 15}}};
static const wee_sound choose_sound = {.priority = UINT8_MAX, .notes = {{1175, 30}, {1760, 45}}};

/* ---- Layout ---- */

typedef struct layout {
    int top, room, row_height;
    int first, visible;
} layout;

static wee_style title_size(const char *title) {
    return wee_height() < 160 ? 0 : wee_label_fit(title, WEE_DOUBLE, wee_width() - 4);
}

static layout lay_out(wee_menu menu, int selected) {
    layout it = {
        .top = wee_screen_is_tall() ? wee_label_height(title_size(menu.title)) + 2 * PADDING : 0};
    it.room = wee_height() - it.top - FOOTER_HEIGHT;
    it.visible = wee_min(menu.count, it.room / ROW_HEIGHT);
    it.first = wee_clamp(selected - it.visible / 2, 0, menu.count - it.visible);
    it.row_height = wee_min(it.room / it.visible, ROW_HEIGHT + 8);
    return it;
}

/* ---- Working it ---- */

static int row_at(wee_menu menu, int selected, int x, int y) {
    if (menu.row_at) {
        return menu.row_at(menu, selected, x, y);
    }
    layout it = lay_out(menu, selected);
    int row = (y - it.top) / it.row_height;
    return y >= it.top && row < it.visible ? it.first + row : -1;
}

/* A tap chooses the row under it, and a drag moves the list along. */
static wee_intent intent_of_finger(wee_menu menu, int *selected) {
    static int from_y;
    static bool has_dragged;
    int x;
    int y;
    wee_input_finger(&x, &y);
    if (wee_pressed(WEE_TOUCH)) {
        from_y = y;
        has_dragged = false;
    }
    int way = wee_held(WEE_TOUCH) ? wee_clamp((from_y - y) / DRAG_PIXELS, -1, 1) : 0;
    from_y -= way * DRAG_PIXELS;
    has_dragged |= way != 0;
    *selected = wee_clamp(*selected + way, 0, menu.count - 1);
    int row = wee_released(WEE_TOUCH) && !has_dragged ? row_at(menu, *selected, x, y) : -1;
    if (row < 0) {
        return WEE_INTENT_NONE;
    }
    *selected = row;
    return WEE_INTENT_CHOOSE;
}

wee_intent wee_menu_tick(wee_menu menu, int *selected) {
    wee_intent intent = wee_input_intent();
    if (intent == WEE_INTENT_NONE) {
        intent = intent_of_finger(menu, selected);
    }
    if (intent == WEE_INTENT_CHOOSE) {
        wee_input_swallow();
        wee_play(&choose_sound);
    } else if (intent == WEE_INTENT_NEXT || intent == WEE_INTENT_BACK) {
        *selected = (*selected + (intent == WEE_INTENT_NEXT ? 1 : menu.count - 1)) % menu.count;
        wee_play(&move_sound);
    }
    return intent == WEE_INTENT_PAUSE ? WEE_INTENT_LEAVE : intent;
}

/* ---- Drawing ---- */

const char *wee_menu_own_hint(void) {
    return wee_input_scheme() == WEE_BY_TOUCH ? "TOUCH TO CHOOSE" : wee_menu_hint();
}

void wee_menu_draw_surround(const char *title) {
    wee_clear(WEE_BLACK);
    if (title) {
        wee_text(wee_width() / 2 + 1, PADDING + 1, title, WEE_RED, title_size(title) | WEE_CENTER);
        wee_text(wee_width() / 2, PADDING, title, WEE_YELLOW, title_size(title) | WEE_CENTER);
    }
    wee_text(wee_width() / 2, wee_height() - wee_label_height(WEE_SMALL), wee_menu_own_hint(),
             WEE_GRAY, WEE_SMALL | WEE_CENTER);
}

int wee_menu_hold_progress(int full) {
    int held = wee_max(wee_input_held_ticks(WEE_A) - WEE_CHOOSE_TICKS / 4, 0);
    return wee_min(full * held / (WEE_CHOOSE_TICKS * 3 / 4), full);
}

static void draw_highlight(wee_box row) {
    wee_fill_rect(row.x, row.y, row.width, row.height, WEE_NAVY);
    wee_rect(row.x, row.y, row.width, row.height, WEE_CYAN);
    wee_fill_rect(row.x, row.y + row.height - 2, wee_menu_hold_progress(row.width), 2, WEE_YELLOW);
}

static void draw_row(wee_box row, const wee_menu_row *content, wee_color color) {
    wee_style size = wee_width() < 120 ? WEE_SMALL : 0;
    int y = row.y + (row.height - wee_label_height(size)) / 2;
    wee_text(row.x + PADDING, y, content->label, color, size);
    wee_text(row.x + row.width - PADDING, y, content->detail, WEE_YELLOW, size | WEE_ALIGN_RIGHT);
}

void wee_menu_draw(wee_menu menu, int selected) {
    layout it = lay_out(menu, selected);
    wee_menu_draw_surround(it.top > 0 ? menu.title : NULL);
    bool scrolls = it.visible < menu.count;
    wee_box row = {0, it.top, wee_width() - (scrolls ? SCROLL_BAR_ROOM : 0), it.row_height};
    for (int i = it.first; i < it.first + it.visible; i++, row.y += row.height) {
        if (i == selected) {
            draw_highlight(row);
        }
        wee_menu_row content = menu.row(i);
        wee_clip(row.x, row.y, row.width - 1, row.height);
        draw_row(row, &content, i == selected ? WEE_WHITE : WEE_GRAY);
        wee_clip(0, 0, wee_width(), wee_height());
    }
    if (scrolls) {
        wee_fill_rect(wee_width() - 1, it.top + it.room * it.first / menu.count, 1,
                      it.room * it.visible / menu.count, WEE_GRAY);
    }
}
