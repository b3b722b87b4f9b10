/* What presses did at 0.1.0's panel set-up, as far as a game can tell: they chose a panel and a
 * rotation, and the game then started again. */
#ifndef HOST_RECORDINGS_FORMAT_1_SETUP_H
#define HOST_RECORDINGS_FORMAT_1_SETUP_H

void format_1_setup_show(void);

/* The same in place of today's set-up, which the last tick showed. */
void format_1_setup_take_over(void);

#endif
