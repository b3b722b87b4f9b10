/* Arcade's picture, all but the bricks. */
#include <stdio.h>

#include "../ball/art.h"
#include "arcade.h"
#include "art/art.h"

enum {
    HEART_WIDTH = 7,
    HEART_HEIGHT = 6,
    LIVES_WIDTH = HEART_WIDTH + 7,
    LINE_PITCH = 8,
    NAME_CLEARANCE = 2,
    LEVEL_TEXT_SIZE = 24,
    WARNING_TICKS = WEE_MS(1500), /* for which the floor blinks before it goes */
    BLINK_TICKS = WEE_MS(125),
};

static const uint8_t worth_colors[] = {
    [BONUS_POINTS] = WEE_YELLOW,
    [BONUS_GOOD] = WEE_CYAN,
    [BONUS_MIXED] = WEE_WHITE,
    [BONUS_BAD] = WEE_RED,
};

static void draw_lives(int x, int y, int lives) {
    static const uint8_t heart[HEART_HEIGHT] = {0x6C, 0xFE, 0xFE, 0x7C, 0x38, 0x10};
    wee_bitmap(x, y + 1, heart, HEART_WIDTH, HEART_HEIGHT, WEE_RED);
    wee_number(x + HEART_WIDTH + 2, y, lives, WEE_WHITE, 0);
}

/* In at most `room` pixels: in small digits if need be, and then in thousands. */
static void draw_score(int x, int y, int room) {
    char text[16];
    int score = wee_score();
    (void)snprintf(text, sizeof text, "%d", score);
    if (wee_text_width(text, 0) <= room) {
        wee_text(x, y, text, WEE_WHITE, 0);
        return;
    }
    for (const char *unit = "KM"; *unit && wee_text_width(text, WEE_SMALL) > room; unit++) {
        score /= 1000;
        (void)snprintf(text, sizeof text, "%d%c", score, *unit);
    }
    wee_text(x, y + 1, text, WEE_WHITE, WEE_SMALL);
}

static void draw_status(const arcade_state *game) {
    char level[LEVEL_TEXT_SIZE];
    (void)snprintf(level, sizeof level, "L%d", (int)game->level);
    if (game->court.panel_left) {
        int x = game->court.panel_left + 1;
        int pitch = wee_min(wee_height() / 3 + 1, 14);
        draw_score(x, 1, wee_width() - x);
        wee_text(x, 2 + pitch, level, WEE_YELLOW, WEE_SMALL);
        draw_lives(x, 1 + 2 * pitch, game->lives);
        if (wee_height() >= 64) {
            wee_draw_sprite((x + wee_width()) / 2, wee_height() - badge_sprite.height,
                            &badge_sprite, 0, WEE_CENTER);
        }
    } else {
        int lives_left = wee_width() - LIVES_WIDTH - 2;
        int level_left = lives_left - 4 - wee_text_width(level, WEE_SMALL);
        draw_score(2, 2, level_left - 5);
        wee_text(level_left, 4, level, WEE_YELLOW, WEE_SMALL);
        draw_lives(lives_left, 2, game->lives);
    }
}

/* Without colour, a bad drop is told by being hollow. */
static void draw_drop(const arcade_drop *drop) {
    const bonus_kind *bonus = wee_arcade_bonus(drop->bonus);
    bool hollow = bonus->worth == BONUS_BAD && !wee_has_color();
    int x = wee_floor(drop->x) - ARCADE_DROP_WIDTH / 2;
    int y = wee_floor(drop->y);
    wee_fill_rect(x - 1, y - 1, ARCADE_DROP_WIDTH + 2, ARCADE_DROP_HEIGHT + 2, WEE_BLACK);
    wee_art_rounded(x, y, ARCADE_DROP_WIDTH, ARCADE_DROP_HEIGHT, worth_colors[bonus->worth]);
    if (hollow) {
        wee_fill_rect(x + 1, y, ARCADE_DROP_WIDTH - 2, ARCADE_DROP_HEIGHT, WEE_BLACK);
    }
    wee_text(x + 3, y + 1, (char[]){bonus->letter, '\0'}, hollow ? WEE_WHITE : WEE_BLACK,
             WEE_SMALL);
}

static void draw_drops_and_shots(const arcade_state *game) {
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        if (game->drops[i].bonus) {
            draw_drop(&game->drops[i]);
        }
    }
    for (int i = 0; i < ARCADE_SHOTS_MAX; i++) {
        if (game->shots[i].x) {
            wee_fill_rect(game->shots[i].x, game->shots[i].y, 1, 4, WEE_YELLOW);
        }
    }
}

static void draw_paddle(const arcade_state *game) {
    const wee_court *court = &game->court;
    const wee_paddle *paddle = &game->paddle;
    int floor_ticks = game->effects[EFFECT_FLOOR];
    if (floor_ticks > WARNING_TICKS || floor_ticks / BLINK_TICKS % 2) {
        int y = wee_min(court->paddle_top + court->paddle_height, wee_height() - 1);
        wee_fill_rect(court->left, y, wee_court_width(court), 1, WEE_CYAN);
    }
    if (arcade_has(game, EFFECT_GHOST)) {
        wee_pixel(wee_floor(paddle->x), court->paddle_top, WEE_GRAY);
        wee_pixel(wee_floor(paddle->x) + paddle->width - 1, court->paddle_top, WEE_GRAY);
        return;
    }
    wee_art_paddle(court, paddle, arcade_has(game, EFFECT_FROZEN) ? WEE_CYAN : WEE_PINK);
    wee_fill_rect(wee_floor(paddle->x) + court->paddle_height + 1, court->paddle_top + 1,
                  paddle->width - 2 * court->paddle_height - 2, court->paddle_height > 2, WEE_NAVY);
    if (arcade_has(game, EFFECT_STICKY)) {
        wee_fill_rect(wee_floor(paddle->x) + 1, court->paddle_top - !wee_has_color(),
                      paddle->width - 2, 1, WEE_GREEN);
    }
    if (arcade_has(game, EFFECT_LASER)) {
        wee_fill_rect(wee_floor(wee_paddle_middle(paddle)) - 1, court->paddle_top - 2, 3, 3,
                      WEE_RED);
    }
}

static wee_color ball_color(const arcade_state *game) {
    if (arcade_has(game, EFFECT_ENERGY)) {
        return WEE_CYAN;
    }
    if (arcade_has(game, EFFECT_EXPLOSIVE)) {
        return WEE_ORANGE;
    }
    if (arcade_has(game, EFFECT_CHAOTIC)) {
        return WEE_PINK;
    }
    return arcade_has(game, EFFECT_WEAK) ? WEE_GRAY : WEE_WHITE;
}

static int middle_of(const wee_court *court) {
    return (court->left + court->right) / 2;
}

/* A line in the gap between the bricks and the paddle, where it hides nothing. It parts round the
 * balls, which would be lost among letters of their own colour. */
static void draw_caught_name(const arcade_state *game) {
    const wee_court *court = &game->court;
    int y = (wee_cell_top(court, court->rows) + court->paddle_top) / 2 - 3;
    if (game->caught_ticks > 0 && game->stage == STAGE_RALLY) {
        const bonus_kind *bonus = wee_arcade_bonus(game->caught);
        wee_text(middle_of(court), y, bonus->name, worth_colors[bonus->worth],
                 WEE_SMALL | WEE_CENTER);
        for (int i = 0; i < game->ball_count; i++) {
            const wee_ball *ball = &game->balls[i].flight;
            int side = court->ball_size + 2 * NAME_CLEARANCE;
            wee_fill_rect(wee_floor(ball->x) - NAME_CLEARANCE, wee_floor(ball->y) - NAME_CLEARANCE,
                          side, side, WEE_BLACK);
        }
    }
}

/* A band across the foot of the court. Returns the top of its last line. */
static int draw_banner(const wee_court *court, const char *heading, const char *detail) {
    int height = 2 * LINE_PITCH + 3;
    int y = wee_min(wee_cell_top(court, court->rows) + 2, court->paddle_top - height - 2);
    wee_fill_rect(court->left, y, wee_court_width(court), height, WEE_NAVY);
    wee_text(middle_of(court), y + 2, heading, WEE_YELLOW, WEE_CENTER);
    char cut[LEVEL_TITLE_SIZE];
    (void)snprintf(cut, sizeof cut, "%.*s", wee_court_width(court) / 4, detail);
    wee_text(middle_of(court), y + 3 + LINE_PITCH, cut, WEE_WHITE, WEE_SMALL | WEE_CENTER);
    return y + height - 1;
}

/* With a bar that shows how soon the answer will be taken. */
static void draw_question(const arcade_state *game, const char *answer, const char *other) {
    const wee_court *court = &game->court;
    int y = draw_banner(court, answer, other);
    wee_fill_rect(court->left, y, wee_court_width(court) * game->stage_ticks / ARCADE_CHOICE_TICKS,
                  1, WEE_CYAN);
}

static void draw_stage_banner(const arcade_state *game) {
    char level[LEVEL_TEXT_SIZE];
    (void)snprintf(level, sizeof level, "LEVEL %d", (int)game->level);
    if (game->stage == STAGE_CHOICE) {
        char other[LEVEL_TITLE_SIZE];
        (void)snprintf(other, sizeof other, "PRESS: LEVEL %d",
                       game->level > 1 ? 1 : wee_recall(ARCADE_MEMORY_FURTHEST));
        draw_question(game, level, other);
    } else if (game->stage == STAGE_OFFER && game->moving_on) {
        draw_question(game, "MOVING ON", "PRESS: STAY");
    } else if (game->stage == STAGE_OFFER) {
        draw_question(game, "STUCK?", "PRESS: MOVE ON");
    } else {
        draw_banner(&game->court, game->stage == STAGE_INTRO ? level : "CLEARED!", game->title);
    }
}

/* In one colour, lines would hide the ball, so only their crossings show. */
static void draw_grid_points(wee_box floor) {
    for (int row = 1; row <= 4; row++) {
        int y = floor.y + floor.height * row * row / 20, pitch = 4 + 3 * row * row / 2;
        for (int x = floor.width / 2 % pitch; x < floor.width; x += pitch) {
            wee_pixel(floor.x + x, y, WEE_WHITE);
        }
    }
}

/* The grid stands still, and starts below the lowest brick that there can be. */
static void draw_court(const arcade_state *game) {
    static const uint8_t tubes[] = {WEE_PINK, WEE_CYAN, WEE_GREEN, WEE_ORANGE, WEE_PURPLE};
    const wee_court *court = &game->court;
    wee_color tube = tubes[(game->level - 1) % (int)sizeof tubes];
    int horizon = wee_cell_top(court, court->rows) + 3;
    wee_art_frame(court, court->wall, court->wall, WEE_NAVY);
    wee_art_frame(court, (court->wall + 1) / 2, 1, tube);
    wee_art_clip(court);
    wee_box floor = {court->left, horizon, wee_court_width(court), wee_height() - horizon};
    if (wee_has_color()) {
        wee_arcade_draw_grid(floor, 0, WEE_NAVY);
    } else {
        draw_grid_points(floor);
    }
}

void wee_arcade_draw(const void *state) {
    const arcade_state *game = state;
    draw_status(game);
    draw_court(game);
    draw_caught_name(game);
    wee_arcade_draw_wall(game);
    wee_sparks_draw(&game->sparks);
    draw_drops_and_shots(game);
    draw_paddle(game);
    for (int i = 0; i < game->ball_count; i++) {
        wee_art_ball(&game->court, &game->balls[i].flight, ball_color(game));
    }
    bool has_banner = game->stage < STAGE_SERVE || game->stage > STAGE_MISS;
    if (has_banner && wee_current_phase() == WEE_PLAY) {
        draw_stage_banner(game);
    }
}
