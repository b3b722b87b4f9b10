/* A recording of format 1 holds presses that were made at 0.1.0's pause and menus. There, play went
 * on during the hold and resumed with no count, and the lists had other rows. This turns those
 * presses into what they did then, so that today's menus are free to differ. */
#ifndef HOST_RECORDINGS_FORMAT_1_H
#define HOST_RECORDINGS_FORMAT_1_H

/* Call it before each tick of such a replay, after the tick's events. */
void format_1_convert_tick(void);

#endif
