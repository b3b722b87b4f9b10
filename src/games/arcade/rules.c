/* The course of a game: from level to level, and from life to life. */
#include <string.h>

#include "arcade.h"
#include "art/art.h"
#include "sounds.h"

enum {
    START_LIVES = 3,
    POINTS_PER_LIFE = 10000,
    EXTRA_LIFE = 'l', /* that bonus's symbol */
    CLEARING_POINTS = 500,
    CHOICE_GUARD_TICKS = WEE_MS(400),
    INTRO_TICKS = WEE_MS(1200),
    SERVE_TICKS = WEE_MS(700),
    MISS_TICKS = WEE_MS(600),
    CLEARED_TICKS = WEE_MS(1000),
    FIREWORK_PERIOD = WEE_MS(200),
};

static void enter(arcade_state *game, arcade_stage stage) {
    game->stage = stage;
    game->stage_ticks = 0;
}

/* Returns the nearest number that the set has. It searches from the start each time, as a place in
 * the text would make the state, and so its hash, depend on how the file was saved. */
static int find_level(int number, arcade_level *level) {
    size_t size;
    const char *set = wee_level_set(&size);
    return wee_level_find(wee_level_set_or_own(set, size), wee_max(number, 1), level);
}

static void set_up_level(arcade_state *game, int number, const arcade_level *level) {
    game->level = number;
    game->ticks_without_progress = 0;
    memcpy(game->title, level->title, sizeof game->title);
    wee_arcade_build_wall(game, level);
}

static void go_to_level(arcade_state *game, int number) {
    arcade_level level;
    set_up_level(game, find_level(number, &level), &level);
}

static void start(void *state) {
    arcade_state *game = state;
    game->court = wee_arcade_court();
    game->paddle = wee_paddle_centered(&game->court);
    game->lives = START_LIVES;
    game->next_life_score = POINTS_PER_LIFE;
    int asked = wee_first_level();
    go_to_level(game, asked ? asked : wee_recall(ARCADE_MEMORY_FURTHEST));
    enter(game, !asked && game->level > 1 ? STAGE_CHOICE : STAGE_INTRO);
}

/* A question is answered alike with one button or two: a press switches the answer, and waiting
 * accepts it. So a stray press can be taken back, and one left over from play does not count. */
static bool answer_is_switched(arcade_state *game) {
    if (!wee_pressed(WEE_ANY) || game->stage_ticks < CHOICE_GUARD_TICKS) {
        return false;
    }
    game->stage_ticks = CHOICE_GUARD_TICKS;
    return true;
}

static void ask_where_to_start(arcade_state *game) {
    if (answer_is_switched(game)) {
        go_to_level(game, game->level > 1 ? 1 : wee_recall(ARCADE_MEMORY_FURTHEST));
    } else if (game->stage_ticks >= ARCADE_CHOICE_TICKS) {
        enter(game, STAGE_INTRO);
    }
}

static void next_level(arcade_state *game) {
    arcade_level level;
    int number = find_level(game->level + 1, &level);
    if (number == game->level) {
        wee_finish(game->stage == STAGE_CLEARED ? WEE_WON : WEE_OVER);
        return;
    }
    set_up_level(game, number, &level);
    wee_remember(ARCADE_MEMORY_FURTHEST, wee_max(wee_recall(ARCADE_MEMORY_FURTHEST), game->level));
    enter(game, STAGE_INTRO);
}

static void end_rally(arcade_state *game, arcade_stage stage) {
    wee_arcade_clear_bonuses(game);
    game->ball_count = 0;
    game->broken = 0;
    enter(game, stage);
}

static void lose_life(arcade_state *game) {
    game->lives--;
    arcade_play(SOUND_LOST_BALL);
    arcade_shake(game, ARCADE_EVERY_ROW);
    wee_sparks_throw(&game->sparks, wee_floor(game->balls[0].flight.x), game->court.paddle_top,
                     WEE_RED, ARCADE_BURST_SPARKS);
    end_rally(game, STAGE_MISS);
}

static void offer_to_move_on(arcade_state *game) {
    if (answer_is_switched(game)) {
        game->moving_on = !game->moving_on;
    } else if (game->stage_ticks >= ARCADE_CHOICE_TICKS && game->moving_on) {
        next_level(game);
    } else if (game->stage_ticks >= ARCADE_CHOICE_TICKS) {
        enter(game, STAGE_SERVE);
    }
}

static void rally(arcade_state *game) {
    wee_arcade_update_bonuses(game);
    wee_arcade_move_balls(game);
    wee_arcade_tend_wall(game);
    if (game->bricks_left == 0) {
        game->levels_cleared++;
        wee_add_score(CLEARING_POINTS);
        arcade_play(SOUND_LEVEL_COMPLETE);
        end_rally(game, STAGE_CLEARED);
    } else if (game->ball_count == 0) {
        lose_life(game);
    } else if (++game->ticks_without_progress % ARCADE_OFFER_TICKS == 0) {
        game->moving_on = false;
        end_rally(game, STAGE_OFFER);
    }
}

static void celebrate(arcade_state *game) {
    const wee_court *court = &game->court;
    if (game->stage_ticks % FIREWORK_PERIOD == 1) {
        int x = wee_random(court->left, court->right);
        int y = wee_random(court->top, court->paddle_top / 2);
        wee_sparks_throw(&game->sparks, x, y, wee_random(WEE_RED, WEE_PINK), ARCADE_BURST_SPARKS);
    }
    if (game->stage_ticks >= CLEARED_TICKS) {
        next_level(game);
    }
}

static void run_stage(arcade_state *game) {
    switch ((arcade_stage)game->stage) {
    case STAGE_CHOICE:
        ask_where_to_start(game);
        break;
    case STAGE_INTRO:
        wee_rest();
        if (game->stage_ticks >= INTRO_TICKS) {
            enter(game, STAGE_SERVE);
        }
        break;
    case STAGE_SERVE:
        wee_arcade_hold_serve(game);
        if (game->stage_ticks >= SERVE_TICKS) {
            enter(game, STAGE_RALLY);
        }
        break;
    case STAGE_RALLY:
        rally(game);
        break;
    case STAGE_MISS:
        if (game->stage_ticks >= MISS_TICKS && game->lives == 0) {
            wee_finish(WEE_OVER);
        } else if (game->stage_ticks >= MISS_TICKS) {
            enter(game, STAGE_SERVE);
        }
        break;
    case STAGE_OFFER:
        offer_to_move_on(game);
        break;
    case STAGE_CLEARED:
        celebrate(game);
        break;
    }
}

static void idle(void *state) {
    arcade_state *game = state;
    wee_sparks_update(&game->sparks);
    game->shake_ticks = wee_max(game->shake_ticks - 1, 0);
}

static void update(void *state) {
    arcade_state *game = state;
    idle(game);
    bool asking = game->stage == STAGE_CHOICE || game->stage == STAGE_OFFER;
    if (!asking && !arcade_has(game, EFFECT_FROZEN)) {
        wee_paddle_steer(&game->paddle, &game->court);
    }
    game->stage_ticks++;
    run_stage(game);
    if (wee_score() >= game->next_life_score) {
        game->next_life_score += POINTS_PER_LIFE;
        wee_arcade_award(game, EXTRA_LIFE);
    }
}

static void report(const void *state, wee_stat *stats) {
    const arcade_state *game = state;
    stats[0] = (wee_stat){"level", .values = {game->level}};
    stats[1] = (wee_stat){"lives", .values = {game->lives}};
    stats[2] = (wee_stat){"cleared", .values = {game->levels_cleared}};
}

static const char title_tune[] =
    "Neon:d=16,o=5,b=112:a4,e,a,c6,8e6,c6,a,f4,c,f,a,8c6,a,f,g4,d,g,b,8d6,b,g,e4,b4,e,g#,8b,d6,b,"
    "8c6,8e6,8a6,g6,e6,8f6,8e6,8d6,b,g#,2a,2p";

const wee_game wee_arcade = {
    .name = "arcade",
    .title = "ARCADE",
    .state_size = WEE_STATE(arcade_state),
    .start = start,
    .update = update,
    .idle = idle,
    .draw = wee_arcade_draw,
    .draw_title = wee_arcade_draw_title,
    .autopilot = wee_arcade_autopilot,
    .report = report,
    .check_levels = wee_level_check_set,
    .draw_level = wee_arcade_draw_level,
    .icon = &icon_sprite,
    .restart_with_both = true,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Clear each wall, and catch the good drops.",
};
