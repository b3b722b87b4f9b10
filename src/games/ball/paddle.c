#include "paddle.h"

#include <stdlib.h>

/* Pixels, and pixels a second, on a 128x160 screen. Other screens scale them. */
enum {
    HOME_COURT_WIDTH = 120,
    HOME_WIDTH = 28,
    HOME_SPEED = 160,
    HOME_SPEED_ONE_BUTTON = 120, /* a paddle that never stops is harder to place */
};

wee_paddle wee_paddle_centered(const wee_court *court) {
    int width = HOME_WIDTH * wee_court_width(court) / HOME_COURT_WIDTH;
    return (wee_paddle){.x = WEE_FIXED(court->left + court->right - width) / 2, .width = width};
}

wee_fixed wee_paddle_step(const wee_court *court) {
    int speed = wee_button_count() == 2 ? HOME_SPEED : HOME_SPEED_ONE_BUTTON;
    int width = wee_max(wee_court_width(court), HOME_COURT_WIDTH * 3 / 4);
    return WEE_FIXED(speed * width / HOME_COURT_WIDTH) / WEE_TICK_HZ;
}

static wee_fixed between_walls(const wee_court *court, wee_fixed x, int width) {
    return wee_clamp(x, WEE_FIXED(court->left), WEE_FIXED(court->right - width));
}

static int one_button_heading(const wee_paddle *paddle, const wee_court *court) {
    if (paddle->x <= WEE_FIXED(court->left) || paddle->heading == 0) {
        return 1;
    }
    if (paddle->x >= WEE_FIXED(court->right - paddle->width)) {
        return -1;
    }
    return wee_pressed(WEE_ANY) ? -paddle->heading : paddle->heading;
}

void wee_paddle_steer(wee_paddle *paddle, const wee_court *court) {
    int pointed;
    bool points = wee_pointer(&pointed, NULL);
    paddle->follows = points || (paddle->follows && !wee_held(WEE_ANY));
    if (paddle->follows) {
        wee_fixed x = points ? WEE_FIXED(pointed) - WEE_FIXED(paddle->width - 1) / 2 : paddle->x;
        paddle->x = between_walls(court, x, paddle->width);
        paddle->heading = 0;
        return;
    }
    paddle->heading = wee_button_count() == 2 ? wee_held(WEE_RIGHT) - wee_held(WEE_LEFT)
                                              : one_button_heading(paddle, court);
    wee_fixed x = paddle->x + paddle->heading * wee_paddle_step(court);
    paddle->x = between_walls(court, x, paddle->width);
}

void wee_paddle_resize(wee_paddle *paddle, const wee_court *court, int width) {
    paddle->x = between_walls(court, wee_paddle_middle(paddle) - WEE_FIXED(width) / 2, width);
    paddle->width = width;
}

wee_buttons wee_paddle_chase(const wee_paddle *paddle, const wee_court *court, wee_fixed target) {
    wee_fixed offset = target - wee_paddle_middle(paddle);
    if (wee_button_count() == 1) {
        bool leaving = paddle->heading * offset < 0;
        return leaving && !wee_held(WEE_A) ? WEE_A : 0;
    }
    /* A press lasts two ticks at least, so a nearer target would be overshot. */
    if (abs(offset) <= wee_paddle_step(court)) {
        return 0;
    }
    return offset < 0 ? WEE_LEFT : WEE_RIGHT;
}
