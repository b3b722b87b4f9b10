#include "bench/scenes.h"

#include <stdlib.h>

/* A speed in hundredths of a pixel for each step of `ms`, as pixels a tick. */
#define PER_STEP(hundredths, ms) WEE_RATIO((hundredths)*10, (ms)*WEE_TICK_HZ)

static uint32_t random_state;

void scene_seed(uint32_t seed) {
    random_state = seed;
}

int scene_random(int low, int high) {
    random_state = random_state * 1664525 + 1013904223;
    return low + (int)((uint64_t)random_state * (uint32_t)(high - low + 1) >> 32);
}

typedef struct point {
    wee_fixed x, y;
} point;

static wee_fixed distance(point a, point b) {
    return wee_length(a.x - b.x, a.y - b.y);
}

/* Keeps `*at` from `low` to `high`, and turns `*speed` back at either end. */
static void bounce(wee_fixed *at, wee_fixed *speed, int low, int high) {
    if (*at < WEE_FIXED(low) || *at > WEE_FIXED(high)) {
        *speed = *at < WEE_FIXED(low) ? abs(*speed) : -abs(*speed);
        *at = wee_clamp(*at, WEE_FIXED(low), WEE_FIXED(high));
    }
}

/* ---- Soccer: the pitch, six players and the ball, in open play ---- */

enum { SOCCER_STEP_MS = 40, PLAYERS = 6, TEAM = 3, MOUTH_TOP = 21, MOUTH = 22 };

static struct {
    point ball, speed;
    point players[PLAYERS], targets[PLAYERS];
    int rethink[PLAYERS]; /* the tick for a new target */
    int chasers[2];
} soccer;

static int either_way(int low, int high) {
    int size = scene_random(low, high);
    return scene_random(0, 1) ? size : -size;
}

static point random_point(int left, int right) {
    wee_fixed x = WEE_FIXED(scene_random(left, right));
    return (point){x, WEE_FIXED(scene_random(6, 57))};
}

static void kick_off(int direction) {
    soccer.ball = (point){WEE_FIXED(64), WEE_FIXED(32)};
    soccer.speed = (point){direction * PER_STEP(200, SOCCER_STEP_MS),
                           PER_STEP(either_way(80, 190), SOCCER_STEP_MS)};
}

static void soccer_start(void) {
    kick_off(1);
    for (int i = 0; i < PLAYERS; i++) {
        soccer.players[i] = i < TEAM ? random_point(10, 55) : random_point(73, 118);
        soccer.rethink[i] = 0;
    }
}

static int nearest_player(int first, int count) {
    int nearest = first;
    for (int i = first + 1; i < first + count; i++) {
        if (distance(soccer.players[i], soccer.ball) <
            distance(soccer.players[nearest], soccer.ball)) {
            nearest = i;
        }
    }
    return nearest;
}

static void run_player(int i, int tick) {
    const wee_fixed pace = PER_STEP(90, SOCCER_STEP_MS);
    point *player = &soccer.players[i];
    point *target = &soccer.targets[i];
    if (i == soccer.chasers[i / TEAM]) {
        *target = tick % WEE_MS(100) == 0 ? soccer.ball : *target;
    } else if (tick >= soccer.rethink[i]) {
        *target = i < TEAM ? random_point(8, 85) : random_point(43, 120);
        soccer.rethink[i] = tick + scene_random(WEE_MS(400), WEE_MS(900));
    }
    wee_fixed far = distance(*player, *target);
    if (far > pace) {
        player->x += wee_mul(pace, wee_div(target->x - player->x, far));
        player->y += wee_mul(pace, wee_div(target->y - player->y, far));
    }
}

static void soccer_update(int tick) {
    if (tick % WEE_MS(100) == 0) {
        soccer.chasers[0] = nearest_player(0, TEAM);
        soccer.chasers[1] = nearest_player(TEAM, TEAM);
    }
    for (int i = 0; i < PLAYERS; i++) {
        run_player(i, tick);
    }
    int kicker = nearest_player(0, PLAYERS);
    if (tick % WEE_MS(SOCCER_STEP_MS) == 0 &&
        distance(soccer.players[kicker], soccer.ball) <= WEE_FIXED(7)) {
        soccer.speed.x =
            PER_STEP(scene_random(220, 390), SOCCER_STEP_MS) * (kicker < TEAM ? 1 : -1);
        soccer.speed.y = PER_STEP(either_way(40, 170), SOCCER_STEP_MS);
    }
    soccer.ball.x += soccer.speed.x;
    soccer.ball.y += soccer.speed.y;
    int x = wee_floor(soccer.ball.x);
    int y = wee_floor(soccer.ball.y);
    if ((x < 4 || x > 122) && y >= MOUTH_TOP && y < MOUTH_TOP + MOUTH) {
        kick_off(x < 4 ? -1 : 1);
    }
    bounce(&soccer.ball.x, &soccer.speed.x, 4, 123);
    bounce(&soccer.ball.y, &soccer.speed.y, 4, 59);
}

static void soccer_draw(int tick) {
    (void)tick;
    wee_clear(WEE_BLACK);
    wee_rect(0, 0, 128, 64, WEE_WHITE);
    wee_rect(0, MOUTH_TOP, 5, MOUTH, WEE_WHITE);
    wee_rect(123, MOUTH_TOP, 5, MOUTH, WEE_WHITE);
    for (int y = 0; y < 64; y += 6) {
        wee_fill_rect(64, y, 1, 3, WEE_WHITE);
    }
    wee_circle(64, 32, 10, WEE_WHITE);
    for (int i = 0; i < PLAYERS; i++) {
        int x = wee_floor(soccer.players[i].x);
        int y = wee_floor(soccer.players[i].y);
        if (i < TEAM) {
            wee_fill_circle(x, y, 2, WEE_WHITE);
        } else {
            wee_line(x - 2, y, x + 2, y, WEE_WHITE);
            wee_line(x, y - 2, x, y + 2, WEE_WHITE);
        }
    }
    wee_circle(wee_floor(soccer.ball.x), wee_floor(soccer.ball.y), 3, WEE_WHITE);
    wee_pixel(wee_floor(soccer.ball.x), wee_floor(soccer.ball.y), WEE_WHITE);
}

/* ---- Flappy: a 4x4 square flapping through one solid pipe ---- */

enum { FLAPPY_STEP_MS = 24, PIPE_WIDTH = 12, GAP = 30 };

static struct {
    wee_fixed y, fall, pipe_x;
    int gap_top;
} flappy;

static void new_pipe(void) {
    flappy.pipe_x = WEE_FIXED(128);
    flappy.gap_top = scene_random(6, 64 - GAP - 6);
}

static void flappy_start(void) {
    flappy.y = WEE_FIXED(30);
    flappy.fall = 0;
    new_pipe();
}

static void flappy_update(int tick) {
    const wee_fixed steps_a_tick = PER_STEP(100, FLAPPY_STEP_MS);
    (void)tick;
    if (flappy.fall >= 0 && wee_floor(flappy.y) >= flappy.gap_top + GAP - 10) {
        flappy.fall = -PER_STEP(250, FLAPPY_STEP_MS);
    }
    flappy.fall += wee_mul(PER_STEP(22, FLAPPY_STEP_MS), steps_a_tick);
    flappy.y += flappy.fall;
    flappy.pipe_x -= steps_a_tick;
    if (wee_floor(flappy.pipe_x) < -PIPE_WIDTH) {
        new_pipe();
    }
}

static void flappy_draw(int tick) {
    (void)tick;
    wee_clear(WEE_BLACK);
    wee_fill_rect(wee_floor(flappy.pipe_x), 0, PIPE_WIDTH, flappy.gap_top, WEE_WHITE);
    wee_fill_rect(wee_floor(flappy.pipe_x), flappy.gap_top + GAP, PIPE_WIDTH, 64, WEE_WHITE);
    wee_fill_rect(24, wee_floor(flappy.y), 4, 4, WEE_WHITE);
}

/* ---- Breakout: 8x5 bricks, a round ball, and a paddle that follows it ---- */

enum { COLUMNS = 8, ROWS = 5, WALL_TOP = 20, PADDLE_Y = 148, PADDLE_WIDTH = 28 };

static struct {
    point ball, speed;
    wee_fixed paddle; /* its middle */
    int pace;         /* pixels a second */
    int bricks_left;
    bool bricks[ROWS][COLUMNS];
} breakout;

static void serve(wee_fixed hit) {
    wee_fixed pace = WEE_RATIO(breakout.pace, WEE_TICK_HZ);
    breakout.speed.x = wee_mul(hit, pace) * 7 / 10;
    breakout.speed.y = -wee_sqrt(wee_mul(pace, pace) - wee_mul(breakout.speed.x, breakout.speed.x));
}

static void breakout_start(void) {
    breakout.ball = (point){WEE_FIXED(64), WEE_FIXED(PADDLE_Y - 3)};
    breakout.paddle = WEE_FIXED(64);
    breakout.pace = 120;
    breakout.bricks_left = ROWS * COLUMNS;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        breakout.bricks[i / COLUMNS][i % COLUMNS] = true;
    }
    serve(WEE_RATIO(7, 10));
}

/* Breaks the brick at x, y, if there is one. */
static bool breaks_brick(int x, int y) {
    int row = (y - WALL_TOP) / 8;
    int column = wee_clamp(x / 16, 0, COLUMNS - 1);
    if (y < WALL_TOP || row >= ROWS || !breakout.bricks[row][column]) {
        return false;
    }
    breakout.bricks[row][column] = false;
    breakout.bricks_left--;
    return true;
}

static void breakout_update(int tick) {
    const wee_fixed paddle_pace = WEE_RATIO(160, WEE_TICK_HZ);
    point *ball = &breakout.ball;
    point *speed = &breakout.speed;
    (void)tick;
    ball->x += speed->x;
    ball->y += speed->y;
    int x = wee_floor(ball->x);
    int y = wee_floor(ball->y);
    if (breaks_brick(x, y + (speed->y < 0 ? -2 : 2))) {
        speed->y = -speed->y;
    } else if (breaks_brick(x + (speed->x < 0 ? -2 : 2), y)) {
        speed->x = -speed->x;
    }
    bounce(&ball->x, &speed->x, 2, 125);
    bounce(&ball->y, &speed->y, 2, 160);
    if (speed->y > 0 && y >= PADDLE_Y - 3) {
        breakout.pace = wee_min(breakout.pace + 2, 180);
        serve(WEE_RATIO(either_way(30, 100), 100));
    }
    breakout.paddle += wee_clamp(ball->x - breakout.paddle, -paddle_pace, paddle_pace);
    breakout.paddle =
        wee_clamp(breakout.paddle, WEE_FIXED(PADDLE_WIDTH / 2), WEE_FIXED(128 - PADDLE_WIDTH / 2));
    if (breakout.bricks_left == 0) {
        breakout_start();
    }
}

static void breakout_draw(int tick) {
    (void)tick;
    wee_clear(WEE_BLACK);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (breakout.bricks[row][column]) {
                wee_fill_rect(1 + 16 * column, WALL_TOP + 1 + 8 * row, 14, 6, WEE_RED + row);
            }
        }
    }
    wee_fill_rect(wee_floor(breakout.paddle) - PADDLE_WIDTH / 2, PADDLE_Y, PADDLE_WIDTH, 4,
                  WEE_WHITE);
    wee_fill_circle(wee_floor(breakout.ball.x), wee_floor(breakout.ball.y), 2, WEE_WHITE);
}

const scene plain_scenes[PLAIN_SCENES] = {
    {"soccer", soccer_start, soccer_update, soccer_draw},
    {"flappy", flappy_start, flappy_update, flappy_draw},
    {"breakout", breakout_start, breakout_update, breakout_draw},
};
