/* Reading, changing and moving through a map. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "weecade.h"

enum { COIN = 4, SPIKE = 8, SIZE = 8 };
enum { WALL = 1, SHELF, GOLD, THORN };
static const wee_tile_info info[WEE_COLORS] = {
    {.kinds = WEE_SOLID}, {.kinds = WEE_LEDGE}, {.kinds = COIN}, {.kinds = SPIKE}};

static const uint8_t cells[] = {
    0, 0, 0, 0, 0, 1, /**/
    0, 2, 0, 3, 3, 1, /**/
    0, 0, 4, 0, 0, 1, /**/
    1, 1, 1, 1, 1, 1,
};
static const wee_map room = {6, 4, SIZE, SIZE, .cells = cells, .info = info};

TEST(boxes_overlap_only_if_they_share_a_pixel) {
    const wee_box box = {0, 0, 4, 4};
    assert_true(wee_overlap(box, (wee_box){3, 3, INT_MAX, INT_MAX}));
    assert_false(wee_overlap(box, (wee_box){4, 0, 4, 4}));
    assert_false(wee_overlap(box, (wee_box){0, -4, 4, 4}));
    assert_false(wee_overlap(box, (wee_box){1, 1, 0, 2}));
}

TEST(a_body_at_rest_is_on_the_floor_in_every_tick) {
    wee_body body = {.box = {0, 18, 6, 6}};
    for (int tick = 0; tick < 100; tick++) {
        body.dy += WEE_ONE / 50;
        wee_move(&room, NULL, &body);
        assert_int_equal(body.hit, WEE_HIT_FLOOR);
        assert_int_equal(body.bumped, WEE_SOLID);
        assert_int_equal(body.box.y, 18);
    }
}

TEST(fractions_add_up_alike_in_both_directions) {
    wee_body body = {.box = {0, 0, 1, 1}, .dx = WEE_RATIO(1, 8), .dy = -WEE_RATIO(1, 8)};
    for (int tick = 0; tick < 800; tick++) {
        wee_move(NULL, NULL, &body);
    }
    assert_int_equal(body.box.x, 100);
    assert_int_equal(body.box.y, -100);
}

TEST(a_ledge_stops_only_a_fall_from_above) {
    wee_body body = {.box = {9, 18, 6, 6}, .dy = WEE_FIXED(-20)};
    wee_move(&room, NULL, &body);
    assert_int_equal(body.hit, 0);
    body.dy = WEE_FIXED(100);
    wee_move(&room, NULL, &body);
    assert_int_equal(body.box.y, 2);
    body.passes = WEE_LEDGE;
    body.dy = WEE_FIXED(100);
    wee_move(&room, NULL, &body);
    assert_int_equal(body.box.y, 18);
}

TEST(no_speed_passes_a_wall_or_misses_a_spike) {
    wee_body body = {.box = {-30000, 18, 6, 6}, .dx = INT32_MAX};
    wee_move(&room, NULL, &body);
    assert_int_equal(body.box.x, 34);
    assert_int_equal(body.hit, WEE_HIT_RIGHT);
    assert_int_equal(body.touched, SPIKE);
    assert_int_equal(body.dx, 0);
    body = (wee_body){.box = {INT_MAX, INT_MIN, INT_MAX, INT_MAX}, INT32_MAX, INT32_MIN};
    wee_move(&room, NULL, &body);
    assert_int_equal(body.hit, 0);
}

static wee_kinds kinds_under(const wee_map *map, wee_box box) {
    wee_kinds kinds = 0;
    for (int i = 0; i < box.width * box.height; i++) {
        kinds |= wee_tile_at(map, NULL, box.x + i % box.width, box.y + i / box.width).kinds;
    }
    return kinds;
}

/* Returns the kinds that it passed over. */
static wee_kinds creep(const wee_map *map, wee_box *box, int *place, int pixels) {
    wee_kinds touched = 0;
    for (int i = 0, step = pixels > 0 ? 1 : -1; i < abs(pixels); i++) {
        *place += step;
        if (kinds_under(map, *box) & WEE_SOLID) {
            *place -= step;
            break;
        }
        touched |= kinds_under(map, *box);
    }
    return touched;
}

static uint32_t seed = 1;

static int below(int limit) {
    seed = seed * 1664525 + 1013904223;
    return (int)((seed >> 8) % (uint32_t)limit);
}

TEST(a_move_ends_where_one_pixel_at_a_time_would) {
    static const uint8_t choices[16] = {WALL, GOLD, THORN};
    for (int trial = 0; trial < 3000; trial++) {
        uint8_t grid[12 * 12];
        for (size_t i = 0; i < sizeof grid; i++) {
            grid[i] = choices[below(16)];
        }
        wee_map map = {
            12, 12, (uint8_t)(1 + below(9)), (uint8_t)(1 + below(9)), .cells = grid, .info = info};
        wee_box box = {below(70) - 10, below(70) - 10, 1 + below(9), 1 + below(9)};
        int dx = below(61) - 30;
        int dy = below(61) - 30;
        wee_body body = {.box = box, WEE_FIXED(dx), WEE_FIXED(dy)};
        wee_kinds touched = kinds_under(&map, box);
        if (touched & WEE_SOLID) {
            continue;
        }
        touched |= creep(&map, &box, &box.x, dx);
        touched |= creep(&map, &box, &box.y, dy);
        wee_move(&map, NULL, &body);
        assert_memory_equal(&body.box, &box, sizeof box);
        assert_int_equal(body.touched, touched);
    }
}

TEST(tiles_are_collected_once_and_can_be_put_back) {
    wee_changes changes = {0};
    const wee_box all = {INT_MIN / 2, INT_MIN / 2, INT_MAX, INT_MAX};
    assert_int_equal(wee_replace_tiles(&room, &changes, all, COIN, 0), 2);
    assert_int_equal(wee_replace_tiles(&room, &changes, all, COIN, 0), 0);
    assert_int_equal(wee_tile_at(&room, &changes, 24, 8).number, 0);
    assert_int_equal(wee_tile_at(&room, NULL, 24, 8).kinds, COIN);
    assert_int_equal(wee_replace_tiles(&room, &changes, (wee_box){24, 8, 9, 1}, 0, GOLD), 2);
    assert_int_equal(changes.count, 0);
}

TEST(a_full_list_of_changes_takes_no_more_and_loses_none) {
    static const uint8_t empty[20 * 20];
    const wee_map field = {20, 20, 1, 1, .cells = empty, .info = info};
    wee_changes changes = {0};
    assert_int_equal(wee_replace_tiles(&field, &changes, (wee_box){0, 10, 20, 10}, 0, WALL), 200);
    assert_int_equal(wee_replace_tiles(&field, &changes, (wee_box){0, 0, 20, 10}, 0, GOLD), 55);
    assert_int_equal(wee_replace_tiles(&field, &changes, (wee_box){0, 0, 20, 20}, WEE_SOLID, THORN),
                     200);
    assert_int_equal(wee_tile_at(&field, &changes, 19, 19).number, THORN);
}

TEST(layers_add_their_kinds_but_scenery_does_not) {
    static const uint8_t stacked[] = {THORN, GOLD, 0, WALL};
    const wee_map map = {1,           1, SIZE, SIZE, .layers = 4, .cells = stacked, .info = info,
                         .scenery = 8};
    wee_tile tile = wee_tile_at(&map, NULL, 7, 7);
    assert_int_equal(tile.number, GOLD);
    assert_int_equal(tile.kinds, SPIKE | COIN);
    assert_int_equal(wee_tile_at(&map, NULL, 8, 7).number, 0);
    assert_int_equal(wee_tile_at(&map, NULL, -1, 0).number, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_overlap_only_if_they_share_a_pixel),
        cmocka_unit_test(a_body_at_rest_is_on_the_floor_in_every_tick),
        cmocka_unit_test(fractions_add_up_alike_in_both_directions),
        cmocka_unit_test(a_ledge_stops_only_a_fall_from_above),
        cmocka_unit_test(no_speed_passes_a_wall_or_misses_a_spike),
        cmocka_unit_test(a_move_ends_where_one_pixel_at_a_time_would),
        cmocka_unit_test(tiles_are_collected_once_and_can_be_put_back),
        cmocka_unit_test(a_full_list_of_changes_takes_no_more_and_loses_none),
        cmocka_unit_test(layers_add_their_kinds_but_scenery_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
