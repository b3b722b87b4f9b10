/* Each call checks the cart's pointers, and has a price: a rough bound on its time, at one of fuel
 * for four instructions. What could take longer than filling the screen is paid for in advance. */
#include "imports.h"

#include <stdlib.h>

#include "../gfx/style.h"
#include "../runtime/map/cells.h"
#include "../runtime/sound.h"
#include "format.h"
#include "pointers.h"
#include "print.h"

enum {
    SIDE_MAX = 240, /* of any canvas */
    CALL_PRICE = 32,
    ROOT_PRICE = 128,
    LETTER_PRICE = 128,
    CELL_PRICE = 64,
    NEW_TUNE_PRICE = 32, /* for each letter, as it is checked from end to end */
};

/* ---- Prices ---- */

static bool pay(wee_wasm *vm, uint64_t price) {
    if (!vm->trap && price > (uint32_t)wee_max(vm->fuel, 0)) {
        vm->trap = WEE_TRAP_FUEL;
    }
    vm->fuel -= vm->trap ? 0 : (int32_t)price;
    return !vm->trap;
}

/* Drawing is clipped, so nothing costs more than a screenful. */
static uint32_t side(uint32_t length) {
    return (uint32_t)wee_clamp((int)length, 0, SIDE_MAX);
}

static uint32_t span(uint32_t from, uint32_t to) {
    uint32_t length = (int)from < (int)to ? to - from : from - to;
    return length < SIDE_MAX ? length + 1 : SIDE_MAX;
}

static uint32_t block(uint32_t width, uint32_t height) {
    return side(height) * (4 + side(width) / 8);
}

static uint32_t picture(uint32_t width, uint32_t height) {
    return side(height) * (8 + side(width));
}

static uint32_t disc(uint32_t radius) {
    return side(2 * side(radius) + 1) * 64;
}

/* The most cells that a box can cover in moving that far. */
static uint64_t cells_under(const wee_map *map, wee_box box, int across, int down) {
    if (!wee_map_is_usable(map)) {
        return 0;
    }
    uint32_t columns = ((uint32_t)wee_max(box.width, 0) + (uint32_t)across) / map->cell_width + 2;
    uint32_t rows = ((uint32_t)wee_max(box.height, 0) + (uint32_t)down) / map->cell_height + 2;
    return (uint64_t)(columns < map->columns ? columns : map->columns + 1U) *
           (rows < map->rows ? rows : map->rows + 1U) * (unsigned)wee_map_layers(map);
}

/* ---- Arguments that bring a price of their own. Each is NULL, or empty, after a trap. ---- */

static const char *text(wee_wasm *vm, uint32_t address) {
    size_t length;
    const char *found = wee_cart_text(vm, address, &length);
    return pay(vm, length * LETTER_PRICE) ? found : NULL;
}

static const char *tune(wee_wasm *vm, uint32_t address) {
    size_t length;
    const char *found = wee_cart_text(vm, address, &length);
    bool is_new = found != wee_sound_get_state()->music.text;
    uint64_t price = is_new ? length * NEW_TUNE_PRICE : length;
    return pay(vm, length <= WEE_CART_TUNE_MAX ? price : UINT64_MAX) ? found : NULL;
}

static const uint8_t *bits(wee_wasm *vm, uint32_t address, int width, int height) {
    if (width < 1 || height < 1) {
        return NULL;
    }
    return WEE_READABLE(vm, address, uint8_t, ((uint64_t)width + 7) / 8 * (unsigned)height);
}

static uint32_t pixel_price(const wee_sprite *art) {
    return art && !art->mono && !wee_has_color() ? 6 : 2;
}

static const wee_sprite *sprite(wee_wasm *vm, uint32_t address, wee_style style, wee_sprite *copy) {
    const wee_sprite *found = wee_cart_read_sprite(vm, address, copy);
    uint32_t scale = (uint32_t)wee_style_scale(style);
    uint32_t area = found ? picture(found->width * scale, found->height * scale) : 0;
    return pay(vm, area * pixel_price(found)) ? found : NULL;
}

static wee_box box(wee_wasm *vm, uint32_t address) {
    const wee_box *found = WEE_READABLE(vm, address, wee_box, 1);
    return found ? *found : (wee_box){0};
}

static const wee_map *map(wee_wasm *vm, uint32_t address, uint32_t cell_price, wee_box under,
                          wee_map_copy *copy) {
    const wee_map *found = wee_cart_read_map(vm, address, copy);
    return pay(vm, cells_under(found, under, 0, 0) * cell_price) ? found : NULL;
}

/* ---- Calls that do not fit the table's pattern ---- */

static void draw_map(wee_wasm *vm, const uint32_t *in) {
    wee_map_copy copy;
    const wee_map *found = wee_cart_read_map(vm, in[2], &copy);
    if (!wee_map_is_usable(found)) {
        return;
    }
    wee_map shown = *found;
    shown.layers = (int)in[4] == WEE_ALL_LAYERS ? shown.layers : 1;
    wee_box screen = {0, 0, wee_min(wee_width(), shown.columns * shown.cell_width),
                      wee_min(wee_height(), shown.rows * shown.cell_height)};
    uint32_t area = picture(screen.width, screen.height) * (unsigned)wee_map_layers(&shown);
    if (pay(vm, cells_under(&shown, screen, 0, 0) * CELL_PRICE +
                    area * (pixel_price(shown.tiles) - 1))) {
        wee_draw_map((int)in[0], (int)in[1], found, WEE_READABLE(vm, in[3], wee_changes, 1),
                     (int)in[4]);
    }
}

static void move(wee_wasm *vm, const uint32_t *in) {
    wee_map_copy copy;
    const wee_map *found = wee_cart_read_map(vm, in[0], &copy);
    wee_body *body = WEE_WRITABLE(vm, in[2], wee_body);
    if (!body) {
        return;
    }
    int across = abs(wee_floor(body->dx)) + 2;
    int down = abs(wee_floor(body->dy)) + 2;
    uint64_t cells =
        cells_under(found, body->box, across, 0) + cells_under(found, body->box, 0, down);
    if (pay(vm, cells * CELL_PRICE)) {
        wee_move(found, WEE_READABLE(vm, in[1], wee_changes, 1), body);
    }
}

/* A struct is returned through a pointer that comes first. */
static void give_tile(wee_wasm *vm, uint32_t address, wee_tile tile) {
    wee_tile *result = WEE_WRITABLE(vm, address, wee_tile);
    if (result) {
        *result = tile;
    }
}

static uint32_t level_set(wee_wasm *vm, uint32_t size_address) {
    size_t size;
    const char *levels = wee_level_set(&size);
    uint32_t *their_size = WEE_WRITABLE(vm, size_address, uint32_t);
    if (their_size) {
        *their_size = (uint32_t)size;
    }
    return levels ? WEE_LEVELS_ADDRESS : 0;
}

/* ---- The table ---- */

#define N(i) ((int)in[i])
#define U(i) (in[i])
#define TEXT(i) text(vm, in[i])
#define BOX(i) box(vm, in[i])
#define READ(i, type) WEE_READABLE(vm, in[i], type, 1)
#define WRITE(i, type) WEE_WRITABLE(vm, in[i], type)
#define MAP(i, cell_price, under) map(vm, in[i], cell_price, under, &(wee_map_copy){0})

/* DOES or GIVES(the name after wee_, its count of arguments, its price, then the arguments).
 * OTHER(name, count, whether it has a result, all that it does). */
#define GAME_CALLS(DOES, GIVES, OTHER)                                                             \
    DOES(set_color, 2, 0, N(0), U(1))                                                              \
    DOES(clear, 1, block(wee_width(), wee_height()), N(0))                                         \
    DOES(pixel, 3, 0, N(0), N(1), N(2))                                                            \
    DOES(line, 5, 12 * (span(U(0), U(2)) + span(U(1), U(3))), N(0), N(1), N(2), N(3), N(4))        \
    DOES(rect, 5, 4 * (side(U(2)) + side(U(3))), N(0), N(1), N(2), N(3), N(4))                     \
    DOES(fill_rect, 5, block(U(2), U(3)), N(0), N(1), N(2), N(3), N(4))                            \
    DOES(circle, 4, disc(U(2)), N(0), N(1), N(2), N(3))                                            \
    DOES(fill_circle, 4, disc(U(2)), N(0), N(1), N(2), N(3))                                       \
    DOES(fill_triangle, 7, 64 * (4 + side(span(U(1), U(3)) + span(U(3), U(5)))), N(0), N(1), N(2), \
         N(3), N(4), N(5), N(6))                                                                   \
    DOES(text, 5, 0, N(0), N(1), TEXT(2), N(3), U(4))                                              \
    GIVES(wrap_text, 6, 0, N(0), N(1), N(2), TEXT(3), N(4), U(5))                                  \
    DOES(number, 5, 11 * LETTER_PRICE, N(0), N(1), N(2), N(3), U(4))                               \
    DOES(bitmap, 6, picture(U(3), U(4)), N(0), N(1), bits(vm, U(2), N(3), N(4)), N(3), N(4), N(5)) \
    DOES(draw_sprite, 5, 0, N(0), N(1), sprite(vm, U(2), U(4), &(wee_sprite){0}), N(3), U(4))      \
    DOES(origin, 2, 0, N(0), N(1))                                                                 \
    DOES(clip, 4, 0, N(0), N(1), N(2), N(3))                                                       \
    OTHER(draw_map, 5, false, (draw_map(vm, in), 0))                                               \
    OTHER(tile_at, 5, false,                                                                       \
          (give_tile(vm, U(0),                                                                     \
                     wee_tile_at(MAP(1, CELL_PRICE / 4, (wee_box){0}), READ(2, wee_changes), N(3), \
                                 N(4))),                                                           \
           0))                                                                                     \
    GIVES(replace_tiles, 5, 0, MAP(0, 8 * CELL_PRICE, BOX(2)), WRITE(1, wee_changes), BOX(2),      \
          U(3), N(4))                                                                              \
    OTHER(move, 3, false, (move(vm, in), 0))                                                       \
    GIVES(controls, 0, 0, )                                                                        \
    GIVES(button_count, 0, 0, )                                                                    \
    GIVES(held, 1, 0, U(0))                                                                        \
    GIVES(pressed, 1, 0, U(0))                                                                     \
    GIVES(released, 1, 0, U(0))                                                                    \
    GIVES(pointer, 2, 0, WRITE(0, int), WRITE(1, int))                                             \
    GIVES(choose, 2, 0, WRITE(0, int), N(1))                                                       \
    DOES(draw_choices, 5, 0, BOX(0), TEXT(1), N(2), N(3), U(4))                                    \
    DOES(play, 1, CALL_PRICE, READ(0, wee_sound))                                                  \
    DOES(tone, 2, CALL_PRICE, N(0), N(1))                                                          \
    DOES(music, 1, 0, tune(vm, U(0)))                                                              \
    GIVES(music_playing, 0, 0, )                                                                   \
    GIVES(current_phase, 0, 0, )                                                                   \
    GIVES(ticks, 0, 0, )                                                                           \
    DOES(finish, 1, 0, N(0) == WEE_WON ? WEE_WON : WEE_OVER)                                       \
    DOES(rest, 0, 0, )                                                                             \
    GIVES(score, 0, 0, )                                                                           \
    DOES(add_score, 1, 0, N(0))                                                                    \
    GIVES(best, 0, 0, )                                                                            \
    GIVES(recall, 1, 0, N(0))                                                                      \
    DOES(remember, 2, 0, N(0), N(1))                                                               \
    GIVES(fast_pace, 0, 0, )                                                                       \
    OTHER(level_set, 1, true, level_set(vm, U(0)))                                                 \
    GIVES(first_level, 0, 0, )                                                                     \
    GIVES(random, 2, 0, N(0), N(1))

/* These neither read nor change anything of the open game. wee_format is not in weecade.h: it is
 * the vsnprintf of cart/support.c. */
#define GUEST_CALLS(DOES, GIVES, OTHER)                                                            \
    GIVES(width, 0, 0, )                                                                           \
    GIVES(height, 0, 0, )                                                                          \
    GIVES(has_color, 0, 0, )                                                                       \
    GIVES(text_width, 2, 0, TEXT(0), U(1))                                                         \
    GIVES(overlap, 2, 0, BOX(0), BOX(1))                                                           \
    OTHER(log, 2, false, (wee_cart_log(vm, U(0), U(1)), 0))                                        \
    OTHER(format, 4, true, wee_cart_format(vm, U(0), U(1), U(2), U(3)))                            \
    GIVES(mul, 2, 0, N(0), N(1))                                                                   \
    GIVES(div, 2, ROOT_PRICE, N(0), N(1))                                                          \
    GIVES(sqrt, 1, ROOT_PRICE, N(0))                                                               \
    GIVES(length, 2, ROOT_PRICE, N(0), N(1))                                                       \
    GIVES(sin, 1, 0, N(0))

#define DEFINE(name, price, work)                                                                  \
    static uint32_t call_##name(wee_wasm *vm, const uint32_t *in) {                                \
        (void)in;                                                                                  \
        vm->fuel -= (int32_t)(CALL_PRICE + (price));                                               \
        return (uint32_t)(work);                                                                   \
    }
#define DEFINE_DOES(name, count, price, ...) DEFINE(name, price, (wee_##name(__VA_ARGS__), 0))
#define DEFINE_GIVES(name, count, price, ...) DEFINE(name, price, wee_##name(__VA_ARGS__))
#define DEFINE_OTHER(name, count, has_result, work) DEFINE(name, 0, work)
GAME_CALLS(DEFINE_DOES, DEFINE_GIVES, DEFINE_OTHER)
GUEST_CALLS(DEFINE_DOES, DEFINE_GIVES, DEFINE_OTHER)
DEFINE(nothing, 0, 0)

#define LIST_OTHER(name, count, has_result, ...) {"wee_" #name, call_##name, count, has_result},
#define LIST_DOES(name, count, ...) LIST_OTHER(name, count, false, )
#define LIST_GIVES(name, count, ...) LIST_OTHER(name, count, true, )
const wee_wasm_import wee_cart_imports[] = {GAME_CALLS(LIST_DOES, LIST_GIVES, LIST_OTHER)
                                                GUEST_CALLS(LIST_DOES, LIST_GIVES, LIST_OTHER)};
const size_t wee_cart_import_count = sizeof wee_cart_imports / sizeof wee_cart_imports[0];

#define MUTE_OTHER(name, count, has_result, ...) {"wee_" #name, call_nothing, count, has_result},
#define MUTE_DOES(name, count, ...) MUTE_OTHER(name, count, false, )
#define MUTE_GIVES(name, count, ...) MUTE_OTHER(name, count, true, )
const wee_wasm_import wee_cart_guest_imports[] = {
    GAME_CALLS(MUTE_DOES, MUTE_GIVES, MUTE_OTHER) GUEST_CALLS(LIST_DOES, LIST_GIVES, LIST_OTHER)};
