/* Burrow's course: from level to level, and what comes of all that the mole meets. */
#include "burrow.h"

#include <string.h>

#include "art/art.h"

enum {
    MOLE_WIDTH = 6,
    MOLE_HEIGHT = 7,
    ARMS_REACH = 16,
    GEM_POINTS = 10,
    CREATURE_POINTS = 20,
    LEVEL_POINTS = 200,
    ACORN_POINTS = 500,
    HOME_TICKS = WEE_MS(12000),
};

static const char title_tune[] = "Burrow:d=8,o=5,b=120:g,4c6,d6,4e6,g6,4e6,d6,4c6,a,4g,a,4c6,e6,"
                                 "4.d6,4p,g,4c6,d6,4e6,g6,4a6,g6,4e6,c6,4d6,e6,4d6,b,2c6,2p";
static const char home_tune[] = "Home:d=4,o=5,b=96,l=1:e,g,c6,8b,8a,g,e,2g,f,a,d6,8c6,8b,c6,e6,2c6";
static const char *const tunes[BURROW_LOOKS] = {
    "Meadow:d=8,o=5,b=138:c,e,g,p,a,g,e,p,f,a,c6,a,4g,4p,f,a,g,f,e,g,e,c,d,e,f,d,4g,4p,"
    "c,e,g,p,c6,b,a,p,a,c6,f6,c6,4e6,4p,d6,c6,b,a,g,e,f,a,g,f,e,d,4c,4p,1p",
    "Mine:d=8,o=4,b=112:a,p,e5,p,c5,d5,e5,p,g,p,d5,p,b,c5,d5,p,f,p,c5,p,a,b,c5,f5,4e5,4b,4g#,4p,"
    "a,p,e5,p,a5,g5,e5,p,f5,p,d5,p,g5,f5,d5,p,e5,c5,a,c5,d5,b,g#,b,2a,1p",
    "Deep:d=8,o=4,b=152:e,e,b,e,c5,e,b,a,g,g,d5,g,e5,g,d5,b,c5,c5,g5,c5,f#5,c5,e5,c5,4d#5,4b,4f#5,4p,"
    "e5,p,g5,e5,b5,p,a5,g5,f#5,p,d5,f#5,4a5,4p,g5,f#5,e5,c5,d#5,f#5,b,d#5,2e5,1p",
};

static const wee_sound jump_sound = {0, {{392, 15}, {523, 15}, {698, 25}}};
static const wee_sound spring_sound = {1, {{262, 25}, {392, 25}, {587, 25}, {880, 25}, {1319, 40}}};
static const wee_sound dig_sound = {0, {{147, 20}, {110, 20}}};
static const wee_sound gem_sound = {1, {{1976, 25}, {2637, 50}}};
static const wee_sound stomp_sound = {1, {{659, 20}, {330, 20}, {988, 40}}};
static const wee_sound lantern_sound = {2, {{784, 60}, {1047, 60}, {1568, 120}}};
static const wee_sound prize_sound = {
    2, {{1047, 70}, {1319, 70}, {1568, 70}, {2093, 70}, {1568, 70}, {2093, 220}}};
static const wee_sound faint_sound = {3, {{698, 50}, {523, 50}, {349, 60}, {175, 160}}};

static void enter(burrow_state *game, burrow_scene scene) {
    game->scene = scene;
    game->scene_ticks = 0;
}

static void add_puff(burrow_state *game, wee_box at, bool is_sparkle) {
    memmove(game->puffs + 1, game->puffs, sizeof game->puffs - sizeof *game->puffs);
    game->puffs[0] = (burrow_puff){(int16_t)(at.x + at.width / 2), (int16_t)(at.y + at.height / 2),
                                   BURROW_PUFF_TICKS, is_sparkle};
}

/* Creatures come back with the mole. What it has taken stays taken. */
static void wake_at_lantern(burrow_state *game) {
    const wee_map *map = wee_burrow_map(game->level);
    const wee_object *lantern = &map->objects[game->lantern];
    wee_box box = {lantern->x + 1, lantern->y + lantern->height - MOLE_HEIGHT, MOLE_WIDTH,
                   MOLE_HEIGHT};
    game->mole =
        (burrow_mole){.body.box = box, .facing = 1, .riding = -1, .reached = game->lantern};
    for (int thing = 0; thing < map->object_count; thing++) {
        int type = map->objects[thing].type;
        if (type != OBJECT_KEY && type != OBJECT_ACORN) {
            game->spent_at[thing] = 0;
        }
    }
    game->camera_x = WEE_FIXED(box.x);
    game->camera_y = WEE_FIXED(box.y);
}

static void arrive(burrow_state *game, int level) {
    game->level = level;
    game->clock = 1;
    game->lantern = game->gems = game->found_at = 0;
    game->changes.count = 0;
    memset(game->spent_at, 0, sizeof game->spent_at);
    wake_at_lantern(game);
    enter(game, BURROW_ARRIVING);
}

static int furthest_level(void) {
    return wee_clamp(wee_recall(BURROW_MEMORY_FURTHEST), 0, BURROW_LEVELS - 1);
}

static void start(void *state) {
    int asked = wee_min(wee_first_level(), BURROW_LEVELS);
    arrive(state, asked > 0 ? asked - 1 : furthest_level());
}

static bool update_title(void *state) {
    burrow_state *game = state;
    int step = wee_pressed(WEE_RIGHT) - wee_pressed(WEE_LEFT);
    int levels = wee_max(furthest_level(), game->level) + 1;
    arrive(game, (game->level + step + levels) % levels);
    return wee_pressed(WEE_A);
}

static void take(burrow_state *game, int thing) {
    add_puff(game, wee_burrow_place(game, thing, game->clock), true);
    game->spent_at[thing] = game->found_at = game->clock;
}

static void meet(burrow_state *game, int thing) {
    const wee_map *map = wee_burrow_map(game->level);
    wee_box everywhere = {0, 0, map->columns * map->cell_width, map->rows * map->cell_height};
    switch (map->objects[thing].type) {
    case OBJECT_BEETLE:
    case OBJECT_BAT:
        take(game, thing);
        wee_add_score(CREATURE_POINTS);
        wee_play(&stomp_sound);
        break;
    case OBJECT_ACORN:
        take(game, thing);
        wee_remember(BURROW_MEMORY_ACORNS, wee_recall(BURROW_MEMORY_ACORNS) | 1 << game->level);
        wee_add_score(ACORN_POINTS);
        wee_play(&prize_sound);
        break;
    case OBJECT_KEY:
        take(game, thing);
        wee_replace_tiles(map, &game->changes, everywhere, KIND_GATE, 0);
        wee_play(&prize_sound);
        break;
    case OBJECT_CRUMBLE:
        if (!game->spent_at[thing] || game->clock - game->spent_at[thing] > WEE_TICK_HZ) {
            game->spent_at[thing] = game->clock;
            wee_play(&dig_sound);
        }
        break;
    case OBJECT_LANTERN:
        if (thing > game->lantern) {
            game->lantern = thing;
            wee_play(&lantern_sound);
        }
        break;
    case OBJECT_DOOR:
        wee_remember(BURROW_MEMORY_FURTHEST, wee_max(furthest_level(), game->level + 1));
        wee_add_score(LEVEL_POINTS);
        wee_play(&prize_sound);
        enter(game, BURROW_LEAVING);
        break;
    default:
        break;
    }
}

static void change_tiles(burrow_state *game, unsigned events) {
    const wee_map *map = wee_burrow_map(game->level);
    const burrow_mole *mole = &game->mole;
    wee_box box = mole->body.box;
    if (mole->body.touched & KIND_GEM) {
        int gems = wee_replace_tiles(map, &game->changes, box, KIND_GEM, 0);
        game->gems += gems;
        game->found_at = game->clock;
        wee_add_score(GEM_POINTS * gems);
        wee_play(&gem_sound);
        add_puff(game, box, true);
    }
    if (mole->body.touched & KIND_SHAM) { /* a false wall, which hides a way through */
        wee_box around = {box.x - 40, box.y - 16, 80 + box.width, 32 + box.height};
        wee_replace_tiles(map, &game->changes, around, KIND_SHAM, 0);
        wee_play(&lantern_sound);
    }
    if (events & BURROW_DUG) {
        box.x += mole->held & WEE_DOWN ? 0 : mole->facing * MOLE_WIDTH;
        box.y += mole->held & WEE_DOWN ? MOLE_HEIGHT : 0;
        wee_replace_tiles(map, &game->changes, box, KIND_SOFT, 0);
        wee_play(&dig_sound);
        add_puff(game, box, false);
    }
}

static void play(burrow_state *game) {
    static const wee_buttons used[] = {WEE_LEFT, WEE_RIGHT, WEE_DOWN, WEE_A};
    wee_buttons held = 0;
    for (size_t i = 0; i < sizeof used / sizeof *used; i++) {
        held |= wee_held(used[i]) ? used[i] : 0;
    }
    const burrow_view view = wee_burrow_look_around(game, ARMS_REACH);
    burrow_step step = wee_burrow_step(&view, &game->mole, held, ++game->clock);
    wee_box feet = {game->mole.body.box.x, game->mole.body.box.y + MOLE_HEIGHT - 1, MOLE_WIDTH, 0};
    change_tiles(game, step.events);
    if (step.events & (BURROW_SPRANG | BURROW_JUMPED)) {
        wee_play(step.events & BURROW_SPRANG ? &spring_sound : &jump_sound);
    }
    if (step.events & (BURROW_LANDED | BURROW_SPRANG)) {
        add_puff(game, feet, false);
    }
    if (step.events & BURROW_HURT) {
        game->faints++;
        wee_play(&faint_sound);
        enter(game, BURROW_FAINTING);
    } else if (step.met >= 0) {
        meet(game, step.met);
    }
}

/* It keeps level during a jump, unless the mole would leave the middle half of the screen. */
static void follow_with_camera(burrow_state *game) {
    const burrow_mole *mole = &game->mole;
    wee_fixed x = WEE_FIXED(mole->body.box.x), y = WEE_FIXED(mole->body.box.y);
    wee_fixed slack = WEE_FIXED(wee_height()) / 4;
    game->camera_x = wee_clamp(game->camera_x, x, x + WEE_FIXED(wee_width() / 6));
    if (mole->grace > 0) {
        game->camera_y += wee_clamp(y - game->camera_y, -WEE_ONE / 2, WEE_ONE / 2);
    }
    game->camera_y = wee_clamp(game->camera_y, y - slack / 2, y + slack * 2 - WEE_FIXED(4));
}

static void move_on(burrow_state *game) {
    if (game->scene == BURROW_FAINTING && game->scene_ticks >= BURROW_FAINT_TICKS) {
        wake_at_lantern(game);
        enter(game, BURROW_PLAYING);
    } else if (game->scene == BURROW_HOME && game->scene_ticks >= HOME_TICKS) {
        wee_finish(WEE_WON);
    } else if (game->scene == BURROW_ARRIVING && game->scene_ticks >= BURROW_SCENE_TICKS) {
        enter(game, BURROW_PLAYING);
    } else if (game->scene == BURROW_LEAVING && game->scene_ticks >= BURROW_SCENE_TICKS) {
        if (game->level + 1 < BURROW_LEVELS) {
            arrive(game, game->level + 1);
        } else {
            enter(game, BURROW_HOME);
        }
    }
}

static void update(void *state) {
    burrow_state *game = state;
    game->scene_ticks++;
    for (int i = 0; i < BURROW_PUFFS; i++) {
        game->puffs[i].ticks = (int16_t)wee_max(game->puffs[i].ticks - 1, 0);
    }
    bool is_between = game->scene == BURROW_ARRIVING || game->scene == BURROW_LEAVING;
    const char *tune =
        game->scene == BURROW_HOME ? home_tune : tunes[game->level / BURROW_LEVELS_A_LOOK];
    wee_music(is_between ? NULL : tune);
    if (game->scene == BURROW_PLAYING) {
        play(game);
        follow_with_camera(game);
    } else {
        wee_rest();
        move_on(game);
    }
}

static void report(const void *state, wee_stat *stats) {
    const burrow_state *game = state;
    stats[0] = (wee_stat){.name = "level", .values = {game->level + 1}};
    stats[1] = (wee_stat){.name = "faints", .values = {game->faints}};
}

const wee_game wee_burrow = {
    .name = "burrow",
    .title = "BURROW",
    .state_size = WEE_STATE(burrow_state),
    .start = start,
    .update = update,
    .draw = wee_burrow_draw,
    .draw_title = wee_burrow_draw_title,
    .autopilot = wee_burrow_autopilot,
    .report = report,
    .icon = &icon_sprite,
    .background = BURROW_SKY,
    .needs = WEE_DPAD | WEE_A,
    .update_title = update_title,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Run home. A jumps, and down digs.",
};
