/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_arcade_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define badge_sprite wee_arcade_badge_sprite
extern const wee_sprite badge_sprite;
#define icon_sprite wee_arcade_icon_sprite
extern const wee_sprite icon_sprite;
#define logo_sprite wee_arcade_logo_sprite
extern const wee_sprite logo_sprite;
#define marks_sprite wee_arcade_marks_sprite
extern const wee_sprite marks_sprite;
#define small_logo_sprite wee_arcade_small_logo_sprite
extern const wee_sprite small_logo_sprite;

#ifdef __cplusplus
}
#endif
