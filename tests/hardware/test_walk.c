/* Seeded walks through console commands, set-up, replays, store faults and restarts, beside a plain
 * model of what the user has chosen. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "shell/hardware/config.h"
#include "shell/hardware/hardware.h"
#include "support/test.h"

enum { WIRINGS_MAX = 32, PANELS_MAX = 32, WALKS = 6, STEPS = 60 };

static int32_t model[WIRINGS_MAX][PANELS_MAX][WEE_SETTINGS];
static const char *board;
static int best;
static uint32_t seed;

static int32_t *modelled(wee_setting each) {
    wee_scope scope = wee_setting_about(each)->scope;
    return &model[scope >= WEE_FOR_WIRING ? wee_hardware_value(WEE_SET_WIRING) : 0]
                 [scope == WEE_FOR_PANEL ? wee_hardware_value(WEE_SET_PANEL) : 0][each];
}

static void assert_as_modelled(void) {
    for (wee_setting each = 0; each < WEE_SETTINGS; each++) {
        int32_t chosen = wee_config_is_chosen(each) ? wee_hardware_value(each) : WEE_AUTO;
        if (chosen != *modelled(each)) {
            fail_msg("%s is %d, not %d", wee_setting_about(each)->name, chosen, *modelled(each));
        }
    }
    int now =
        (int)strtol(strstr(maker_type("scores"), "breakout: ") + strlen("breakout: "), NULL, 10);
    assert_true(now >= best);
    best = now;
}

static const char *random_change(void) {
    static const char *const changes[] = {
        "sound off",
        "sound auto",
        "volume 2",
        "pace fast",
        "wiring tft",
        "wiring auto",
        "wiring handheld",
        "wiring cyd",
        "panel st7735-red",
        "panel auto",
        "panel ili9341",
        "rotation 90",
        "rotation auto",
        "offset-x 1",
        "invert on",
        "clock 8000000",
        "clock auto",
        "b 14",
        "b 13 up 12",
        "b auto",
        "b 7",
        "rotation 45",
        "buzzer none",
        "window-cache off",
        "dial 35",
        "wiring oled",
        "a 27",
        "rotation 180",
        "wiring cyd b 27 panel st7789-240x320 invert on",
    };
    return changes[random_below(&seed, COUNT_OF(changes))];
}

static const char *type_change(const char *pairs) {
    char line[80];
    (void)snprintf(line, sizeof line, "set %s", pairs);
    return maker_type(line);
}

static void change(void) {
    const char *pairs = random_change();
    wee_settings named;
    if (!strstr(type_change(pairs), "error: ")) {
        wee_settings_parse(pairs, &named);
        for (wee_setting each = 0; each < WEE_SETTINGS; each++) {
            *modelled(each) = named.values[each] == WEE_KEEP ? *modelled(each) : named.values[each];
        }
    }
}

/* What could not be saved lasts only until the restart. */
static void change_on_a_bad_store(void) {
    sim_set_fault(random_below(&seed, 2) ? SIM_FAULT_STORE_FAILING : SIM_FAULT_STORE_FULL, true);
    type_change(random_change());
    maker_type("play breakout");
    maker_wait_ms(200);
    maker_restart();
}

static void turn_in_set_up(void) {
    maker_restart();
    sim_stick_buttons(SIM_BOOT);
    maker_wait_ms(3100);
    sim_stick_buttons(0);
    maker_wait_ms(50);
    assert_state("setup");
    int32_t turned = (wee_hardware_value(WEE_SET_ROTATION) + (wee_has_color() ? 90 : 180)) % 360;
    for (int question = 0; question < 4; question++) {
        if (question == 1) {
            assert_done("press a");
            maker_wait_ms(100);
        }
        assert_done("press a 1100");
    }
    *modelled(WEE_SET_ROTATION) = turned;
}

static void play(void) {
    assert_done("play breakout");
    for (int tick = 0; tick < 4 * WEE_TICK_HZ; tick++) {
        session_hold(wee_system_autopilot());
        session_run_ticks(1);
    }
    session_hold(0);
    assert_done("play");
    wee_system_save();
}

static void replay_a_friend_s_run(void) {
    buffer own = {0};
    buffer friends = {0};
    buffer after = {0};
    session_write_save(&own);
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}, .record = true});
    session_type("set left 13 right 12 sound off rotation 270");
    session_type(random_below(&seed, 2) ? "factory reset" : "set wiring t-display");
    maker_wait_ms(500);
    session_write_recording(&friends);

    recording script = {0};
    assert_null(recording_read(&script, friends.bytes, friends.size));
    maker_boot((session_options){.script = &script, .save = own.bytes, .save_size = own.size});
    maker_wait_ms(600);
    session_write_save(&after);
    maker_boot((session_options){
        .setup = {.board = board, .fresh = true}, .save = after.bytes, .save_size = after.size});
    recording_free(&script);
    buffer_free(&own);
    buffer_free(&friends);
    buffer_free(&after);
}

TEST(nothing_changes_a_setting_or_lowers_a_score_that_it_did_not_name) {
    void (*const steps[])(void) = {change,         change,        change,
                                   change,         change,        change,
                                   change,         maker_restart, change_on_a_bad_store,
                                   turn_in_set_up, play,          replay_a_friend_s_run};
    for (uint32_t walk = 1; walk <= WALKS; walk++) {
        seed = walk;
        best = 0;
        for (size_t i = 0; i < sizeof model / sizeof(int32_t); i++) {
            model[i / WEE_SETTINGS / PANELS_MAX][i / WEE_SETTINGS % PANELS_MAX][i % WEE_SETTINGS] =
                WEE_AUTO;
        }
        board = walk % 2 ? "tft" : "oled";
        boot_new(board);
        for (int step = 0; step < STEPS; step++) {
            steps[random_below(&seed, COUNT_OF(steps))]();
            assert_as_modelled();
        }
        assert_true(best > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_changes_a_setting_or_lowers_a_score_that_it_did_not_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
