/* The sets of Debian's lbreakout2-data, read where that package puts them. All are loaded, and the
 * autopilot plays a seeded part of their levels, or with the argument "all" every one. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "arcade/scene.h"
#include "support/invariants.h"

enum { SETS = 113, LEVELS = 2416, SAMPLE_ONE_IN = 60, TICKS_MAX = 1800 * WEE_TICK_HZ };

static bool plays_all;
static glob_t paths;
static char set[192 * 1024];

static struct {
    int played, cleared, skipped, lost, unfinished, with_rescue;
    long ticks;
} total;

static size_t load(const char *path, wee_level_report *report) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(set, 1, sizeof set, file);
    assert_true(feof(file));
    fclose(file);
    if (!wee_arcade.check_levels(set, size, report)) {
        fail_msg("%s: %s", path, report->problem);
    }
    return size;
}

static int find_sets(void **cmocka_state) {
    (void)cmocka_state;
    if (glob("/usr/share/games/lbreakout2/levels/*", 0, NULL, &paths) != 0) {
        print_error("install lbreakout2-data\n");
        return -1;
    }
    return 0;
}

TEST(every_set_loads) {
    int levels = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        wee_level_report report = {0};
        load(paths.gl_pathv[i], &report);
        levels += report.count;
    }
    assert_int_equal(paths.gl_pathc, SETS);
    assert_int_equal(levels, LEVELS);
}

static bool rescue_is_due(void) {
    bool due = false;
    for (int i = 0; i < game->ball_count; i++) {
        due |= game->balls[i].idle_ticks == ARCADE_RESCUE_TICKS - 1;
    }
    return due;
}

static bool is_playing(int level) {
    return game->level == level && wee_current_phase() == WEE_PLAY;
}

static void play(const char *path, rig_options options) {
    bool rescued = false;
    begin(options);
    assert_int_equal(game->level, options.first_level);
    while (is_playing(options.first_level) && wee_ticks() < TICKS_MAX) {
        rig_autoplay();
        const char *broken = arcade_invariants(game);
        if (broken) {
            fail_msg("%s, level %d, seed %u: %s", path, game->level, options.seed, broken);
        }
        if (++total.ticks % 500 == 0) {
            rig_draw();
        }
        rescued |= rescue_is_due();
    }
    total.played++;
    total.cleared += game->levels_cleared;
    total.skipped += game->moving_on;
    total.unfinished +=
        is_playing(options.first_level) && !game->levels_cleared && !game->moving_on;
    total.lost += game->lives == 0;
    total.with_rescue += rescued;
}

TEST(the_autopilot_plays_them_and_clears_most) {
    uint32_t seed = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        wee_level_report report = {0};
        rig_options options = {.level_set = set,
                               .level_set_size = load(paths.gl_pathv[i], &report)};
        for (options.first_level = 1; options.first_level <= report.count; options.first_level++) {
            options.seed = ++seed;
            if (plays_all || seed % SAMPLE_ONE_IN == 0) {
                play(paths.gl_pathv[i], options);
            }
        }
    }
    print_message("%d levels in %ld ticks: %d cleared, %d skipped, %d lost, %d unfinished after "
                  "half an hour; a ball was brought back in %d\n",
                  total.played, total.ticks, total.cleared, total.skipped, total.lost,
                  total.unfinished, total.with_rescue);
    assert_true(total.cleared * 2 > total.played);
}

int main(int argc, char **argv) {
    plays_all = argc > 1 && strcmp(argv[1], "all") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_loads),
        cmocka_unit_test(the_autopilot_plays_them_and_clears_most),
    };
    int failures = cmocka_run_group_tests(tests, find_sets, NULL);
    globfree(&paths);
    return failures;
}
