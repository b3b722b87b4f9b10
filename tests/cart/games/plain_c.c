/* Floats, the C library's pure functions, 64-bit numbers and writable globals, all on the screen.
 */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "weecade.h"

static int heights[24] = {5, 3, 8};
static int64_t churn = 1;
static float angle;
static char caption[48];

static int by_height(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void update(void *state) {
    double *total = state;
    angle += 0.03125F;
    churn = (churn * 48271 + wee_random(0, 9)) % 0x7FFFFFFFFFF;
    *total += sqrt((double)churn) / 1e4;
    heights[wee_ticks() % 24] = (int)(30 + 20 * sinf(angle) + fmodf((float)*total, 7));
    qsort(heights, 24, sizeof heights[0], by_height);
    (void)snprintf(caption, sizeof caption, "%.2f %lld", *total, (long long)(churn >> 20));
    wee_add_score((int)strtol(strchr(caption, '.') + 1, NULL, 10) + toupper('a'));
}

static void draw(const void *state) {
    (void)state;
    for (int i = 0; i < 24; i++) {
        wee_fill_rect(5 * i, 10, 4, heights[i], i);
    }
    wee_text(0, 0, caption, WEE_WHITE, 0);
}

extern const wee_game plain_c_game;
const wee_game plain_c_game = {
    .name = "plain_c", .state_size = WEE_STATE(double), .update = update, .draw = draw};
