#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/window/controls.h"
#include "desktop/window/face.h"
#include "host/recordings/hands.h"
#include "host/session.h"
#include "tests/desktop/command_line.h"
#include "tests/desktop/pictures.h"

#define SCORED "grep -q 'tone 1000' .weecade-*"

static void start_display(void) {
    start("Xvfb -displayfd 3 -screen 0 1280x1024x24 -nolisten tcp -noreset 3>../display");
    wait_until("test -s ../display");
    setenv("DISPLAY", succeed("printf :%%s $(cat ../display)"), 1);
}

TEST(with_no_display_it_says_so) {
    assert_refused("weecade run breakout", 1, "--headless");
    assert_refused("SDL_VIDEODRIVER= weecade run", 1, "--headless");
    assert_string_equal(succeed("ls -A"), "");
}

TEST(with_no_sound_card_it_says_so_in_one_line) {
    assert_refused("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=alsa AUDIODEV=absent tally run --ticks 1",
                   0, "without sound");
}

TEST(keys_play_and_closing_in_mid_game_keeps_the_score_and_the_files) {
    start_display();
    job game = start("tally run --trace wires --png end.png --record game --stats");
    wait_until("xdotool search --onlyvisible --name tally windowfocus");
    wait_until("xdotool key Left sleep 0.1 key space sleep 0.1 && " SCORED);
    succeed("xdotool search --name tally windowsize 300 333 sleep 0.1 key Escape");
    outcome result = finish(game);
    assert_int_equal(result.status, 0);
    assert_has(result.out, "\"play\"");
    long score = stat_of(result.out, "score");
    assert_true(score > 0);
    assert_int_equal(stat_of(succeed("tally run --ticks 1 --stats"), "best"), score);
    succeed("tally run --headless --input game --png replay.png; cmp end.png replay.png");
}

TEST(a_window_that_is_killed_keeps_the_score_and_the_files) {
    start_display();
    write_text("presses", "70 +a\n75 -a\n80 +a\n85 -a\n");
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1); /* Xlib exits in mid-call */
    job game = start("tally run --input presses --trace wires --png end.png");
    wait_until(SCORED);
    succeed("xdotool search --name tally windowkill");
    finish(game);
    assert_int_equal(read_png("end.png").width, 128);
    assert_int_equal(stat_of(succeed("tally run --ticks 1 --stats"), "best"), 1);
}

TEST(a_signal_in_mid_game_keeps_the_score_and_the_files) {
    static const int signals[] = {SIGINT, SIGTERM};
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    write_text("presses", "70 +a\n75 -a\n80 +a\n85 -a\n");
    for (int i = 0; i < COUNT_OF(signals); i++) {
        job game = start("tally run --input presses --console --save saves --trace wires "
                         "--gif a.gif --png a.png");
        wait_until(SCORED);
        kill(game.process, signals[i]);
        assert_int_equal(finish(game).status, 0);
        assert_same_picture(play_gif("a.gif", -1).last, read_png("a.png"));
        const char *stats = succeed("tally run --ticks 1 --save saves --stats; rm saves a.*");
        assert_int_equal(stat_of(stats, "best"), 1);
    }
}

TEST(a_window_is_no_faster_than_the_clock_and_plays_the_same_game) {
    static const char soccer[] = "weecade run soccer --seed 2 --ticks 120 --stats";
    int64_t began = wee_clock_ms();
    succeed("SDL_VIDEODRIVER=dummy %s >window", soccer);
    assert_true(wee_clock_ms() - began >= 1000);
    succeed("%s --headless | cmp - window", soccer);
}

static void notice(SDL_Event event) {
    window_controls_notice(&event, (SDL_Rect){100, 100, 256, 320});
}

static wee_buttons after(SDL_Event event) {
    notice(event);
    session_run_ticks(1);
    return hands_input().down;
}

static void start_breakout(void) {
    static const wee_game *const games[] = {&wee_breakout, NULL};
    assert_null(session_start(&(session_options){games, .has_mouse = true}).problem);
    session_run_ticks(2);
}

static SDL_Event key(Uint32 type, SDL_Keycode code) {
    return (SDL_Event){.key = {.type = type, .keysym.sym = code}};
}

static SDL_Event stick(Sint16 value) {
    return (SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION, .value = value}};
}

TEST(keys_and_gamepads_hold_buttons_and_no_tap_is_lost) {
    start_breakout();
    assert_int_equal(after(key(SDL_KEYDOWN, SDLK_LEFT)), WEE_LEFT);
    assert_int_equal(after(key(SDL_KEYDOWN, SDLK_a)), WEE_LEFT);
    assert_int_equal(after(key(SDL_KEYUP, SDLK_LEFT)), WEE_LEFT);
    assert_int_equal(after(key(SDL_KEYUP, SDLK_a)), 0);
    assert_int_equal(after(stick(20000)), WEE_RIGHT);
    assert_int_equal(after(stick(-3000)), 0);
    SDL_Event button = {
        .cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}};
    notice(button);
    button.type = SDL_CONTROLLERBUTTONUP;
    notice(button);
    session_run_ticks(1);
    assert_true(wee_pressed(WEE_A));
    assert_int_equal(after(key(SDL_KEYDOWN, SDLK_s)), WEE_DOWN);
    assert_int_equal(after(key(SDL_KEYDOWN, SDLK_x)), WEE_DOWN | WEE_B);
    after(key(SDL_KEYDOWN, SDLK_p));
    assert_string_equal(wee_system_status().state, "paused");
    notice(key(SDL_KEYUP, SDLK_s));
    notice(key(SDL_KEYUP, SDLK_x));
    notice(key(SDL_KEYUP, SDLK_p));
    session_stop();
}

TEST(the_mouse_points_and_clicks) {
    start_breakout();
    int x, y;
    after((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 100 + 64, .y = 0}});
    assert_true(wee_pointer(&x, NULL));
    assert_int_equal(x, 32);
    after((SDL_Event){
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, SDL_PRESSED, .x = 120, 300}});
    assert_true(wee_pointer(&x, &y) && x == 10 && y == 100);
    assert_string_equal(wee_system_status().state, "play");
    session_stop();
}

TEST(the_glass_is_whole_and_never_shrinks_as_the_window_grows) {
    static const wee_face faces[] = {{"tft", 128, 160, false, WEE_ANY, 0},
                                     {"oled", 128, 32, true, WEE_A, 0},
                                     {"large", 320, 240, false, WEE_LEFT | WEE_RIGHT, 0}};
    for (int i = 0; i < COUNT_OF(faces); i++) {
        SDL_Point least = wee_face_size(&faces[i], 1, 1);
        for (int extra = 0, scale = 1; extra < 1200; extra += 37) {
            SDL_Surface *window =
                SDL_CreateRGBSurface(0, least.x + extra, least.y + extra, 32, 0, 0, 0, 0);
            wee_face_layout layout = wee_face_draw(window, &faces[i]);
            SDL_Rect visible;
            SDL_IntersectRect(&layout.glass, &window->clip_rect, &visible);
            assert_int_equal(visible.w, faces[i].width * layout.scale);
            assert_int_equal(visible.h, faces[i].height * layout.scale);
            assert_true(layout.scale >= scale);
            scale = layout.scale;
            SDL_FreeSurface(window);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(with_no_display_it_says_so),
        SCRATCH_TEST(with_no_sound_card_it_says_so_in_one_line),
        SCRATCH_TEST(keys_play_and_closing_in_mid_game_keeps_the_score_and_the_files),
        SCRATCH_TEST(a_window_that_is_killed_keeps_the_score_and_the_files),
        SCRATCH_TEST(a_signal_in_mid_game_keeps_the_score_and_the_files),
        SCRATCH_TEST(a_window_is_no_faster_than_the_clock_and_plays_the_same_game),
        cmocka_unit_test(keys_and_gamepads_hold_buttons_and_no_tap_is_lost),
        cmocka_unit_test(the_mouse_points_and_clicks),
        cmocka_unit_test(the_glass_is_whole_and_never_shrinks_as_the_window_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
