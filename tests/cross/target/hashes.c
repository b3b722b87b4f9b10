/* The scenarios on a bare target, followed by the most stack that they took. */
#include "../player.h"
#include "../scenarios.h"

enum { WATCHED_WORDS = 8 * 1024, OWN_FRAME_WORDS = 16, PAINT = 0x5AC3A53C };

int main(void) {
    volatile uint32_t *top = __builtin_frame_address(0);
    for (int depth = OWN_FRAME_WORDS; depth <= WATCHED_WORDS; depth++) {
        top[-depth] = PAINT;
    }
    scenarios_run();
    int depth = WATCHED_WORDS;
    while (top[-depth] == PAINT) {
        depth--;
    }
    player_print("stack %d\n", depth * (int)sizeof *top);
    return 0;
}
