/* What soccer draws. */
#include "games/soccer/view.h"
#include "gfx/canvas.h"
#include "soccer/match.h"

#include <string.h>

static int pixel(int x, int y) {
    return wee_canvas_read(wee_canvas_frame(WEE_FRAME_DRAWN), x, y);
}

static uint32_t draw_and_hash_rows(int top, int height) {
    uint32_t hash = 0;
    rig_draw();
    for (int i = 0; i < wee_width() * height; i++) {
        hash = hash * 31 + (uint32_t)pixel(i % wee_width(), top + i / wee_width());
    }
    return hash;
}

/* The pixels that are lit round x, y. */
static int count_lit(int x, int y, uint32_t *hash) {
    int count = 0;
    for (int i = 0; i < 11 * 14; i++) {
        count += pixel(x - 5 + i % 11, y - 7 + i / 11);
        *hash = *hash * 31 + (uint32_t)pixel(x - 5 + i % 11, y - 7 + i / 11);
    }
    return count;
}

TEST(the_home_pitch_has_borders_goals_a_dashed_line_and_a_circle) {
    wee_soccer_state *game = open_match((rig_options){0});
    place_ball(game, vector(30, 0), vector(2, 0));
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        game->players[i].at = game->ball.at;
    }
    rig_draw();
    for (int x = 0; x < 128; x++) {
        assert_true(pixel(x, 8) && pixel(x, 63));
    }
    for (int y = 8; y < 64; y++) {
        bool box = y >= 25 && y <= 46;
        bool open = y > 25 && y < 46;
        assert_true(pixel(0, y) == !open && pixel(127, y) == !open);
        assert_true(y == 8 || y == 63 || (pixel(5, y) == box && pixel(122, y) == box));
    }
    for (int y = 9; y < 25; y++) {
        assert_int_equal(pixel(64, y), (y - 9) % 4 < 2);
    }
    assert_true(pixel(54, 36) && pixel(74, 36) && !pixel(53, 36) && !pixel(55, 36));
}

TEST(at_home_the_teams_differ_and_run_and_the_ball_is_smaller_than_a_player) {
    wee_soccer_state *game = open_match((rig_options){0});
    place_ball(game, vector(45, 0), vector(2, 0));
    game->players[0].at = vector(15, 0);
    game->players[3].at = vector(30, 0);
    uint32_t white = 0, black = 0, ball = 0, running = 0;
    rig_draw();
    int player = wee_min(count_lit(15, 36, &white), count_lit(30, 36, &black));
    assert_in_range(count_lit(45, 36, &ball), 8, player / 2);
    assert_int_not_equal(white, black);
    game->players[0].strides = 1;
    rig_draw();
    count_lit(15, 36, &running);
    assert_int_not_equal(running, white);
}

TEST(a_goal_flashes_three_times_with_the_pitch_in_between) {
    wee_soccer_state *game = open_match((rig_options){0});
    roll_in_goal_for(game, WEE_SOCCER_LEFT);
    uint32_t card = draw_and_hash_rows(8, 36);
    game->phase = WEE_SOCCER_OPEN_PLAY;
    uint32_t pitch = draw_and_hash_rows(8, 36);
    game->phase = WEE_SOCCER_GOAL;
    assert_int_not_equal(card, pitch);
    for (int tick = 0; game->phase == WEE_SOCCER_GOAL; tick++) {
        int ms = tick * 1000 / WEE_TICK_HZ;
        assert_int_equal(draw_and_hash_rows(8, 36), ms < 1800 && ms % 600 < 400 ? card : pitch);
        rig_tick(0);
    }
}

/* The same clock, goals and person, in open play with everyone in the middle. */
static uint32_t hash_undisturbed_header(wee_soccer_state *game, int header) {
    wee_soccer_state real = *game;
    game->phase = WEE_SOCCER_OPEN_PLAY;
    game->person.carrier = WEE_SOCCER_NOBODY;
    game->ball.at = vector(64, 0);
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        game->players[i].at = game->ball.at;
    }
    uint32_t hash = draw_and_hash_rows(0, header);
    *game = real;
    return hash;
}

TEST(the_score_is_at_the_top_and_nothing_overlaps_it) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        wee_soccer_state *game = open_match((rig_options){.screen = rig_screens[i]});
        int header = wee_soccer_fit_screen().header;
        for (int tick = 0; tick < 15000; tick++) {
            rig_autoplay();
            if (tick % 50 == 0) {
                assert_int_equal(draw_and_hash_rows(0, header),
                                 hash_undisturbed_header(game, header));
            }
        }
        for (int team = 0; team < 2; team++) {
            uint32_t before = draw_and_hash_rows(0, header);
            game->goals[team]++;
            assert_int_not_equal(draw_and_hash_rows(0, header), before);
        }
    }
}

TEST(the_briefing_the_aim_and_the_result_show_on_every_screen) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        uint32_t pictures[5];
        wee_soccer_state *game = NULL;
        for (int buttons = 1; buttons <= 2; buttons++) {
            game = open_match((rig_options){.screen = rig_screens[i], .buttons = buttons});
            rig_tick(WEE_A);
            pictures[buttons - 1] = draw_and_hash_rows(wee_height() / 4, wee_height() * 2 / 3);
        }
        game->phase = WEE_SOCCER_OPEN_PLAY;
        wee_soccer_trap(game, 1);
        pictures[2] = draw_and_hash_rows(wee_height() / 4, wee_height() * 2 / 3);
        game->person.aim = WEE_FIXED(20);
        pictures[3] = draw_and_hash_rows(wee_height() / 4, wee_height() * 2 / 3);
        game->phase = WEE_SOCCER_RESULT;
        pictures[4] = draw_and_hash_rows(wee_height() / 4, wee_height() * 2 / 3);
        for (int k = 1; k < COUNT_OF(pictures); k++) {
            assert_int_not_equal(pictures[k], pictures[k - 1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_home_pitch_has_borders_goals_a_dashed_line_and_a_circle),
        cmocka_unit_test(at_home_the_teams_differ_and_run_and_the_ball_is_smaller_than_a_player),
        cmocka_unit_test(a_goal_flashes_three_times_with_the_pitch_in_between),
        cmocka_unit_test(the_score_is_at_the_top_and_nothing_overlaps_it),
        cmocka_unit_test(the_briefing_the_aim_and_the_result_show_on_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
