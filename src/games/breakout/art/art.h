/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_breakout_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define icon_sprite wee_breakout_icon_sprite
extern const wee_sprite icon_sprite;

#ifdef __cplusplus
}
#endif
