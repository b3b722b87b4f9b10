/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_soccer_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define ball_sprite wee_soccer_ball_sprite
extern const wee_sprite ball_sprite;
#define blacks_sprite wee_soccer_blacks_sprite
extern const wee_sprite blacks_sprite;
#define blues_sprite wee_soccer_blues_sprite
extern const wee_sprite blues_sprite;
#define crowd_sprite wee_soccer_crowd_sprite
extern const wee_sprite crowd_sprite;
#define cup_icon_sprite wee_soccer_cup_icon_sprite
extern const wee_sprite cup_icon_sprite;
#define cup_logo_sprite wee_soccer_cup_logo_sprite
extern const wee_sprite cup_logo_sprite;
#define icon_sprite wee_soccer_icon_sprite
extern const wee_sprite icon_sprite;
#define mono_ball_sprite wee_soccer_mono_ball_sprite
extern const wee_sprite mono_ball_sprite;
#define reds_sprite wee_soccer_reds_sprite
extern const wee_sprite reds_sprite;
#define small_blacks_sprite wee_soccer_small_blacks_sprite
extern const wee_sprite small_blacks_sprite;
#define small_whites_sprite wee_soccer_small_whites_sprite
extern const wee_sprite small_whites_sprite;
#define trophy_sprite wee_soccer_trophy_sprite
extern const wee_sprite trophy_sprite;
#define whites_sprite wee_soccer_whites_sprite
extern const wee_sprite whites_sprite;

#ifdef __cplusplus
}
#endif
