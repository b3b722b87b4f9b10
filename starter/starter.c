/* Press when the dot is on the target. Each hit turns it round and makes it faster. */
#include <weecade.h>

typedef struct dial {
    int dot, gap; /* the dot's angle, and what is left to the target, in tenths of a degree */
} dial;

static void update(void *state) {
    dial *d = state;
    if (wee_pressed(WEE_ANY) && d->gap < 180) {
        wee_add_score(1);
        wee_tone(800 + 40 * wee_score(), 50);
        d->gap = wee_random(700, 2400);
    } else if (wee_pressed(WEE_ANY) || d->gap < -180) {
        wee_finish(WEE_OVER);
    }
    int speed = 10 + wee_score() / 2;
    d->dot += wee_score() % 2 ? speed : -speed;
    d->gap -= speed;
}

static void draw(const void *state) {
    const dial *d = state;
    int r = wee_min(wee_width(), wee_height()) * 3 / 8;
    int dot = d->dot / 10, target = dot + (wee_score() % 2 ? d->gap : -d->gap) / 10;
    wee_origin(wee_width() / 2, wee_height() / 2);
    wee_circle(0, 0, r, WEE_BLUE);
    wee_circle(r * wee_sin(target) / WEE_ONE, r * wee_sin(target + 90) / WEE_ONE, r / 4, WEE_GREEN);
    wee_fill_circle(r * wee_sin(dot) / WEE_ONE, r * wee_sin(dot + 90) / WEE_ONE, r / 6, WEE_RED);
    wee_number(0, r > 20 ? -7 : -3, wee_score(), WEE_WHITE, WEE_CENTER | (r > 20 ? WEE_DOUBLE : 0));
}

const wee_game starter_game = {
    .name = "starter", .state_size = WEE_STATE(dial), .update = update, .draw = draw};
