/* Comet's rules: the ship, what hits what, and the course from stage to stage. */
#include "comet.h"

#include <string.h>

#include "art/art.h"

enum {
    LIVES = 3,
    LIVES_MAX = 5,
    EDGE = WEE_FIXED(5),
    SHOT_SPEED = WEE_FIXED(2),
    SHOT_SPREAD = WEE_RATIO(30, 100),
    GIFT_SPEED = WEE_RATIO(35, 100),
    GIFT_REACH = 8,
    POINTER_HASTE = 4, /* how much faster than the buttons a dial or finger can move the ship */
    SAFE_TICKS = WEE_MS(2000),
    FLASH_TICKS = WEE_MS(35),
    BOMB_HARM = 12,
    GIFT_POINTS = 100,
    BOSS_POINTS = 2000,
};

static const char title_tune[] = "Comet:d=8,o=5,b=132:4c,4g,4.c6,a#,g#,g,g#,a#,2g,4f,4g#,4.d#6,d6,"
                                 "c6,b,c6,d6,2c6,2p";
static const char flight_tune[] =
    "Flight:d=16,o=5,b=126:8c,p,c,g,p,c,p,8a#,8g,8f,d#,f,8g#4,p,g#4,d#,p,g#4,p,8g,8d#,8d,c,d,"
    "8a#4,p,a#4,f,p,a#4,p,8g#,8f,8d#,d,d#,8g4,p,g4,d,p,g,p,8b,8g,8f,8d,"
    "4c6,8g,8c6,4d#6,8d6,8c6,4g#,8d#,8g#,4c6,8a#,8g#,4a#,8f,8a#,4d6,8c6,8a#,4b,4d6,4g6,4p";
static const char boss_tune[] = "Boss:d=16,o=4,b=144:c,c,c5,c,c#,c#,c#5,c#,c,c,c5,c,f#,g,f#,d#,"
                                "c,c,c5,c,c#,c#,c#5,c#,g5,f#5,d#5,c#5,c5,a#,g,f#";

static const wee_sound hit_sound = {0, {{1480, 8}}};
static const wee_sound burst_sound = {1, {{392, 15}, {196, 15}, {294, 15}, {131, 30}}};
static const wee_sound gift_sound = {2, {{784, 40}, {1047, 40}, {1319, 40}, {2093, 80}}};
static const wee_sound alarm_sound = {
    2, {{880, 200}, {622, 200}, {880, 200}, {622, 200}, {880, 200}, {622, 200}}};
static const wee_sound wreck_sound = {3, {{330, 50}, {147, 50}, {247, 50}, {110, 260}}};

static void enter(comet_state *game, comet_scene scene) {
    game->scene = scene;
    game->scene_ticks = 0;
}

static void start(void *state) {
    comet_state *game = state;
    game->stage = wee_clamp(wee_first_level(), 1, COMET_STAGES) - 1;
    game->power = game->stage;
    game->x = WEE_FIXED(wee_width()) / 2;
    game->lives = LIVES;
}

/* With one button and no dial or finger, the ship keeps moving, and a press turns it round. */
static void steer(comet_state *game) {
    const wee_fixed speed = comet_across(COMET_SHIP_SPEED);
    const wee_fixed right = WEE_FIXED(wee_width()) - EDGE;
    wee_fixed step;
    int x;
    if (wee_pointer(&x, NULL)) {
        game->has_pointed = true;
        step = wee_clamp(WEE_FIXED(x) - game->x, -POINTER_HASTE * speed, POINTER_HASTE * speed);
    } else if (wee_button_count() == 2 || game->has_pointed) {
        step = (wee_held(WEE_RIGHT) - wee_held(WEE_LEFT)) * speed;
    } else {
        bool turns = wee_pressed(WEE_A) || game->x == (game->way < 0 ? EDGE : right);
        int way = game->way < 0 ? -1 : 1;
        step = (turns ? -way : way) * speed * 2 / 3;
    }
    game->way = (step > 0) - (step < 0);
    game->x = wee_clamp(game->x + step, EDGE, right);
}

/* Each step of power adds a barrel, and the last quickens them all. */
static void shoot(comet_state *game) {
    int barrels = wee_min(game->power + 1, 3);
    if (--game->reload > 0) {
        return;
    }
    game->reload = game->power == COMET_POWER_MAX ? WEE_MS(150) : WEE_MS(200);
    for (int i = 0; i < barrels; i++) {
        int side = 2 * i - barrels + 1; /* 0; or -1 and 1; or -2, 0 and 2 */
        wee_comet_add(game->shots, COMET_SHOTS_MAX,
                      (comet_mote){COMET_PLAIN, game->x + WEE_FIXED(side * 2),
                                   comet_ship_y() - EDGE, side / 2 * SHOT_SPREAD / 2,
                                   -comet_down(SHOT_SPEED)});
    }
}

static void add_blast(comet_state *game, wee_fixed x, wee_fixed y) {
    wee_comet_add(game->blasts, COMET_BLASTS_MAX, (comet_mote){COMET_BLAST_TICKS, x, y, 0, 0});
}

static void harm(comet_state *game, comet_foe *foe, int amount) {
    foe->flash = FLASH_TICKS;
    foe->health -= amount;
    wee_play(foe->health > 0 ? &hit_sound : &burst_sound);
    if (foe->health <= 0 && foe != &game->boss) {
        wee_add_score(wee_comet_breed(foe->at.kind)->points);
        add_blast(game, foe->at.x, foe->at.y);
        wee_comet_add(game->gifts, COMET_GIFTS_MAX,
                      (comet_mote){foe->gift, foe->at.x, foe->at.y, 0, comet_down(GIFT_SPEED)});
        foe->at.kind = 0;
    }
}

static void land_shots(comet_state *game, comet_foe *foe, int across, int down) {
    for (comet_mote *shot = game->shots; foe->at.kind && shot < game->shots + COMET_SHOTS_MAX;
         shot++) {
        if (wee_comet_is_near(shot, foe->at.x, foe->at.y, across, down)) {
            shot->kind = 0;
            harm(game, foe, 1);
        }
    }
}

static void hit_ship(comet_state *game) {
    if (game->safe > 0) {
        return;
    }
    game->safe = SAFE_TICKS;
    wee_play(game->shield ? &burst_sound : &wreck_sound);
    if (game->shield) {
        game->shield = false;
        return;
    }
    add_blast(game, game->x, comet_ship_y());
    game->power = wee_max(game->power - 1, 0);
    if (--game->lives == 0) {
        wee_finish(WEE_OVER);
    }
}

static void take_gift(comet_state *game, int gift) {
    wee_add_score(GIFT_POINTS);
    if (gift == COMET_POWER) {
        game->power = wee_min(game->power + 1, COMET_POWER_MAX);
    } else if (gift == COMET_LIFE) {
        game->lives = wee_min(game->lives + 1, LIVES_MAX);
    } else if (gift == COMET_SHIELD) {
        game->shield = true;
    } else if (gift == COMET_BOMB) {
        memset(game->sparks, 0, sizeof game->sparks);
        for (comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
            if (foe->at.kind) {
                harm(game, foe, BOMB_HARM);
            }
        }
    }
    wee_play(&gift_sound);
}

/* Gifts come first, so that one can save a ship that is hit in the same tick. */
static void collide(comet_state *game) {
    const wee_fixed y = comet_ship_y();
    for (comet_mote *gift = game->gifts; gift < game->gifts + COMET_GIFTS_MAX; gift++) {
        if (wee_comet_is_near(gift, game->x, y, GIFT_REACH, GIFT_REACH)) {
            take_gift(game, gift->kind);
            gift->kind = 0;
        }
    }
    land_shots(game, &game->boss, COMET_BOSS_ACROSS, COMET_BOSS_DOWN);
    for (comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
        int radius = wee_comet_breed(foe->at.kind)->radius;
        land_shots(game, foe, radius + 1, radius);
        if (wee_comet_is_near(&foe->at, game->x, y, radius + 1, radius + 1)) {
            hit_ship(game);
            harm(game, foe, BOMB_HARM);
        }
    }
    for (comet_mote *spark = game->sparks; spark < game->sparks + COMET_SPARKS_MAX; spark++) {
        if (wee_comet_is_near(spark, game->x, y, COMET_SHIP_RADIUS, COMET_SHIP_RADIUS)) {
            spark->kind = 0;
            hit_ship(game);
        }
    }
}

static void fight_boss(comet_state *game) {
    wee_comet_fly_boss(game);
    if (game->boss.health <= 0) {
        game->boss.at.kind = 0;
        memset(game->sparks, 0, sizeof game->sparks);
        memset(game->foes, 0, sizeof game->foes);
        wee_add_score(BOSS_POINTS * (game->stage + 1) + GIFT_POINTS * game->lives);
        enter(game, COMET_CLEAR);
    }
}

static void celebrate(comet_state *game) {
    if (game->scene_ticks < COMET_BANNER_TICKS && game->scene_ticks % WEE_MS(100) == 0) {
        add_blast(game,
                  game->boss.at.x + WEE_FIXED(wee_random(-1, 1) * wee_random(0, COMET_BOSS_ACROSS)),
                  game->boss.at.y + WEE_FIXED(wee_random(-COMET_BOSS_DOWN, COMET_BOSS_DOWN)));
        wee_play(&burst_sound);
    } else if (game->scene_ticks == 2 * COMET_BANNER_TICKS && game->stage + 1 == COMET_STAGES) {
        wee_finish(WEE_WON);
    } else if (game->scene_ticks == 2 * COMET_BANNER_TICKS) {
        game->stage++;
        game->travelled = 0;
        enter(game, COMET_ARRIVING);
    }
}

static void follow_stage(comet_state *game) {
    const wee_map *map = wee_comet_map(game->stage);
    bool banner_is_over = ++game->scene_ticks >= COMET_BANNER_TICKS;
    game->travelled++;
    wee_comet_call_wave(game);
    if (game->scene == COMET_ARRIVING && banner_is_over) {
        game->is_mirrored = wee_random(0, 1);
        enter(game, COMET_WAVES);
    } else if (game->scene == COMET_WAVES &&
               game->travelled / COMET_SCROLL_TICKS > map->rows * map->cell_height) {
        wee_play(&alarm_sound);
        enter(game, COMET_WARNING);
    } else if (game->scene == COMET_WARNING && banner_is_over) {
        game->boss = (comet_foe){{COMET_PLAIN, game->x, -WEE_FIXED(2 * COMET_BOSS_DOWN), 0, 0},
                                 .health = wee_comet_boss_health(game->stage)};
        enter(game, COMET_BOSS);
    } else if (game->scene == COMET_BOSS) {
        fight_boss(game);
    } else if (game->scene == COMET_CLEAR) {
        wee_rest();
        celebrate(game);
    }
}

static void idle(void *state) {
    comet_state *game = state;
    for (comet_mote *blast = game->blasts; blast < game->blasts + COMET_BLASTS_MAX; blast++) {
        blast->kind = wee_max(blast->kind - 1, 0);
    }
}

static void update(void *state) {
    static const char *const tunes[COMET_CLEAR + 1] = {
        [COMET_ARRIVING] = flight_tune, [COMET_WAVES] = flight_tune, [COMET_BOSS] = boss_tune};
    comet_state *game = state;
    wee_music(tunes[game->scene]);
    game->safe = wee_max(game->safe - 1, 0);
    idle(game);
    steer(game);
    if (game->scene != COMET_CLEAR) {
        shoot(game);
    }
    follow_stage(game);
    wee_comet_fly_foes(game);
    wee_comet_move(game->shots, COMET_SHOTS_MAX);
    wee_comet_move(game->sparks, COMET_SPARKS_MAX);
    wee_comet_move(game->gifts, COMET_GIFTS_MAX);
    collide(game);
}

static void report(const void *state, wee_stat *stats) {
    const comet_state *game = state;
    stats[0] = (wee_stat){.name = "level", .values = {game->stage + 1}};
    stats[1] = (wee_stat){.name = "lives", .values = {game->lives}};
}

const wee_game wee_comet = {
    .name = "comet",
    .title = "COMET",
    .state_size = WEE_STATE(comet_state),
    .start = start,
    .update = update,
    .draw = wee_comet_draw,
    .draw_title = wee_comet_draw_title,
    .idle = idle,
    .autopilot = wee_comet_autopilot,
    .report = report,
    .icon = &icon_sprite,
    .restart_with_both = true,
    .result_delay = WEE_MS(900),
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Steer. The ship fires by itself.",
};
