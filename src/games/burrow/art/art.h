/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_burrow_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define backdrops_sprite wee_burrow_backdrops_sprite
extern const wee_sprite backdrops_sprite;
#define door_sprite wee_burrow_door_sprite
extern const wee_sprite door_sprite;
#define icon_sprite wee_burrow_icon_sprite
extern const wee_sprite icon_sprite;
#define logo_sprite wee_burrow_logo_sprite
extern const wee_sprite logo_sprite;
#define mole_sprite wee_burrow_mole_sprite
extern const wee_sprite mole_sprite;
#define small_logo_sprite wee_burrow_small_logo_sprite
extern const wee_sprite small_logo_sprite;
#define things_sprite wee_burrow_things_sprite
extern const wee_sprite things_sprite;
enum {
    KIND_SOFT = 4,
    KIND_SHAM = 8,
    KIND_ROOTS = 16,
    KIND_GEM = 32,
    KIND_DEADLY = 64,
    KIND_SPRING = 128,
    KIND_GATE = 256,
    KIND_STEAM = 512,
};

enum {
    OBJECT_LANTERN = 1,
    OBJECT_TRAIL = 2,
    OBJECT_ACORN = 3,
    OBJECT_CRUMBLE = 4,
    OBJECT_DOOR = 5,
    OBJECT_SIGN = 6,
    OBJECT_BEETLE = 7,
    OBJECT_URCHIN = 8,
    OBJECT_BAT = 9,
    OBJECT_LIFT = 10,
    OBJECT_EMBER = 11,
    OBJECT_GLIMMER = 12,
    OBJECT_KEY = 13,
};

enum {
    PROPERTY_TITLE = 0,
    PROPERTY_TEXT = 1,
    PROPERTY_HEAD_START = 2,
};

enum {
    LAYER_GROUND = 0,
};

#define tiles_tiles wee_burrow_tiles_tiles
extern const wee_sprite tiles_tiles;
#define deep1_map wee_burrow_deep1_map
extern const wee_map deep1_map;
#define deep2_map wee_burrow_deep2_map
extern const wee_map deep2_map;
#define deep3_map wee_burrow_deep3_map
extern const wee_map deep3_map;
#define deep4_map wee_burrow_deep4_map
extern const wee_map deep4_map;
#define deep5_map wee_burrow_deep5_map
extern const wee_map deep5_map;
#define deep6_map wee_burrow_deep6_map
extern const wee_map deep6_map;
#define meadow1_map wee_burrow_meadow1_map
extern const wee_map meadow1_map;
#define meadow2_map wee_burrow_meadow2_map
extern const wee_map meadow2_map;
#define meadow3_map wee_burrow_meadow3_map
extern const wee_map meadow3_map;
#define meadow4_map wee_burrow_meadow4_map
extern const wee_map meadow4_map;
#define meadow5_map wee_burrow_meadow5_map
extern const wee_map meadow5_map;
#define meadow6_map wee_burrow_meadow6_map
extern const wee_map meadow6_map;
#define mine1_map wee_burrow_mine1_map
extern const wee_map mine1_map;
#define mine2_map wee_burrow_mine2_map
extern const wee_map mine2_map;
#define mine3_map wee_burrow_mine3_map
extern const wee_map mine3_map;
#define mine4_map wee_burrow_mine4_map
extern const wee_map mine4_map;
#define mine5_map wee_burrow_mine5_map
extern const wee_map mine5_map;
#define mine6_map wee_burrow_mine6_map
extern const wee_map mine6_map;

#ifdef __cplusplus
}
#endif
