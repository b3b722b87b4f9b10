/* Snake's rules. */
#include "snake.h"

#include <string.h>

#include "art/art.h"

enum {
    LIVES = 3,
    FIRST_LENGTH = 3,
    APPLES_A_BERRY = 4,
    APPLE_POINTS = 10,
    BERRY_POINTS = 50,
    GARDEN_POINTS = 100,
    READY_TICKS = WEE_MS(1200),
    BREAK_TICKS = WEE_MS(1400),
};

static const char title_tune[] = "Snake:d=8,o=5,b=126:e,f,4g#,a,g#,f,e,4f,16g#,16f,e,d,4e,p,"
                                 "a,b,4c6,b,a,g#,f,16g#,16a,g#,f,d,2e,2p";

static const wee_sound apple_sound = {1, {{988, 30}, {1319, 50}}};
static const wee_sound berry_sound = {2, {{1319, 40}, {1661, 40}, {1976, 40}, {2637, 90}}};
static const wee_sound bump_sound = {3, {{220, 70}, {165, 70}, {110, 220}}};
static const wee_sound full_sound = {
    3, {{659, 90}, {831, 90}, {988, 90}, {1319, 140}, {988, 70}, {1319, 260}}};

static void enter(snake_state *game, snake_stage stage) {
    game->stage = stage;
    game->stage_ticks = 0;
}

static void hatch(snake_state *game) {
    for (int i = 0; i <= FIRST_LENGTH; i++) {
        game->body[i] = (snake_cell){(int8_t)(FIRST_LENGTH - i), (int8_t)(game->rows / 2)};
    }
    game->length = FIRST_LENGTH;
    game->way = SNAKE_EAST;
    game->growth = game->turn_count = game->berry_ticks = 0;
    game->progress = WEE_ONE - 1;
    game->swallowed = SNAKE_LENGTH_MAX;
    game->apple = wee_snake_place_for_food(game);
    enter(game, SNAKE_READY);
}

static void enter_garden(snake_state *game, int garden) {
    game->garden = garden;
    game->apples_to_go = 7 + garden;
    wee_snake_lay_rocks(game);
    hatch(game);
}

static void start(void *state) {
    snake_state *game = state;
    wee_snake_fit_screen(game);
    game->lives = LIVES;
    game->dial = -1;
    enter_garden(game, wee_clamp(wee_first_level(), 1, SNAKE_GARDENS));
}

static void eat_apple(snake_state *game) {
    game->growth += game->columns * game->rows < 250 ? 1 : 3;
    game->swallowed = 0;
    wee_add_score(APPLE_POINTS * game->garden);
    wee_play(&apple_sound);
    if (--game->apples_to_go == 0) {
        wee_add_score(GARDEN_POINTS * game->lives);
        wee_play(&full_sound);
        enter(game, SNAKE_FULL);
        return;
    }
    game->apple = wee_snake_place_for_food(game);
    if (game->apples_to_go % APPLES_A_BERRY == 0) {
        game->berry = wee_snake_place_for_food(game);
        game->berry_ticks = SNAKE_BERRY_TICKS;
    }
}

static void advance(snake_state *game, snake_cell head) {
    memmove(game->body + 1, game->body, sizeof game->body - sizeof *game->body);
    game->body[0] = head;
    game->swallowed++;
    if (game->growth > 0) {
        game->growth--;
        game->length++;
        game->body[game->length] = game->body[game->length - 1]; /* the tail stays put */
    }
    if (snake_same(head, game->apple)) {
        eat_apple(game);
    } else if (game->berry_ticks > 0 && snake_same(head, game->berry)) {
        game->berry_ticks = 0;
        wee_add_score(BERRY_POINTS * game->garden);
        wee_play(&berry_sound);
    }
}

static void take_turn(snake_state *game) {
    if (game->turn_count > 0) {
        game->way = game->turns[0];
        game->turns[0] = game->turns[1];
        game->turn_count--;
    }
}

/* Before something solid the snake hesitates for half a step, so a late turn still saves it. */
static void crawl(snake_state *game) {
    int cells_in_ten_seconds = (wee_fast_pace() ? 80 : 50) + 6 * game->garden;
    game->progress += WEE_RATIO(cells_in_ten_seconds, 10 * WEE_TICK_HZ);
    game->berry_ticks = wee_max(game->berry_ticks - 1, 0);
    if (game->progress < WEE_ONE) {
        return;
    }
    take_turn(game);
    const snake_grid open = wee_snake_open_cells(game);
    snake_cell head = snake_step(game->body[0], game->way);
    if (snake_grid_has(&open, head)) {
        game->progress = 0;
        advance(game, head);
    } else if (game->progress >= WEE_RATIO(3, 2)) {
        game->lives--;
        wee_play(&bump_sound);
        enter(game, SNAKE_DAZED);
    }
}

static void move_on(snake_state *game) {
    if (game->lives == 0) {
        wee_finish(WEE_OVER);
    } else if (game->stage == SNAKE_DAZED) {
        hatch(game);
    } else if (game->garden == SNAKE_GARDENS) {
        wee_finish(WEE_WON);
    } else {
        enter_garden(game, game->garden + 1);
    }
}

static void update(void *state) {
    snake_state *game = state;
    game->stage_ticks++;
    if (game->stage == SNAKE_CRAWLING) {
        wee_snake_steer(game);
        crawl(game);
        return;
    }
    wee_rest();
    game->progress = wee_min(game->progress + WEE_ONE / 16, WEE_ONE);
    if (game->stage == SNAKE_READY && game->stage_ticks >= READY_TICKS) {
        enter(game, SNAKE_CRAWLING);
    } else if (game->stage_ticks >= BREAK_TICKS) {
        move_on(game);
    }
}

static void report(const void *state, wee_stat *stats) {
    const snake_state *game = state;
    stats[0] = (wee_stat){.name = "level", .values = {game->garden}};
    stats[1] = (wee_stat){.name = "lives", .values = {game->lives}};
}

const wee_game wee_snake = {
    .name = "snake",
    .title = "SNAKE",
    .state_size = WEE_STATE(snake_state),
    .start = start,
    .update = update,
    .draw = wee_snake_draw,
    .draw_title = wee_snake_draw_title,
    .autopilot = wee_snake_autopilot,
    .report = report,
    .icon = &icon_sprite,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Eat the apples. Mind the hedge, the rocks and your tail.",
};
