#include "host/recordings/result.h"

#include <stdio.h>
#include <string.h>

#include "host/problem.h"
#include "weecade_system.h"

run_result result_now(void) {
    wee_status status = wee_system_status();
    run_result result = {.score = status.score};
    (void)snprintf(result.state, sizeof result.state, "%s", status.state);
    return result;
}

static bool is_same_run(const run_setup *given, const run_setup *recorded) {
    bool same_game = !given->game || (recorded->game && strcmp(given->game, recorded->game) == 0);
    return same_game && !given->board && !given->panel && !given->chip && !given->settings &&
           !given->faults && !given->level_set && !given->first_level && !given->has_rotation &&
           !given->has_seed && !given->fresh && wee_system_ticks() == recorded->length;
}

const char *result_check(const recording *script, const run_setup *given) {
    if (!script || script->format < 2) {
        return NULL;
    }
    const run_result *recorded = &script->result;
    if (!recorded->state[0]) {
        return "it is cut short: its last line, which gives the result, is missing";
    }
    run_result now = result_now();
    bool agrees = strcmp(now.state, recorded->state) == 0 && now.score == recorded->score;
    return agrees || !given || !is_same_run(given, &script->setup)
               ? NULL
               : host_problem("it ended in '%s' with a score of %d, but was recorded ending in "
                              "'%s' with %d; the file or the game has changed",
                              now.state, now.score, recorded->state, recorded->score);
}
