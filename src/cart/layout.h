/* The structs of weecade.h that hold pointers, as they lie in a cart, where a pointer is an address
 * of 32 bits. The others are the same on every processor. cart/support.c checks both claims.
 *
 * A change here, or to the meaning of a call, needs a new WEE_CART_FORMAT. A new call does not. */
#ifndef WEE_CART_LAYOUT_H
#define WEE_CART_LAYOUT_H

#include <stdint.h>

enum { WEE_CART_FORMAT = 1 };

typedef struct wee_cart_sprite {
    uint8_t width, height;
    uint16_t frames;
    uint8_t transparent;
    uint32_t pixels, mono;
} wee_cart_sprite;

/* As far as any call reads it. */
typedef struct wee_cart_map {
    uint16_t columns, rows;
    uint8_t cell_width, cell_height, layers, gap;
    uint32_t cells, wide_cells, tiles, info, scenery;
} wee_cart_map;

typedef struct wee_cart_stat {
    uint32_t name;
    int32_t values[2];
    uint8_t is_pair;
} wee_cart_stat;

typedef struct wee_cart_level_report {
    int32_t count;
    uint32_t identity;
    char problem[96];
    uint32_t tell, context;
} wee_cart_level_report;

typedef struct wee_cart_game {
    uint32_t name, title, state_size;
    uint32_t start, update, draw, draw_title, idle, autopilot, report, check_levels, draw_level;
    uint32_t icon;
    int32_t background;
    uint32_t needs;
    uint8_t restart_with_both, plays_itself;
    int32_t result_delay;
    uint32_t author, instructions, palette, title_music, update_title;
    int32_t canvas_width, canvas_height;
    int32_t score_memories;
} wee_cart_game;

#endif
