/* What the eye sees of a hero and a score that stay in place while the map scrolls under them. */
#include "display/fixture.h"
#include "gfx/canvas.h"
#include "sim/panels/scan.h"

enum { SIZE = 10, TICKS = 120, LOOKS = 4 /* in a tick */, POSE_TICKS = 10 };

enum { HERO, SCORE, OBJECTS };

typedef struct mark {
    int x, y;
} mark;

typedef struct outcome {
    int frames;
    int wrong[OBJECTS]; /* percent of the time that the hero and the score differ from the game's */
    int misplaced[OBJECTS]; /* and that they are not in their places, in whatever pose */
} outcome;

static uint16_t seen[SIM_GLASS_PIXELS_MAX];

static mark place_of(int object) {
    return object == HERO ? (mark){wee_width() / 2 - SIZE / 2, wee_height() / 2 - SIZE / 2}
                          : (mark){4, 4};
}

static wee_color color_at(int tick) {
    return tick / POSE_TICKS % 2 ? WEE_YELLOW : WEE_PINK;
}

static void draw(int tick, bool sideways) {
    for (int y = 0; y < wee_height(); y += 4) {
        for (int x = 0; x < wee_width() + 4 * sideways; x += 4) {
            const int row = y / 4 + (sideways ? 0 : tick / 4),
                      column = x / 4 + (sideways ? tick / 4 : 0);
            const uint32_t noise = (uint32_t)(row * 977 + column) * 2654435761U;
            wee_fill_rect(x - (sideways ? tick % 4 : 0), y - (sideways ? 0 : tick % 4), 4, 8,
                          (wee_color)((noise ^ noise >> 15) * 40503 >> 29));
        }
    }
    for (int object = 0; object < OBJECTS; object++) {
        wee_fill_rect(place_of(object).x, place_of(object).y, SIZE, SIZE, color_at(tick));
    }
}

/* How many of the object's pixels have this colour on the glass. */
static int count_seen(int object, wee_color color) {
    const int width = sim_get_glass().width;
    const int scale = width / wee_width();
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const int x = place_of(object).x + i % SIZE, y = place_of(object).y + i / SIZE;
        count += seen[y * scale * width + x * scale] == wee_canvas_get()->palette[color];
    }
    return count;
}

static outcome play(const char *panel, int rotation, bool no_scroll) {
    fixture setup = fixture_for(panel, rotation);
    setup.config.no_scroll = no_scroll;
    fixture_open_settled(&setup);
    draw(0, rotation % 180);
    show_and_flush();
    sim_scan_into(seen);
    outcome found = {.frames = -(int)wee_display_get_status()->frames};
    const uint64_t start = sim_now_us();
    for (int look = 0, drawn = 0; look < TICKS * LOOKS; look++) {
        const int tick = look / LOOKS;
        while (sim_now_us() < start + (uint64_t)(look + 1) * TICK_US / LOOKS) {
            if (drawn != tick && !wee_display_busy()) {
                draw(drawn = tick, rotation % 180);
                wee_display_show();
            }
            work_for(100);
        }
        for (int object = 0; object < OBJECTS; object++) {
            found.wrong[object] += count_seen(object, color_at(tick)) < SIZE * SIZE;
            found.misplaced[object] +=
                count_seen(object, WEE_YELLOW) + count_seen(object, WEE_PINK) < SIZE * SIZE;
        }
    }
    for (int object = 0; object < OBJECTS; object++) {
        found.wrong[object] = found.wrong[object] * 100 / (TICKS * LOOKS);
        found.misplaced[object] = found.misplaced[object] * 100 / (TICKS * LOOKS);
    }
    found.frames += (int)wee_display_get_status()->frames;
    print_message(
        "%s at %d, scroll %s: %d frames; hero wrong %d%%, misplaced %d%%; score %d%%, %d%%\n",
        panel, rotation, no_scroll ? "off" : "on", found.frames, found.wrong[HERO],
        found.misplaced[HERO], found.wrong[SCORE], found.misplaced[SCORE]);
    return found;
}

static void compare(const char *panel, int rotation, bool score_too) {
    const outcome with = play(panel, rotation, false);
    const outcome without = play(panel, rotation, true);
    assert_in_range(with.frames, TICKS - 1, TICKS);
    assert_true(with.wrong[HERO] < without.wrong[HERO]);
    assert_in_range(with.misplaced[HERO], 0, 10);
    assert_true(!score_too || with.wrong[SCORE] < without.wrong[SCORE]);
}

TEST(on_an_ili9341_the_hero_and_the_score_are_wrong_for_less_of_the_time) {
    for (int rotation = 0; rotation < 360; rotation += 90) {
        compare("ili9341", rotation, true);
    }
}

/* Its scan takes two ticks, so writes can keep step with only the first half of it. */
TEST(on_an_st7789_the_hero_is_and_so_is_a_score_that_is_scanned_early) {
    compare("st7789-240x320", 0, false);
    compare("st7789-240x320", 270, true);
    compare("st7789-135x240", 90, false);
    compare("st7789-135x240", 270, true);
}

TEST(waiting_for_the_scan_costs_no_frames_of_a_game_that_is_slow_to_draw) {
    fixture setup = fixture_for("ili9341", 270);
    fixture_open_settled(&setup);
    draw(0, true);
    show_and_flush();
    const uint64_t start = sim_now_us();
    for (int tick = 1; tick <= TICKS; tick++) {
        const uint64_t due = start + (uint64_t)tick * TICK_US;
        sim_advance((due > sim_now_us() ? due - sim_now_us() : 0) + 4 * MS);
        assert_in_range(sim_now_us() - due, 0, TICK_US);
        draw(tick, true);
        show_and_flush();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_an_ili9341_the_hero_and_the_score_are_wrong_for_less_of_the_time),
        cmocka_unit_test(on_an_st7789_the_hero_is_and_so_is_a_score_that_is_scanned_early),
        cmocka_unit_test(waiting_for_the_scan_costs_no_frames_of_a_game_that_is_slow_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
