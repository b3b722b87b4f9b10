/* Press when the shrinking ring reaches the disc. Each hit makes it faster. */
#include <weecade.h>

static void update(void *state) {
    int *gap = state; /* from the ring to the disc, in thousandths of the disc's radius */
    if (wee_pressed(WEE_ANY) && *gap < 250) {
        wee_add_score(1);
        wee_tone(800 + 40 * wee_score(), 50);
        *gap = wee_random(1500, 3000);
    } else if (wee_pressed(WEE_ANY) || *gap < -400) {
        wee_finish(WEE_OVER);
    }
    *gap -= 12 + wee_score();
}

static void draw(const void *state) {
    int radius = wee_min(wee_width(), wee_height()) / 4;
    wee_origin(wee_width() / 2, wee_height() / 2);
    wee_fill_circle(0, 0, radius, WEE_GREEN);
    wee_circle(0, 0, radius + radius * *(const int *)state / 1000, WEE_YELLOW);
    wee_number(0, -3, wee_score(), WEE_BLACK, WEE_CENTER);
}

const wee_game starter_game = {
    .name = "starter", .state_size = WEE_STATE(int), .update = update, .draw = draw};
