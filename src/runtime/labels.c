#include "labels.h"

#include "../gfx/canvas.h"

enum { CARD_MARGIN = 4 };

bool wee_screen_is_tiny(void) {
    return wee_height() < 64;
}

bool wee_screen_is_tall(void) {
    return wee_height() >= 120;
}

wee_style wee_label_fit(const char *text, wee_style size, int width) {
    if (size == WEE_DOUBLE && wee_text_width(text, size) > width) {
        size = 0;
    }
    return wee_text_width(text, size) > width ? WEE_SMALL : size;
}

int wee_label_height(wee_style size) {
    return size == WEE_DOUBLE ? 14 : size == WEE_SMALL ? 5 : 7;
}

static wee_style fitted_size(const wee_label *label) {
    return wee_label_fit(label->text, label->size, wee_width() - 2 * CARD_MARGIN);
}

static int line_gap(void) {
    return wee_screen_is_tall() ? 5 : 2;
}

static void measure(const wee_label *labels, int count, int *width, int *height) {
    *width = 0;
    *height = -line_gap();
    for (const wee_label *label = labels; label < labels + count; label++) {
        if (label->text) {
            *width = wee_max(*width, wee_text_width(label->text, fitted_size(label)));
            *height += wee_label_height(fitted_size(label)) + line_gap();
        }
    }
}

void wee_draw_labels(int middle_y, const wee_label *labels, int count) {
    int width;
    int height;
    measure(labels, count, &width, &height);
    wee_canvas_borrow_colors();
    int y = middle_y - height / 2;
    for (const wee_label *label = labels; label < labels + count; label++) {
        if (label->text) {
            wee_style size = fitted_size(label);
            width = wee_text_width(label->text, size);
            height = wee_label_height(size);
            int x = (wee_width() - width) / 2;
            wee_fill_rect(x - 2, y - 1, width + 4, height + 2, WEE_BLACK);
            wee_text(x, y, label->text, label->color, size);
            y += height + line_gap();
        }
    }
}

void wee_draw_card(const wee_label *labels, int count) {
    int width;
    int height;
    measure(labels, count, &width, &height);
    /* A steady width, so that the frame stays put while a line changes. */
    width = wee_min(wee_max(width + 2 * CARD_MARGIN, 104), wee_width());
    height += 2 * (line_gap() + 2);
    wee_canvas_borrow_colors();
    if (wee_screen_is_tiny()) {
        wee_clear(WEE_BLACK);
    } else {
        int x = (wee_width() - width) / 2;
        int y = wee_height() / 2 - height / 2;
        wee_fill_rect(x - 1, y - 1, width + 2, height + 2, WEE_BLACK);
        wee_rect(x, y, width, height, WEE_GRAY);
    }
    wee_draw_labels(wee_height() / 2, labels, count);
}
