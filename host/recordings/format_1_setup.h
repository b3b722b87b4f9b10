/* What presses did at 0.1.0's panel set-up, as far as a game can tell: they chose a panel and a
 * rotation, and the game then started again. */
#ifndef HOST_RECORDINGS_FORMAT_1_SETUP_H
#define HOST_RECORDINGS_FORMAT_1_SETUP_H

#include "shell/screens/screens.h"

extern const wee_screen format_1_setup_screen;

#endif
