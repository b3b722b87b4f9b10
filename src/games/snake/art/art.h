/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_snake_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define icon_sprite wee_snake_icon_sprite
extern const wee_sprite icon_sprite;
#define large_things_sprite wee_snake_large_things_sprite
extern const wee_sprite large_things_sprite;
#define logo_sprite wee_snake_logo_sprite
extern const wee_sprite logo_sprite;
#define marks_sprite wee_snake_marks_sprite
extern const wee_sprite marks_sprite;
#define small_logo_sprite wee_snake_small_logo_sprite
extern const wee_sprite small_logo_sprite;
#define things_sprite wee_snake_things_sprite
extern const wee_sprite things_sprite;
#define tiny_things_sprite wee_snake_tiny_things_sprite
extern const wee_sprite tiny_things_sprite;
enum {
    LAYER_ROCKS = 0,
};

#define large_things_tiles wee_snake_large_things_tiles
extern const wee_sprite large_things_tiles;
#define gardens_map wee_snake_gardens_map
extern const wee_map gardens_map;

#ifdef __cplusplus
}
#endif
