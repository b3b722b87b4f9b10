/* Takes lines from the serial port and hands them to the commands, a little in each tick. */
#ifndef WEE_SHELL_CONSOLE_CONSOLE_H
#define WEE_SHELL_CONSOLE_CONSOLE_H

#include <stdbool.h>

void wee_console_open(void);
void wee_console_tick(void);
bool wee_console_busy(void);

#endif
