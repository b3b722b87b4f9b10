#include "desktop/run/ending.h"

#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/run/terminal.h"
#include "host/session.h"
#include "runtime/stage.h"

enum {
    AFTER_INPUT = WEE_MS(500), /* for the last press or command to show */
    AFTER_GAME = WEE_MS(2000), /* for the result to be read */
    AUTOPILOT_MINUTES = 30,
    SELF_PLAYING_MINUTES = 2,   /* such a game starts its next match by itself */
    AUTOPILOT_CHECK_TICKS = 30, /* as the status hashes the whole state */
};

static void put_off(wee_ending *ending, int64_t tick) {
    ending->tick = tick > ending->tick ? tick : ending->tick;
}

bool wee_ending_plan(wee_ending *ending, const wee_run_options *options) {
    *ending =
        (wee_ending){.awaits_console = options->console, .awaits_autopilot = options->autoplay};
    if (!options->paths[WEE_FILE_INPUT] && !options->console && !options->autoplay) {
        wee_misuse("nothing would end this headless run; add --ticks N, --autoplay, --input FILE "
                   "or --console");
        return false;
    }
    ending->autopilot_minutes =
        wee_stage_game()->plays_itself ? SELF_PLAYING_MINUTES : AUTOPILOT_MINUTES;
    put_off(ending, session_last_planned_tick() + AFTER_INPUT);
    return true;
}

static void watch_autopilot(wee_ending *ending, int64_t tick) {
    const char *state = wee_system_status().state;
    if (strcmp(state, "over") == 0 || strcmp(state, "won") == 0 || strcmp(state, "stopped") == 0) {
        ending->awaits_autopilot = false;
        put_off(ending, tick + AFTER_GAME);
    } else if (tick >= ending->autopilot_minutes * 60 * WEE_TICK_HZ) {
        ending->awaits_autopilot = false;
        wee_warn("the autopilot's game has not ended after %d minutes; --ticks N can go further",
                 ending->autopilot_minutes);
    }
}

bool wee_ending_has_come(wee_ending *ending) {
    int64_t tick = wee_system_ticks();
    if (session_console_is_busy()) {
        put_off(ending, tick + 1 + AFTER_INPUT);
    }
    ending->awaits_console &= !wee_terminal_is_done();
    if (ending->awaits_autopilot && tick % AUTOPILOT_CHECK_TICKS == 0) {
        watch_autopilot(ending, tick);
    }
    return !ending->awaits_console && !ending->awaits_autopilot &&
           (tick >= ending->tick || tick == UINT32_MAX);
}
