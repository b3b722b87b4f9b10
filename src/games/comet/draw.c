/* Comet's picture. The scenery creeps, as only changed pixels cost time on the bus. */
#include <stdio.h>

#include "art/art.h"
#include "comet.h"

enum { DEEP = WEE_NAVY, HULL = WEE_SLATE, TRIM = WEE_FOREST }; /* the scenery's colours */
enum { BEAT_TICKS = WEE_MS(130), SPARK_FRAME = 0, SHOT_FRAME = 2, LIFE_FRAME = 3 };

static void set_colors(int stage) {
    static const uint32_t colors[COMET_STAGES][3] = {{0x140C1C, 0x20182C, 0x2C2438},
                                                     {0x080C20, 0x141C38, 0x1C304C},
                                                     {0x10082C, 0x1C1448, 0x282C68}};
    for (int i = 0; i < 3 && wee_has_color(); i++) {
        wee_set_color(DEEP + i, colors[stage][i]);
    }
}

static void draw_at(const comet_mote *mote, const wee_sprite *sheet, int frame) {
    if (mote->kind) {
        wee_draw_sprite(wee_floor(mote->x), wee_floor(mote->y) - sheet->height / 2, sheet, frame,
                        WEE_CENTER);
    }
}

/* Three layers that move at different speeds. The odd multiples only scatter them. */
static void draw_stars(int ticks, bool is_warping) {
    const wee_color colors[] = {WEE_WHITE, WEE_GRAY, wee_has_color() ? WEE_BLUE : WEE_GRAY};
    int count = wee_width() * wee_height() / (wee_has_color() ? 700 : 900);
    for (int i = 0; i < count; i++) {
        int depth = 1 + i % 3, length = is_warping ? 12 / depth : 1;
        int y = (i * 53 + i * i * 7 + ticks * (is_warping ? 8 : 1) / (4 * depth)) % wee_height();
        wee_fill_rect((i * 2 + 1) * wee_width() / (2 * count) + i * 5 % 3, y, 1, length,
                      colors[depth - 1]);
    }
}

static void draw_scenery(const comet_state *game) {
    const wee_map *map = wee_comet_map(game->stage);
    int left = (wee_width() - map->columns * map->cell_width) / 2;
    int length = map->rows * map->cell_height;
    int foot = game->travelled / COMET_SCROLL_TICKS % length;
    wee_draw_map(left, foot - length, map, NULL, 0);
    wee_draw_map(left, foot, map, NULL, 0); /* it goes round, for as long as the boss lasts */
}

static void draw_ship(const comet_state *game, int beat) {
    const comet_mote ship = {COMET_PLAIN, game->x, comet_ship_y(), 0, 0};
    if (game->lives > 0 && game->safe / 8 % 2 == 0) {
        draw_at(&ship, &ship_sprite, 2 * (game->way + 1) + beat);
    }
    if (game->shield) {
        wee_circle(wee_floor(ship.x), wee_floor(ship.y), 8, beat ? WEE_CYAN : WEE_BLUE);
    }
}

static void draw_fight(const comet_state *game) {
    int beat = game->travelled / BEAT_TICKS % 2;
    comet_mote boss = game->boss.at;
    if (game->scene == COMET_CLEAR && game->scene_ticks < COMET_BANNER_TICKS) {
        boss.kind = COMET_PLAIN; /* it is beaten, but stays while it blows up */
    }
    boss.y -= game->boss.flash > 0 ? WEE_ONE : 0;
    draw_at(&boss, &bosses_sprite, 2 * game->stage + game->travelled / (3 * BEAT_TICKS) % 2);
    for (const comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
        draw_at(&foe->at, &foes_sprite,
                wee_comet_breed(foe->at.kind)->frame + foe->age / (2 * BEAT_TICKS) % 2);
        if (foe->flash) {
            draw_at(&foe->at, &blast_sprite, 0);
        }
    }
    for (int i = 0; i < COMET_GIFTS_MAX; i++) {
        draw_at(&game->gifts[i], &gifts_sprite, game->gifts[i].kind - 1);
    }
    for (int i = 0; i < COMET_SHOTS_MAX; i++) {
        draw_at(&game->shots[i], &motes_sprite, SHOT_FRAME);
    }
    draw_ship(game, beat);
    for (const comet_mote *blast = game->blasts; blast < game->blasts + COMET_BLASTS_MAX; blast++) {
        draw_at(blast, &blast_sprite,
                (COMET_BLAST_TICKS - blast->kind) * blast_sprite.frames / COMET_BLAST_TICKS);
    }
    for (int i = 0; i < COMET_SPARKS_MAX; i++) {
        draw_at(&game->sparks[i], &motes_sprite, SPARK_FRAME + beat);
    }
}

static void draw_status(const comet_state *game) {
    char score[16];
    (void)snprintf(score, sizeof score, "%d", wee_score());
    wee_fill_rect(0, 0, wee_text_width(score, WEE_SMALL) + 2, 7, WEE_BLACK);
    wee_text(1, 1, score, WEE_WHITE, WEE_SMALL);
    for (int life = 1; life <= game->lives; life++) {
        wee_draw_sprite(wee_width() - 6 * life - 1, 0, &motes_sprite, LIFE_FRAME, 0);
    }
    if (game->scene == COMET_BOSS) {
        int width = wee_width() / 3;
        wee_rect(width - 1, 1, width + 2, 4, WEE_GRAY);
        wee_fill_rect(width, 2, width * game->boss.health / wee_comet_boss_health(game->stage), 2,
                      WEE_RED);
    }
}

static void draw_banner(const char *heading, const char *detail, wee_color color) {
    int y = wee_height() * 2 / 5 - 8;
    wee_fill_rect(0, y - 2, wee_width(), 19, WEE_BLACK);
    wee_rect(-1, y - 3, wee_width() + 2, 21, color);
    wee_text(wee_width() / 2, y, heading, color, WEE_CENTER);
    wee_text(wee_width() / 2, y + 10, detail, WEE_WHITE, WEE_CENTER | WEE_SMALL);
}

void wee_comet_draw(const void *state) {
    static const char *const stages[COMET_STAGES] = {"STAGE 1", "STAGE 2", "STAGE 3"};
    const comet_state *game = state;
    bool is_warping = game->scene == COMET_CLEAR && game->scene_ticks >= COMET_BANNER_TICKS;
    set_colors(game->stage);
    draw_stars(game->travelled, is_warping);
    draw_scenery(game);
    draw_fight(game);
    draw_status(game);
    if (game->scene == COMET_ARRIVING) {
        draw_banner(stages[game->stage],
                    wee_comet_map(game->stage)->properties[PROPERTY_TITLE].text, WEE_CYAN);
    } else if (game->scene == COMET_WARNING && game->scene_ticks / (3 * BEAT_TICKS) % 3 < 2) {
        draw_banner("WARNING", wee_comet_boss_name(game->stage), WEE_RED);
    }
}

void wee_comet_draw_title(const void *state) {
    (void)state;
    const wee_sprite *logo = &logo_sprite, *streak = &streak_sprite;
    int room = wee_height() * 3 / 4, beat = wee_ticks() / BEAT_TICKS % 2;
    logo = wee_width() < logo->width || room < 40 ? &small_logo_sprite : logo;
    int top = room < 64 ? 1 : room / 3;
    set_colors(COMET_STAGES - 1);
    wee_clip(0, 0, wee_width(), room);
    draw_stars(wee_ticks(), false);
    if (room >= 40) {
        wee_draw_sprite(room < 64 ? wee_width() - streak->width : wee_width() / 4,
                        room < 64 ? room - streak->height : top - streak->height, streak, beat, 0);
    }
    wee_draw_sprite(wee_width() / 2, top, logo, 0, WEE_CENTER);
    wee_fixed sway = wee_sin(wee_ticks() % 360) * wee_width() / 12;
    const comet_mote ship = {COMET_PLAIN, WEE_FIXED(wee_width()) / (room < 64 ? 6 : 2) + sway,
                             WEE_FIXED(top + logo->height + room) / 2, 0, 0};
    draw_at(&ship, &ship_sprite, 2 + beat);
}
