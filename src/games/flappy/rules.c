/* Flappy's rules. The figures are for the 128x64 home screen, in pixels and steps. */
#include "flappy.h"

enum {
    HOME_WIDTH = 128,
    HOME_HEIGHT = 64,
    STEP_MS = 24,
    FAST_STEP_MS = 16,

    BIRD_X = 24,
    BIRD_SIZE = 4,
    GRAVITY = WEE_RATIO(22, 100),
    FLAP_SPEED = -WEE_RATIO(25, 10),

    PIPE_WIDTH = 12,
    PIPE_SPEED = WEE_ONE,
    PIPE_SPEED_GAIN = WEE_RATIO(15, 100),
    PIPE_SPEED_MAX = WEE_RATIO(38, 10),
    POINTS_A_STAGE = 5,
    STAGE_MAX = 20, /* nothing changes after this one */

    GAP = 30,
    GAP_MIN = 22,
    GAP_MARGIN = 6,
    /* How fast a gap may ask the bird to change height: about six flaps a second when fast. */
    CLIMB_SPEED = WEE_RATIO(12, 10),
};

static const wee_sound chirp = {0, {{1800, 25}}};
static const wee_sound point = {1, {{2093, 30}, {2794, 50}}};
static const wee_sound faster = {1, {{1568, 40}, {2093, 40}, {2637, 40}, {3136, 70}}};
static const wee_sound crash = {2, {{350, 300}}};

/* In colour the ground holds the score, and the bird is large enough to have a face. */
static wee_flappy_layout fit_screen(void) {
    wee_flappy_layout layout = {.floor = wee_height(), .bird_size = BIRD_SIZE};
    if (wee_has_color()) {
        layout.floor -= wee_height() < 128 ? 15 : 24;
        layout.bird_size = wee_height() < 100 ? 6 : 9;
    }
    /* Half of any extra height goes to a larger flap and gap, and half to more sky. */
    layout.zoom_y = wee_min(layout.floor, (layout.floor + HOME_HEIGHT) / 2) * WEE_ONE / HOME_HEIGHT;
    layout.zoom_x = wee_width() * WEE_ONE / HOME_WIDTH;
    layout.bird_x = wee_floor(BIRD_X * layout.zoom_x);
    layout.pipe_width = wee_max(wee_floor(PIPE_WIDTH * layout.zoom_x), 2 * layout.bird_size);
    layout.tick = 1000 * WEE_ONE / (WEE_TICK_HZ * (wee_fast_pace() ? FAST_STEP_MS : STEP_MS));
    return layout;
}

static int stage(int score) {
    return wee_min(score / POINTS_A_STAGE, STAGE_MAX);
}

wee_fixed wee_flappy_pipe_speed(int score) {
    return wee_min(PIPE_SPEED + stage(score) * PIPE_SPEED_GAIN, PIPE_SPEED_MAX);
}

wee_flappy_gaps wee_flappy_next_gaps(const wee_flappy_state *game, int score) {
    const wee_flappy_layout *layout = &game->layout;
    int room = wee_max(GAP - stage(score), GAP_MIN) - BIRD_SIZE;
    int height = wee_floor(room * layout->zoom_y) + layout->bird_size;
    int margin = wee_floor(GAP_MARGIN * layout->zoom_y);

    /* Only a tall screen has room for a gap that is out of reach in the time that it is seen. */
    wee_fixed run_up = WEE_FIXED(wee_width() - layout->bird_x - layout->bird_size);
    wee_fixed steps = wee_div(run_up, wee_mul(wee_flappy_pipe_speed(score), layout->zoom_x));
    int reach = wee_floor(wee_mul(steps, wee_mul(CLIMB_SPEED, layout->zoom_y)));

    return (wee_flappy_gaps){
        .height = height,
        .top_min = wee_max(margin, game->gap_top - reach),
        .top_max = wee_min(layout->floor - height - margin, game->gap_top + reach),
    };
}

static void recycle_pipe(wee_flappy_state *game) {
    wee_flappy_gaps gaps = wee_flappy_next_gaps(game, wee_score());
    game->pipe_x = WEE_FIXED(wee_width());
    game->gap_top = wee_random(gaps.top_min, gaps.top_max);
    game->gap_height = gaps.height;
    game->pipe_passed = false;
}

void wee_flappy_start(wee_flappy_state *game) {
    game->layout = fit_screen();
    game->bird_y = WEE_FIXED(game->layout.floor - game->layout.bird_size) / 2;
    game->gap_top = wee_floor(game->bird_y);
    game->sky = wee_random(0, WEE_FLAPPY_SKIES - 1);
    recycle_pipe(game);
}

/* The bird follows the curve that passes through its place after every whole step, so the pace
 * changes only how soon it gets there. */
void wee_flappy_fly(wee_flappy_state *game) {
    wee_fixed tick = game->layout.tick;
    wee_fixed mean_fall = game->fall + wee_mul(GRAVITY, WEE_ONE + tick) / 2;
    game->bird_y += wee_mul(wee_mul(mean_fall, tick), game->layout.zoom_y);
    game->fall += wee_mul(GRAVITY, tick);
}

/* Judged on whole pixels, as the player sees them. */
bool wee_flappy_crashed(const wee_flappy_state *game) {
    const wee_flappy_layout *layout = &game->layout;
    int top = wee_floor(game->bird_y);
    int bottom = top + layout->bird_size;
    int pipe_x = wee_floor(game->pipe_x);
    if (pipe_x < layout->bird_x + layout->bird_size &&
        pipe_x + layout->pipe_width > layout->bird_x) {
        return top < game->gap_top || bottom > game->gap_top + game->gap_height;
    }
    return top < 0 || bottom > layout->floor;
}

static wee_fixed scroll(wee_flappy_state *game) {
    wee_fixed speed = wee_mul(wee_flappy_pipe_speed(wee_score()), game->layout.zoom_x);
    wee_fixed distance = wee_mul(speed, game->layout.tick);
    game->travelled += (uint32_t)distance;
    return distance;
}

static void keep_bird_in_sky(wee_flappy_state *game) {
    game->bird_y =
        wee_clamp(game->bird_y, 0, WEE_FIXED(game->layout.floor - game->layout.bird_size));
}

void wee_flappy_update(wee_flappy_state *game, bool flap) {
    game->since_flap++;
    if (flap) {
        game->fall = FLAP_SPEED;
        game->since_flap = 0;
        wee_play(&chirp);
    }
    wee_flappy_fly(game);
    game->pipe_x -= scroll(game);

    int pipe_end = wee_floor(game->pipe_x) + game->layout.pipe_width;
    if (wee_flappy_crashed(game)) {
        keep_bird_in_sky(game);
        game->fall = 0;
        wee_play(&crash);
        wee_finish(WEE_OVER);
    } else if (pipe_end <= 0) {
        recycle_pipe(game);
    } else if (pipe_end <= game->layout.bird_x && !game->pipe_passed) {
        game->pipe_passed = true;
        wee_add_score(1);
        wee_play(wee_score() % POINTS_A_STAGE == 0 ? &faster : &point);
    }
}

void wee_flappy_idle(wee_flappy_state *game) {
    if (wee_current_phase() == WEE_TITLE) {
        scroll(game);
    } else if (wee_floor(game->bird_y) + game->layout.bird_size < game->layout.floor) {
        wee_flappy_fly(game);
        keep_bird_in_sky(game);
    }
}
