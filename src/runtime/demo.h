/* A title that is left alone shows its game being played by the autopilot.
 *
 * That game lives in the memory that a pause would use for its copy, and trades places with the
 * real one only while it ticks or draws. So the title runs on underneath, and nothing that the demo
 * does is heard, scored, saved or recorded. */
#ifndef WEE_RUNTIME_DEMO_H
#define WEE_RUNTIME_DEMO_H

#include <stdbool.h>

/* Call it each tick that the game is on the screen, before the pause and the stage have theirs. */
void wee_demo_tick(void);

void wee_demo_stop(void);

/* Returns false, and draws nothing, if no demo is on. */
bool wee_demo_draw(void);

#endif
