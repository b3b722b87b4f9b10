#include "test_card.h"

#include "../../../runtime/labels.h"

enum { MARGIN = 4 };

static void draw_arrow(int middle_x, int top, int height) {
    int head = height / 2;
    for (int row = 0; row < head; row++) {
        wee_fill_rect(middle_x - row, top + row, 2 * row + 1, 1, WEE_WHITE);
    }
    wee_fill_rect(middle_x - head / 3, top + head, head / 3 * 2 + 1, height - head, WEE_WHITE);
}

static void draw_swatches(int top, int height) {
    static const wee_label swatches[] = {
        {"RED", WEE_RED, 0}, {"GREEN", WEE_GREEN, 0}, {"BLUE", WEE_BLUE, 0}};
    int width = (wee_width() - 2 * MARGIN) / 3;
    for (int i = 0; i < 3; i++) {
        int x = wee_width() / 2 - width * 3 / 2 + i * width;
        wee_style size = wee_label_fit(swatches[1].text, 0, width - 4);
        wee_fill_rect(x + 1, top, width - 2, height, swatches[i].color);
        wee_text(x + width / 2, top + (height - wee_label_height(size)) / 2, swatches[i].text,
                 WEE_BLACK, size | WEE_CENTER);
    }
}

void wee_draw_test_card(const char *question, const char *candidate) {
    int height = wee_height();
    bool tiny = wee_screen_is_tiny();
    bool narrow = tiny && wee_width() < 120;
    wee_clear(WEE_BLACK);
    wee_rect(0, 0, wee_width(), height, WEE_WHITE);
    if (narrow) {
        draw_arrow(wee_width() / 2, 2, 12);
    } else if (tiny) {
        draw_arrow(2 * MARGIN + 2, MARGIN + 5, 14);
    } else {
        draw_arrow(wee_width() / 2, MARGIN, height / 4);
    }
    if (wee_has_color()) {
        draw_swatches(height / 4 + 2 * MARGIN, height / 6);
    }
    const wee_label lines[] = {
        {question, WEE_YELLOW, tiny ? WEE_SMALL : 0},
        {candidate, WEE_WHITE, tiny ? WEE_SMALL : 0},
        {wee_width() < 80 ? "TAP:NO HOLD:YES" : "TAP: NO  HOLD: YES", WEE_GRAY, WEE_SMALL},
    };
    int middle = tiny && !narrow ? height / 2 : wee_has_color() ? height * 3 / 4 : height * 2 / 3;
    wee_draw_labels(middle, lines, sizeof lines / sizeof *lines);
}
