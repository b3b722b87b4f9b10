#include "art.h"

static wee_color highlight_of(wee_color color) {
    static const uint8_t lights[WEE_COLORS] = {
        WEE_SLATE, WEE_SLATE,  WEE_GRAY,  WEE_GREEN, WEE_ORANGE, WEE_WHITE, WEE_WHITE, WEE_WHITE,
        WEE_PINK,  WEE_YELLOW, WEE_WHITE, WEE_PEACH, WEE_WHITE,  WEE_CYAN,  WEE_PINK,  WEE_PEACH};
    return lights[color];
}

wee_color wee_art_shade(wee_color color) {
    static const uint8_t shades[WEE_COLORS] = {
        WEE_BLACK, WEE_BLACK, WEE_NAVY,   WEE_NAVY,   WEE_SLATE, WEE_SLATE, WEE_BROWN, WEE_GRAY,
        WEE_BROWN, WEE_BROWN, WEE_ORANGE, WEE_FOREST, WEE_BLUE,  WEE_SLATE, WEE_SLATE, WEE_PURPLE};
    return shades[color];
}

void wee_art_block(int x, int y, int width, int height, wee_color color) {
    if (!wee_has_color() || height < 3) {
        wee_fill_rect(x, y, width, height, color);
        return;
    }
    wee_fill_rect(x, y, width, height - 1, color);
    wee_fill_rect(x, y + height - 1, width, 1, wee_art_shade(color));
    if (height > 3) {
        wee_fill_rect(x + 1, y + (height > 5), width / 3, 1, highlight_of(color));
    }
}

void wee_art_frame(const wee_court *court, int outset, int thickness, wee_color color) {
    int left = court->left - outset;
    int top = court->top - outset;
    int width = wee_court_width(court) + 2 * outset;
    wee_fill_rect(left, top, width, thickness, color);
    wee_fill_rect(left, top, thickness, wee_height(), color);
    wee_fill_rect(left + width - thickness, top, thickness, wee_height(), color);
}

void wee_art_clip(const wee_court *court) {
    wee_clip(court->left, court->top, wee_court_width(court), wee_height());
}

void wee_art_rounded(int x, int y, int width, int height, wee_color color) {
    int cut = height > 3;
    wee_fill_rect(x + cut, y, width - 2 * cut, height, color);
    wee_fill_rect(x, y + cut, width, height - 2 * cut, color);
}

void wee_art_paddle(const wee_court *court, const wee_paddle *paddle, wee_color ends) {
    int x = wee_floor(paddle->x);
    int end = court->paddle_height;
    wee_art_rounded(x, court->paddle_top, paddle->width, court->paddle_height, ends);
    wee_art_block(x + end, court->paddle_top, paddle->width - 2 * end, court->paddle_height,
                  WEE_WHITE);
}

void wee_art_ball(const wee_court *court, const wee_ball *ball, wee_color color) {
    wee_art_rounded(wee_floor(ball->x), wee_floor(ball->y), court->ball_size, court->ball_size,
                    color);
}
