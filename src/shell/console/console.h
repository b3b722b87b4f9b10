/* Takes lines from the serial port and hands them to the commands, a little in each tick. */
#ifndef WEE_SHELL_CONSOLE_CONSOLE_H
#define WEE_SHELL_CONSOLE_CONSOLE_H

#include <stdbool.h>

void wee_console_open(void);
void wee_console_tick(void);
bool wee_console_busy(void);

/* Prints line number `line` of a reply, or nothing, and returns whether to be called again. */
typedef bool wee_reply(int line);

/* Lets a command that succeeds answer with more than fits in the port's buffer. The lines are asked
 * for as room appears, and "ok" follows them. */
void wee_console_reply_with(wee_reply *reply);

/* Ends the answer with this error, or with "ok" for NULL. A reply that calls it returns true. */
void wee_console_finish(const char *problem);

#endif
