/* The three bosses. Each grows fiercer once it has lost half of its health. */
#include "art/art.h"
#include "comet.h"

/* Fires `count` sparks, `apart` degrees from each other, round the angle `degrees`. */
static void fire_fan(comet_state *game, int count, int apart, int degrees, bool is_aimed) {
    for (int i = 0; i < count; i++) {
        wee_comet_fire(game, &game->boss.at, degrees + (2 * i - count + 1) * apart / 2, is_aimed);
    }
    wee_tone(175, 25);
}

/* It scuttles from side to side, and spits at the ship. */
static void be_crab(comet_state *game, int age, bool is_fierce) {
    if (age % WEE_MS(is_fierce ? 1000 : 1300) == 0) {
        fire_fan(game, is_fierce ? 3 : 2, 20, 0, true);
    }
}

/* It lays down curtains with gaps, and calls for help. */
static void be_eye(comet_state *game, int age, bool is_fierce) {
    if (age % WEE_MS(1100) == 0) {
        fire_fan(game, 5 + age / WEE_MS(1100) % 2, 20, 0, false);
    }
    if (age % WEE_MS(is_fierce ? 2200 : 4400) == WEE_MS(500)) {
        wee_comet_add_foe(game, OBJECT_DIVER, game->boss.at.x, game->boss.at.y, 0);
    }
}

/* It sweeps a stream to and fro, and sheds rocks. */
static void be_comet(comet_state *game, int age, bool is_fierce) {
    if (age % WEE_MS(260) == 0) {
        fire_fan(game, 1, 0, wee_floor(wee_sin(age) * 40), false);
    }
    if (is_fierce && age % WEE_MS(1500) == 0) {
        fire_fan(game, 3, 24, 0, true);
    }
    if (age % WEE_MS(3500) == 0) {
        wee_comet_add_foe(game, OBJECT_ROCK, game->boss.at.x, game->boss.at.y, 0);
    }
}

static const struct boss {
    const char *name;
    int health;
    int sway; /* percent of the room that it has */
    void (*act)(comet_state *game, int age, bool is_fierce);
} bosses[COMET_STAGES] = {
    {"THE CRAB", 130, 90, be_crab},
    {"THE EYE", 220, 45, be_eye},
    {"THE COMET", 320, 70, be_comet},
};

int wee_comet_boss_health(int stage) {
    return bosses[stage].health;
}

const char *wee_comet_boss_name(int stage) {
    return bosses[stage].name;
}

void wee_comet_fly_boss(comet_state *game) {
    const struct boss *about = &bosses[game->stage];
    comet_foe *boss = &game->boss;
    int room = (wee_width() / 2 - COMET_BOSS_ACROSS) * about->sway / 100;
    wee_fixed station = WEE_FIXED(wee_height() / 5 - (wee_height() < 64 ? 4 : 0));
    boss->age++;
    boss->flash = wee_max(boss->flash - 1, 0);
    boss->at.x = WEE_FIXED(wee_width()) / 2 + wee_sin(boss->age * 2 / 5 % 360) * room;
    boss->at.y = wee_min(boss->at.y + WEE_ONE / 5, station);
    if (boss->at.y == station) {
        about->act(game, boss->age, boss->health < about->health / 2);
    }
}
