/* Made by `weecade art`. Change the art, not this file. */
/* clang-format off */
#pragma once

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

#define art_palette wee_stack_art_palette
extern const uint32_t art_palette[WEE_COLORS];
#define icon_sprite wee_stack_icon_sprite
extern const wee_sprite icon_sprite;
#define logo_sprite wee_stack_logo_sprite
extern const wee_sprite logo_sprite;
#define mono_logo_sprite wee_stack_mono_logo_sprite
extern const wee_sprite mono_logo_sprite;
#define paper_sprite wee_stack_paper_sprite
extern const wee_sprite paper_sprite;
#define small_logo_sprite wee_stack_small_logo_sprite
extern const wee_sprite small_logo_sprite;

#ifdef __cplusplus
}
#endif
