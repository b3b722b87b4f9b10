/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_comet_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define blast_sprite wee_comet_blast_sprite
extern const wee_sprite blast_sprite;
#define bosses_sprite wee_comet_bosses_sprite
extern const wee_sprite bosses_sprite;
#define foes_sprite wee_comet_foes_sprite
extern const wee_sprite foes_sprite;
#define gifts_sprite wee_comet_gifts_sprite
extern const wee_sprite gifts_sprite;
#define icon_sprite wee_comet_icon_sprite
extern const wee_sprite icon_sprite;
#define logo_sprite wee_comet_logo_sprite
extern const wee_sprite logo_sprite;
#define motes_sprite wee_comet_motes_sprite
extern const wee_sprite motes_sprite;
#define ship_sprite wee_comet_ship_sprite
extern const wee_sprite ship_sprite;
#define small_logo_sprite wee_comet_small_logo_sprite
extern const wee_sprite small_logo_sprite;
#define streak_sprite wee_comet_streak_sprite
extern const wee_sprite streak_sprite;
enum {
    OBJECT_DART = 1,
    OBJECT_POD = 2,
    OBJECT_ROCK = 3,
    OBJECT_WEAVER = 4,
    OBJECT_GUNNER = 5,
    OBJECT_DIVER = 6,
};

enum {
    PROPERTY_TITLE = 0,
    PROPERTY_GIFT = 1,
};

enum {
    LAYER_SCENERY = 0,
};

#define tiles_tiles wee_comet_tiles_tiles
extern const wee_sprite tiles_tiles;
#define belt_map wee_comet_belt_map
extern const wee_map belt_map;
#define station_map wee_comet_station_map
extern const wee_map station_map;
#define tail_map wee_comet_tail_map
extern const wee_map tail_map;

#ifdef __cplusplus
}
#endif
