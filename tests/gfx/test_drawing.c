/* Every drawing call against the reference, on every canvas, with seeded random arguments. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "reference.h"
#include "support/rig.h"
#include "support/test.h"

/* The one-colour canvases are few and small, so each gets more calls. */
enum { COLOR_CALLS = 100, MONO_CALLS = 1000 };

static uint64_t seed;

static uint32_t random_word(void) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(seed >> 32);
}

static int between(int low, int high) {
    return low + (int)(random_word() % (uint32_t)(high - low + 1));
}

static bool one_in(int count) {
    return between(1, count) == 1;
}

static int extreme(void) {
    switch (between(0, 3)) {
    case 0:
        return INT_MIN + (one_in(2) ? 0 : between(1, 250));
    case 1:
        return INT_MAX - (one_in(2) ? 0 : between(1, 250));
    case 2:
        return between(-3, 3);
    default:
        return (int)random_word() >> between(0, 24);
    }
}

static int mostly(int low, int high) {
    return one_in(10) ? extreme() : between(low, high);
}

/* Exactly as large as asked, so that the sanitizer sees a read past either end. */
static void *noise(int size) {
    uint8_t *bytes = malloc(wee_max(size, 1));
    assert_non_null(bytes);
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)random_word();
    }
    return bytes;
}

static int minus(int a, int b) {
    return (int)((unsigned)a - (unsigned)b);
}

static void choose_view(drawing_call *call) {
    if (one_in(3)) {
        call->origin_x = one_in(2) ? extreme() : between(-20, 20);
        call->origin_y = one_in(2) ? extreme() : between(-20, 20);
        call->x = minus(call->x, call->origin_x);
        call->y = minus(call->y, call->origin_y);
        call->x1 = minus(call->x1, call->origin_x);
        call->y1 = minus(call->y1, call->origin_y);
        call->x2 = minus(call->x2, call->origin_x);
        call->y2 = minus(call->y2, call->origin_y);
    }
    call->clip_width = call->clip_height = INT_MAX;
    if (one_in(3)) {
        call->clip_x = mostly(-10, wee_width() / 2);
        call->clip_y = mostly(-10, wee_height() / 2);
        call->clip_width = mostly(0, wee_width());
        call->clip_height = mostly(0, wee_height());
    }
}

/* Chance alone would seldom bring the edge of a huge shape across the screen. */
static void aim_huge_shape(drawing_call *call) {
    int unit = between(1, (INT_MAX - 300) / 5) >> between(0, 24);
    bool slanted = one_in(2);
    int across = (slanted ? 3 : 0) * (one_in(2) ? unit : -unit);
    int down = (slanted ? 4 : 5) * (one_in(2) ? unit : -unit);
    bool swap = one_in(2);
    call->x = between(0, wee_width()) + (swap ? down : across);
    call->y = between(0, wee_height()) + (swap ? across : down);
    call->x1 = between(0, 200) - (swap ? down : across);
    call->y1 = between(0, 200) - (swap ? across : down);
    call->radius = 5 * unit;
    call->width = between(0, wee_width()) + abs(swap ? down : across);
    call->height = between(0, wee_height()) + abs(swap ? across : down);
}

static void choose_picture(drawing_call *call) {
    int most = one_in(8) ? 255 : 30;
    if (call->kind == CALL_BITMAP) {
        call->width = between(-1, most);
        call->height = between(-1, most);
        call->bits = noise((call->width + 7) / 8 * call->height);
        return;
    }
    wee_sprite *sprite = &call->sprite;
    sprite->width = (uint8_t)between(0, most);
    sprite->height = (uint8_t)between(0, most);
    sprite->frames = (uint8_t)between(0, 3);
    sprite->transparent = (uint8_t)(one_in(10) ? 255 : between(0, WEE_COLORS));
    int frames = wee_max(sprite->frames, 1);
    sprite->pixels = noise(frames * sprite->height * ((sprite->width + 7) / 8) * 4);
    if (one_in(2)) {
        sprite->mono = noise(frames * ((sprite->height + 7) / 8) * sprite->width * 2);
    }
}

static drawing_call choose_call(call_kind kind) {
    drawing_call call = {.kind = kind};
    call.x = mostly(-30, wee_width() + 10);
    call.y = mostly(-20, wee_height() + 10);
    call.x1 = one_in(8) ? call.x : mostly(-30, wee_width() + 30);
    call.y1 = one_in(8) ? call.y : mostly(-30, wee_height() + 30);
    call.x2 = mostly(-30, wee_width() + 30);
    call.y2 = one_in(8) ? call.y : mostly(-30, wee_height() + 30);
    call.width = mostly(-1, one_in(2) ? 12 : 300);
    call.height = mostly(-1, one_in(2) ? 12 : 300);
    call.radius = mostly(-1, one_in(2) ? 14 : 150);
    call.number = one_in(2) ? extreme() : between(-99, 999);
    call.frame = mostly(-4, 4);
    call.color = mostly(0, WEE_COLORS - 1);
    call.style = random_word() & (one_in(3) ? ~(wee_style)(WEE_DOUBLE | WEE_TRIPLE) : UINT_MAX);
    if (kind == CALL_NUMBER) {
        snprintf(call.text, sizeof call.text, "%d", call.number);
    } else if (kind == CALL_TEXT) {
        for (int i = between(0, sizeof call.text - 1) - 1; i >= 0; i--) {
            call.text[i] = (char)between(' ', '~');
        }
    } else if (kind == CALL_BITMAP || kind == CALL_SPRITE) {
        choose_picture(&call);
    } else if (one_in(5)) {
        aim_huge_shape(&call);
    }
    choose_view(&call);
    return call;
}

static void make_call(const drawing_call *call) {
    wee_origin(call->origin_x, call->origin_y);
    wee_clip(call->clip_x, call->clip_y, call->clip_width, call->clip_height);
    switch (call->kind) {
    case CALL_CLEAR:
        wee_clear(call->color);
        break;
    case CALL_PIXEL:
        wee_pixel(call->x, call->y, call->color);
        break;
    case CALL_LINE:
        wee_line(call->x, call->y, call->x1, call->y1, call->color);
        break;
    case CALL_RECT:
        wee_rect(call->x, call->y, call->width, call->height, call->color);
        break;
    case CALL_FILL_RECT:
        wee_fill_rect(call->x, call->y, call->width, call->height, call->color);
        break;
    case CALL_CIRCLE:
        wee_circle(call->x, call->y, call->radius, call->color);
        break;
    case CALL_FILL_CIRCLE:
        wee_fill_circle(call->x, call->y, call->radius, call->color);
        break;
    case CALL_TRIANGLE:
        wee_fill_triangle(call->x, call->y, call->x1, call->y1, call->x2, call->y2, call->color);
        break;
    case CALL_TEXT:
        wee_text(call->x, call->y, call->text, call->color, call->style);
        break;
    case CALL_NUMBER:
        wee_number(call->x, call->y, call->number, call->color, call->style);
        break;
    case CALL_BITMAP:
        wee_bitmap(call->x, call->y, call->bits, call->width, call->height, call->color);
        break;
    case CALL_SPRITE:
        wee_draw_sprite(call->x, call->y, &call->sprite, call->frame, call->style);
        break;
    }
}

/* Makes the call on a canvas of noise. Returns whether it was meant to touch any pixel. */
static bool check_call(const drawing_call *call, int number) {
    static uint32_t before[WEE_CANVAS_MEMORY_WORDS / 2];
    const wee_canvas *canvas = wee_canvas_get();
    size_t size = sizeof before[0] * canvas->stride * canvas->rows;
    for (size_t i = 0; i < size / sizeof before[0]; i++) {
        before[i] = random_word();
    }
    uint32_t *shown = wee_canvas_frame(WEE_FRAME_SHOWN);
    memcpy(canvas->words, before, size);
    memcpy(shown, before, size);
    make_call(call);
    assert_int_equal(memcmp(shown, before, size), 0);

    bool touched = false;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            int expected = reference_pixel(call, x, y);
            touched |= expected != UNTOUCHED;
            expected = expected == UNTOUCHED ? wee_canvas_read(before, x, y) : expected;
            if (wee_canvas_read(canvas->words, x, y) != expected) {
                fail_msg("call %d on %dx%d: pixel %d, %d should be %d", number, canvas->width,
                         canvas->height, x, y, expected);
            }
        }
    }
    return touched;
}

static void matches_the_reference(void **state) {
    call_kind kind = *(const call_kind *)*state;
    seed = kind;
    for (int i = 0; i < RIG_SCREENS; i++) {
        rig_screen screen = rig_screens[i];
        assert_true(wee_canvas_open(screen.width, screen.height, screen.color));
        int calls = screen.color ? COLOR_CALLS : MONO_CALLS;
        int seen = 0;
        for (int number = 0; number < calls; number++) {
            wee_color recolored = extreme();
            wee_set_color(recolored, random_word() & (one_in(2) ? 0x7F7F7F : UINT32_MAX));
            drawing_call call = choose_call(kind);
            seen += check_call(&call, number);
            free((void *)call.bits);
            free((void *)call.sprite.pixels);
            free((void *)call.sprite.mono);
        }
        assert_true(seen > calls / 8);
    }
}

#define CHECK(kind)                                                                                \
    {                                                                                              \
        .name = #kind, .test_func = matches_the_reference, .initial_state = &(call_kind) {         \
            kind                                                                                   \
        }                                                                                          \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        CHECK(CALL_CLEAR),     CHECK(CALL_PIXEL),  CHECK(CALL_LINE),        CHECK(CALL_RECT),
        CHECK(CALL_FILL_RECT), CHECK(CALL_CIRCLE), CHECK(CALL_FILL_CIRCLE), CHECK(CALL_TEXT),
        CHECK(CALL_NUMBER),    CHECK(CALL_BITMAP), CHECK(CALL_SPRITE),      CHECK(CALL_TRIANGLE),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
