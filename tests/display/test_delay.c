/* The benchmark takes it that a press shows in the first frame after the next tick. Real presses
 * on the virtual board bear that out. */
#include "display/fixture.h"
#include "host/session.h"

static void toggle(void *lit) {
    *(bool *)lit ^= wee_pressed(WEE_A);
}

static void draw_lamp(const void *lit) {
    wee_fill_rect(8, 8, 8, 8, *(const bool *)lit ? WEE_WHITE : WEE_BLACK);
}

static const wee_game lamp = {.name = "lamp",
                              .state_size = WEE_STATE(bool),
                              .update = toggle,
                              .draw = draw_lamp,
                              .plays_itself = true};

static struct {
    bool lit;
    uint64_t us;
} last_change;

static void watch_lamp(void *context, const sim_event *event) {
    static uint16_t pixels[SIM_GLASS_PIXELS_MAX];
    (void)context;
    if (event->kind == SIM_EVENT_FRAME) {
        sim_glass_read_565(pixels);
        bool lit = pixels[15 * sim_get_glass().width + 15] != 0;
        last_change.us = lit == last_change.lit ? last_change.us : event->us;
        last_change.lit = lit;
    }
}

TEST(a_press_at_any_moment_is_on_the_glass_within_a_tick_and_its_frame) {
    const wee_game *const games[] = {&lamp, NULL};
    const char *const boards[] = {"tft", "oled"};
    sim_listen((sim_listener){.on_event = watch_lamp});
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const run_setup setup = {.game = "lamp", .board = boards[i]};
        assert_null(session_start(&(session_options){.games = games, .setup = setup}).problem);
        session_run_us(SECOND);
        for (int press = 0; press < 100; press++) {
            session_run_us(30 * MS + random_below(TICK_US));
            const uint64_t closed_us = sim_now_us();
            session_hold(WEE_A);
            session_run_us(30 * (uint64_t)MS);
            session_hold(0);
            assert_in_range(last_change.us, closed_us, closed_us + TICK_US + MS / 2);
        }
        session_stop();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_at_any_moment_is_on_the_glass_within_a_tick_and_its_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
