#include "scan.h"

#include "weecade.h"
#include "weecade_board.h"

enum {
    TICK_US = 1000000 / WEE_TICK_HZ,
    LONGEST_FRAME_US = TICK_US - 400,
    JITTER_US = 100,
    RECOVERY_US = 20, /* for each frame that comes on time */
    SHORTEST_WAIT_US = 100,
};

static struct {
    uint32_t began_us;
    int spare_us; /* what the program has lately needed between frames, to draw and plan */
} frame;

/* A frame that comes late may have been held up by the last one's waits, so they give way. A much
 * longer gap is the program's own. */
void wee_scan_begin_frame(void) {
    const uint32_t now = wee_board_micros();
    const uint32_t late_us = now - frame.began_us - TICK_US;
    const bool held_up = late_us > JITTER_US && late_us < TICK_US / 2;
    frame.spare_us += held_up ? 2 * (int)late_us : -RECOVERY_US;
    frame.spare_us = wee_clamp(frame.spare_us, 0, LONGEST_FRAME_US);
    frame.began_us = now;
}

uint32_t wee_scan_wait(int reach_us, int rest_us) {
    const uint32_t passed_us = wee_board_micros() - frame.began_us;
    const int due_us = wee_min(reach_us, LONGEST_FRAME_US - frame.spare_us - rest_us);
    return passed_us < TICK_US && due_us - (int)passed_us >= SHORTEST_WAIT_US
               ? (uint32_t)due_us - passed_us
               : 0;
}
