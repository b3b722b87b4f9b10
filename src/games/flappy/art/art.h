/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_flappy_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define chick_sprite wee_flappy_chick_sprite
extern const wee_sprite chick_sprite;
#define cloud_sprite wee_flappy_cloud_sprite
extern const wee_sprite cloud_sprite;
#define icon_sprite wee_flappy_icon_sprite
extern const wee_sprite icon_sprite;
#define large_bird_sprite wee_flappy_large_bird_sprite
extern const wee_sprite large_bird_sprite;
#define logo_sprite wee_flappy_logo_sprite
extern const wee_sprite logo_sprite;
#define mono_bird_sprite wee_flappy_mono_bird_sprite
extern const wee_sprite mono_bird_sprite;
#define moon_sprite wee_flappy_moon_sprite
extern const wee_sprite moon_sprite;
#define skyline_sprite wee_flappy_skyline_sprite
extern const wee_sprite skyline_sprite;
#define small_bird_sprite wee_flappy_small_bird_sprite
extern const wee_sprite small_bird_sprite;
#define small_logo_sprite wee_flappy_small_logo_sprite
extern const wee_sprite small_logo_sprite;
#define title_bird_sprite wee_flappy_title_bird_sprite
extern const wee_sprite title_bird_sprite;

#ifdef __cplusplus
}
#endif
