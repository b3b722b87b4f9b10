/* Each case fits a 128x64 screen from any x, y up to 9, 15. */
#include "bench/drawing_cases.h"

#include "weecade.h"

#define TIMES_4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define TIMES_64(...) TIMES_4(TIMES_4(TIMES_4(__VA_ARGS__)))

/* Half of the bitmap's bits are set, and a quarter of the sprite's pixels are transparent. */
static const uint8_t bits[] = {TIMES_64(0x3C, 0x5A, 0xA5, 0xC3, 0x96, 0x69)};
static const uint32_t pixels[] = {
    TIMES_64(0x0889A170, 0x7700BC2D, 0x08E0F345, 0x660077AA, 0x0123ABC0)};
static const uint8_t mono[] = {
    TIMES_64(0x3C, 0x7E, 0x42, 0xE7, 0x18, 0xDB, 0x24, 0xBD, 0x5A, 0x7E)};
static const wee_sprite small_sprite = {16, 16, 1, WEE_BLACK, pixels, mono};
static const wee_sprite typed_sprite = {16, 16, 1, WEE_BLACK, pixels, NULL};
static const wee_sprite large_sprite = {48, 48, 1, WEE_BLACK, pixels, mono};

#define CASES(CASE)                                                                                \
    CASE(clear, (void)x; (void)y; wee_clear(WEE_WHITE))                                            \
    CASE(pixel, wee_pixel(x, y, WEE_WHITE))                                                        \
    CASE(line_2x2, wee_line(x, y, x + 1, y + 1, WEE_WHITE))                                        \
    CASE(line_5x3, wee_line(x, y, x + 4, y + 2, WEE_WHITE))                                        \
    CASE(line_100x40, wee_line(x, y, x + 99, y + 39, WEE_WHITE))                                   \
    CASE(line_20x48, wee_line(x + 19, y, x, y + 47, WEE_WHITE))                                    \
    CASE(line_8x1, wee_line(x, y, x + 7, y, WEE_WHITE))                                            \
    CASE(line_100x1, wee_line(x, y, x + 99, y, WEE_WHITE))                                         \
    CASE(line_1x8, wee_line(x, y, x, y + 7, WEE_WHITE))                                            \
    CASE(line_1x48, wee_line(x, y, x, y + 47, WEE_WHITE))                                          \
    CASE(rect_4x4, wee_rect(x, y, 4, 4, WEE_WHITE))                                                \
    CASE(rect_14x6, wee_rect(x, y, 14, 6, WEE_WHITE))                                              \
    CASE(rect_100x48, wee_rect(x, y, 100, 48, WEE_WHITE))                                          \
    CASE(fill_rect_1x1, wee_fill_rect(x, y, 1, 1, WEE_WHITE))                                      \
    CASE(fill_rect_2x2, wee_fill_rect(x, y, 2, 2, WEE_WHITE))                                      \
    CASE(fill_rect_14x6, wee_fill_rect(x, y, 14, 6, WEE_WHITE))                                    \
    CASE(fill_rect_2x48, wee_fill_rect(x, y, 2, 48, WEE_WHITE))                                    \
    CASE(fill_rect_100x48, wee_fill_rect(x, y, 100, 48, WEE_WHITE))                                \
    CASE(circle_1, wee_circle(x + 1, y + 1, 1, WEE_WHITE))                                         \
    CASE(circle_3, wee_circle(x + 3, y + 3, 3, WEE_WHITE))                                         \
    CASE(circle_10, wee_circle(x + 10, y + 10, 10, WEE_WHITE))                                     \
    CASE(circle_12, wee_circle(x + 12, y + 12, 12, WEE_WHITE))                                     \
    CASE(circle_24, wee_circle(x + 24, y + 24, 24, WEE_WHITE))                                     \
    CASE(fill_circle_1, wee_fill_circle(x + 1, y + 1, 1, WEE_WHITE))                               \
    CASE(fill_circle_3, wee_fill_circle(x + 3, y + 3, 3, WEE_WHITE))                               \
    CASE(fill_circle_10, wee_fill_circle(x + 10, y + 10, 10, WEE_WHITE))                           \
    CASE(fill_circle_12, wee_fill_circle(x + 12, y + 12, 12, WEE_WHITE))                           \
    CASE(fill_circle_24, wee_fill_circle(x + 24, y + 24, 24, WEE_WHITE))                           \
    CASE(text_1, wee_text(x, y, "A", WEE_WHITE, 0))                                                \
    CASE(text_10, wee_text(x, y, "Score 1234", WEE_WHITE, 0))                                      \
    CASE(text_10_small, wee_text(x, y, "Score 1234", WEE_WHITE, WEE_SMALL))                        \
    CASE(text_10_double, wee_text(x, y, "Score 1234", WEE_WHITE, WEE_DOUBLE))                      \
    CASE(text_4_quadruple, wee_text(x, y, "GOAL", WEE_WHITE, WEE_DOUBLE | WEE_TRIPLE))             \
    CASE(number_5, wee_number(x, y, 12345, WEE_WHITE, 0))                                          \
    CASE(bitmap_8x8, wee_bitmap(x, y, bits, 8, 8, WEE_WHITE))                                      \
    CASE(bitmap_16x16, wee_bitmap(x, y, bits, 16, 16, WEE_WHITE))                                  \
    CASE(bitmap_64x48, wee_bitmap(x, y, bits, 64, 48, WEE_WHITE))                                  \
    CASE(sprite_16x16, wee_draw_sprite(x, y, &small_sprite, 0, 0))                                 \
    CASE(sprite_16x16_typed, wee_draw_sprite(x, y, &typed_sprite, 0, 0))                           \
    CASE(sprite_16x16_flipped, wee_draw_sprite(x, y, &small_sprite, 0, WEE_FLIP))                  \
    CASE(sprite_16x16_double, wee_draw_sprite(x, y, &small_sprite, 0, WEE_DOUBLE))                 \
    CASE(sprite_48x48, wee_draw_sprite(x, y, &large_sprite, 0, 0))

#define DEFINE(name, call)                                                                         \
    static void draw_##name(int x, int y) {                                                        \
        call;                                                                                      \
    }
CASES(DEFINE)

#define LIST(name, call) {#name, draw_##name},
const drawing_case drawing_cases[] = {CASES(LIST){NULL, NULL}};
