/* Stack's rules. */
#include "stack.h"

#include <string.h>

#include "art/art.h"

enum {
    REPEAT_DELAY = WEE_MS(160),
    REPEAT_GAP = WEE_MS(33),
    LOCK_TICKS = WEE_MS(500),
    REPRIEVES = 12,
    SOFT_DROP_SPEED = WEE_RATIO(30, WEE_TICK_HZ), /* rows a tick */
    THUD_TICKS = WEE_MS(60),
    COMBO_POINTS = 50,
    FULL_BAG = ((1 << STACK_SHAPES) - 1) << STACK_I, /* a bit for every shape */
};

static const char title_tune[] = "Stack:d=8,o=5,b=140:d,f,a,4d6,c6,a#,a,4g,a#,d6,4c6,a,f,"
                                 "g,a#,a,f,e,g,f,d,c#,e,a,c#6,2d6,2p";
static const char play_tune[] =
    "Well:d=8,o=5,b=132:4d,f,a,4g,f,e,4f,a,d6,4c6,4a,4a#,a,g,4a,f,d,e,f,g,e,4c#,4a4,"
    "4d,f,a,4g,f,e,4f,a,c6,4f6,4e6,d6,c6,a#,g,a,f,e,c#,2d,2p,"
    "4a#,4d6,4c6,a,f,4g,4a#,4a,f,d,4e,g,a#,4a,c#6,e6,4d6,a,f,2a,"
    "4a#,4d6,4c6,a,c6,4f6,e6,d6,4c6,4a,a#,g,e,g,a,g,f,e,2d,2p";

static const wee_sound step_sound = {0, {{330, 12}}};
static const wee_sound turn_sound = {0, {{660, 12}, {880, 16}}};
static const wee_sound hold_sound = {1, {{784, 25}, {587, 25}}};
static const wee_sound lock_sound = {1, {{196, 20}, {131, 30}}};
static const wee_sound line_sound = {2, {{880, 40}, {1175, 40}, {1397, 70}}};
static const wee_sound four_sound = {
    2, {{880, 40}, {1175, 40}, {1397, 40}, {1760, 40}, {2349, 40}, {2794, 120}}};
static const wee_sound level_sound = {3, {{1175, 80}, {0, 20}, {1175, 60}, {1760, 220}}};
static const wee_sound lost_sound = {3, {{440, 120}, {349, 120}, {277, 120}, {147, 400}}};

/* Shapes come from a bag of all seven, so none is ever long in coming. */
static int deal(stack_state *game) {
    game->dealt = game->dealt == FULL_BAG ? 0 : game->dealt;
    int shape;
    do {
        shape = wee_random(STACK_I, STACK_SHAPES);
    } while (game->dealt & 1U << shape);
    game->dealt |= 1U << shape;
    return shape;
}

static int take_next(stack_state *game) {
    int shape = game->queue[0];
    memmove(game->queue, game->queue + 1, sizeof game->queue - sizeof *game->queue);
    game->queue[STACK_QUEUE - 1] = deal(game);
    return shape;
}

static void finish(wee_phase result) {
    wee_play(result == WEE_WON ? &four_sound : &lost_sound);
    wee_finish(result);
}

static void bring_in(stack_state *game, int shape) {
    game->piece = wee_stack_new_piece(shape);
    game->fall = game->resting = game->reprieves = 0;
    if (!wee_stack_fits(&game->well, game->piece)) {
        game->piece.shape = STACK_NONE;
        finish(WEE_OVER);
        return;
    }
    for (int row = 0; row < STACK_HIDDEN_ROWS; row++) {
        wee_stack_move(&game->well, &game->piece, 0, 1);
    }
}

static void start(void *state) {
    stack_state *game = state;
    game->level = wee_clamp(wee_first_level(), 1, STACK_LAST_LEVEL);
    game->lines = (game->level - 1) * STACK_LINES_A_LEVEL;
    for (int i = 0; i < STACK_QUEUE; i++) {
        game->queue[i] = deal(game);
    }
    bring_in(game, take_next(game));
}

static void score_lines(stack_state *game, int lines) {
    static const int points[] = {0, 100, 300, 500, 800};
    bool is_four = lines == STACK_BLOCKS;
    int earned = is_four && game->last_was_four ? points[lines] * 3 / 2 : points[lines];
    wee_add_score((earned + COMBO_POINTS * game->combo) * game->level);
    game->combo++;
    game->last_was_four = is_four;
    game->lines += lines;
    game->cheer_lines = lines;
    game->cheer_ticks = STACK_CHEER_TICKS;
    game->clearing = STACK_CLEAR_TICKS;
    wee_play(is_four ? &four_sound : &line_sound);
}

static void lock(stack_state *game) {
    int lines = 0;
    for (int block = 0; block < STACK_BLOCKS; block++) {
        stack_cell cell = wee_stack_block(game->piece, block);
        game->well.cells[cell.y][cell.x] = (uint8_t)game->piece.shape;
        if (!memchr(game->well.cells[cell.y], STACK_NONE, STACK_COLUMNS)) {
            game->full_rows |= 1U << cell.y;
            lines++;
        }
    }
    game->piece.shape = STACK_NONE;
    game->has_swapped = false;
    if (lines > 0) {
        score_lines(game, lines);
        return;
    }
    game->combo = 0;
    wee_play(&lock_sound);
    bring_in(game, take_next(game));
}

static void remove_full_rows(stack_state *game) {
    for (int row = 0; row < STACK_ROWS; row++) {
        if (game->full_rows & 1U << row) {
            memmove(game->well.cells[1], game->well.cells[0], (size_t)row * STACK_COLUMNS);
            memset(game->well.cells[0], STACK_NONE, STACK_COLUMNS);
        }
    }
    game->full_rows = 0;
    int earned_level = 1 + game->lines / STACK_LINES_A_LEVEL;
    if (earned_level > STACK_LAST_LEVEL) {
        finish(WEE_WON);
        return;
    }
    if (earned_level > game->level) {
        game->level = earned_level;
        wee_play(&level_sound);
    }
    bring_in(game, take_next(game));
}

/* The way that a direction asks for in this tick: at the press, and then again and again. */
static int repeated_slide(stack_state *game) {
    int pressed = wee_pressed(WEE_RIGHT) - wee_pressed(WEE_LEFT);
    if (pressed || !wee_held(game->slide < 0 ? WEE_LEFT : WEE_RIGHT) || game->slide == 0) {
        game->slide = pressed ? pressed : wee_held(WEE_RIGHT) - wee_held(WEE_LEFT);
        game->slide_ticks = 0;
        return pressed;
    }
    game->slide_ticks++;
    bool is_due = game->slide_ticks >= REPEAT_DELAY && game->slide_ticks % REPEAT_GAP == 0;
    return is_due ? game->slide : 0;
}

static void steer(stack_state *game, int slide) {
    bool slid = slide && wee_stack_move(&game->well, &game->piece, slide, 0);
    bool turned = wee_pressed(WEE_A) && wee_stack_turn(&game->well, &game->piece);
    if (slid || turned) {
        wee_play(turned ? &turn_sound : &step_sound);
        if (game->resting > 0 && game->reprieves++ < REPRIEVES) {
            game->resting = 0;
        }
    }
}

static void swap_with_held(stack_state *game) {
    int shape = game->held ? game->held : take_next(game);
    game->held = game->piece.shape;
    game->has_swapped = true;
    wee_play(&hold_sound);
    bring_in(game, shape);
}

static void hard_drop(stack_state *game) {
    stack_piece landed = wee_stack_landing(&game->well, game->piece);
    wee_add_score(2 * (landed.y - game->piece.y));
    game->piece = landed;
    game->thud = THUD_TICKS;
    lock(game);
}

static void fall(stack_state *game) {
    static const uint16_t ms_a_row[STACK_LAST_LEVEL] = {900, 720, 570, 450, 350, 270, 210, 160,
                                                        125, 95,  75,  58,  45,  35,  27};
    wee_fixed speed = 1000 * WEE_ONE / (WEE_TICK_HZ * ms_a_row[game->level - 1]);
    game->fall += wee_held(WEE_DOWN) ? wee_max(speed, SOFT_DROP_SPEED) : speed;
    if (wee_stack_landing(&game->well, game->piece).y == game->piece.y) {
        game->fall = 0;
        if (++game->resting >= LOCK_TICKS) {
            lock(game);
        }
    } else if (game->fall >= WEE_ONE) {
        game->fall -= WEE_ONE;
        game->piece.y++;
        wee_add_score(wee_held(WEE_DOWN) ? 1 : 0);
    }
}

static void idle(void *state) {
    stack_state *game = state;
    game->cheer_ticks = wee_max(game->cheer_ticks - 1, 0);
    game->thud = wee_max(game->thud - 1, 0);
}

static void update(void *state) {
    stack_state *game = state;
    int slide = repeated_slide(game);
    idle(game);
    if (game->played++ == 0) { /* this tick's press only chose the mode */
        wee_music(play_tune);
    } else if (game->mode == STACK_TIMED && game->played >= STACK_TIMED_TICKS) {
        finish(WEE_WON);
    } else if (game->clearing > 0) {
        if (--game->clearing == 0) {
            remove_full_rows(game);
        }
    } else if (wee_pressed(WEE_B) && !game->has_swapped) {
        swap_with_held(game);
    } else {
        steer(game, slide);
        if (wee_pressed(WEE_UP)) {
            hard_drop(game);
        } else {
            fall(game);
        }
    }
    wee_remember(game->mode, wee_max(wee_recall(game->mode), wee_score()));
}

static bool update_title(void *state) {
    stack_state *game = state;
    return wee_choose(&game->mode, STACK_MODES);
}

static void report(const void *state, wee_stat *stats) {
    const stack_state *game = state;
    stats[0] = (wee_stat){.name = "level", .values = {game->level}};
    stats[1] = (wee_stat){.name = "lines", .values = {game->lines}};
}

const wee_game wee_stack = {
    .name = "stack",
    .title = "STACK",
    .state_size = WEE_STATE(stack_state),
    .start = start,
    .update = update,
    .draw = wee_stack_draw,
    .draw_title = wee_stack_draw_title,
    .idle = idle,
    .autopilot = wee_stack_autopilot,
    .report = report,
    .icon = &icon_sprite,
    .result_delay = WEE_MS(1000),
    .needs = WEE_DPAD | WEE_A | WEE_B,
    .update_title = update_title,
    .score_memories = STACK_MODES,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Fill whole lines. A turns, up drops and B holds.",
};
