#include "scan.h"

#include "weecade.h"
#include "weecade_board.h"

enum {
    TICK_US = 1000000 / WEE_TICK_HZ + 1,
    LONGEST_FRAME_US = TICK_US - 400,
    /* A frame this near to a tick after the last is taken to be on time. */
    EARLY_US = 1500,
    LATE_US = 300,
    SHORTEST_WAIT_US = 100,
};

static struct {
    uint32_t began_us;
    int behind_us; /* how long after its tick it began, as far as can be told */
    bool waited;
} frame;

/* Whatever the waits make one frame late by comes off its own, so that lateness cannot build up.
 * After a slow frame there is no telling how late they are, so none waits until one is on time. */
void wee_scan_begin_frame(void) {
    const uint32_t now = wee_board_micros();
    const uint32_t period = now - frame.began_us;
    const int late_us = period < 2 * TICK_US ? (int)period - TICK_US : TICK_US;
    if (frame.waited) {
        frame.behind_us = wee_max(frame.behind_us + late_us, 0);
    } else {
        frame.behind_us = late_us > -EARLY_US && late_us < LATE_US ? 0 : TICK_US;
    }
    frame.began_us = now;
    frame.waited = false;
}

uint32_t wee_scan_wait(int reach_us, int rest_us) {
    const uint32_t passed_us = wee_board_micros() - frame.began_us;
    const int due_us = wee_min(reach_us, LONGEST_FRAME_US - frame.behind_us - rest_us);
    if (passed_us >= TICK_US || due_us - (int)passed_us < SHORTEST_WAIT_US) {
        return 0;
    }
    frame.waited = true;
    return (uint32_t)due_us - passed_us;
}
