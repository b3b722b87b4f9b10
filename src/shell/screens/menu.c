#include "menu.h"

#include "../../runtime/input.h"
#include "../../runtime/labels.h"

enum { FOOTER_HEIGHT = 6, SCROLL_BAR_ROOM = 3, PADDING = 3 };

static const wee_sound move_sound = {.priority = UINT8_MAX, .notes = {{880, 15}}};
static const wee_sound choose_sound = {.priority = UINT8_MAX, .notes = {{1175, 30}, {1760, 45}}};

bool wee_menu_tick(int *selected, int count) {
    wee_intent intent = wee_input_intent();
    if (intent == WEE_INTENT_CHOOSE) {
        wee_input_swallow();
        wee_play(&choose_sound);
    } else if (intent == WEE_INTENT_NEXT || intent == WEE_INTENT_BACK) {
        *selected = (*selected + (intent == WEE_INTENT_NEXT ? 1 : count - 1)) % count;
        wee_play(&move_sound);
    }
    return intent == WEE_INTENT_CHOOSE;
}

const char *wee_menu_hint(void) {
    static const char *const hints[][2] = {
        [WEE_BY_HOLD] = {"TAP: NEXT  HOLD: OK", "TAP:NEXT HOLD:OK"},
        [WEE_BY_PAIR] = {"LEFT: NEXT  RIGHT: OK", "L: NEXT  R: OK"},
        [WEE_BY_DIAL] = {"TURN: NEXT  PRESS: OK", "TURN, THEN PRESS"},
        [WEE_BY_DPAD] = {"UP, DOWN  A: OK", "UP, DOWN  A: OK"},
    };
    return hints[wee_input_scheme()][wee_width() < 120];
}

/* Returns the height that it took. */
static int draw_title(const char *title) {
    if (!wee_screen_is_tall()) {
        return 0;
    }
    wee_style size = wee_height() < 160 ? 0 : wee_label_fit(title, WEE_DOUBLE, wee_width() - 4);
    int height = wee_label_height(size) + 2 * PADDING;
    wee_text(wee_width() / 2 + 1, PADDING + 1, title, WEE_RED, size | WEE_CENTER);
    wee_text(wee_width() / 2, PADDING, title, WEE_YELLOW, size | WEE_CENTER);
    return height;
}

typedef struct box {
    int x, y, width, height;
} box;

static void draw_highlight(box row) {
    wee_fill_rect(row.x, row.y, row.width, row.height, WEE_NAVY);
    wee_rect(row.x, row.y, row.width, row.height, WEE_CYAN);
    /* The bottom edge thickens while a held button is on its way to choosing. */
    int held = wee_max(wee_input_held_ticks(WEE_A) - WEE_CHOOSE_TICKS / 4, 0);
    int filled = row.width * held / (WEE_CHOOSE_TICKS * 3 / 4);
    wee_fill_rect(row.x, row.y + row.height - 2, filled, 2, WEE_YELLOW);
}

static void draw_icon_row(box row, const wee_menu_row *content, wee_color color) {
    int middle = row.y + row.height / 2;
    int text_x = row.x + WEE_ICON_SIZE + 2 * PADDING - 1;
    if (content->icon) {
        wee_draw_sprite(row.x + 2, middle - WEE_ICON_SIZE / 2, content->icon, 0, 0);
    } else {
        const char initial[] = {content->label[0], '\0'};
        wee_text(row.x + 2 + WEE_ICON_SIZE / 2, middle - 7, initial, WEE_ORANGE,
                 WEE_DOUBLE | WEE_CENTER);
    }
    wee_style size = wee_label_fit(content->label, 0, row.x + row.width - text_x - 1);
    wee_text(text_x, middle - (content->detail[0] ? 8 : 4), content->label, color, size);
    wee_text(text_x, middle + 3, content->detail, WEE_YELLOW, WEE_SMALL);
}

static void draw_plain_row(box row, const wee_menu_row *content, wee_color color) {
    wee_style size = wee_width() < 120 ? WEE_SMALL : 0;
    int y = row.y + (row.height - wee_label_height(size)) / 2;
    wee_text(row.x + PADDING, y, content->label, color, size);
    wee_text(row.x + row.width - PADDING, y, content->detail, WEE_YELLOW, size | WEE_ALIGN_RIGHT);
}

void wee_menu_draw(const wee_menu *menu, int selected) {
    wee_clear(WEE_BLACK);
    int top = draw_title(menu->title);
    int room = wee_height() - top - FOOTER_HEIGHT;
    int least_height = menu->has_icons ? WEE_ICON_SIZE + 2 : 11;
    int visible = wee_min(menu->count, room / least_height);
    int first = wee_clamp(selected - visible / 2, 0, menu->count - visible);
    bool scrolls = visible < menu->count;

    box row = {0, top, wee_width() - (scrolls ? SCROLL_BAR_ROOM : 0),
               wee_min(room / visible, least_height + 8)};
    for (int i = first; i < first + visible; i++, row.y += row.height) {
        if (i == selected) {
            draw_highlight(row);
        }
        wee_menu_row content = menu->row(i);
        wee_clip(row.x, row.y, row.width - 1, row.height);
        (menu->has_icons ? draw_icon_row : draw_plain_row)(row, &content,
                                                           i == selected ? WEE_WHITE : WEE_GRAY);
        wee_clip(0, 0, wee_width(), wee_height());
    }
    if (scrolls) {
        wee_fill_rect(wee_width() - 1, top + room * first / menu->count, 1,
                      room * visible / menu->count, WEE_GRAY);
    }
    wee_text(wee_width() / 2, wee_height() - wee_label_height(WEE_SMALL), wee_menu_hint(), WEE_GRAY,
             WEE_SMALL | WEE_CENTER);
}
