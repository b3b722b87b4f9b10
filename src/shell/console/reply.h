/* Answers that are longer than the port's buffer, or that take time. */
#ifndef WEE_SHELL_CONSOLE_REPLY_H
#define WEE_SHELL_CONSOLE_REPLY_H

#include <stdbool.h>

/* Prints line number `line` of a reply, or nothing, and returns whether to be called again. */
typedef bool wee_reply(int line);

/* For a command that succeeds. The lines are asked for as room appears, and "ok" follows them.
 * NULL drops the reply that is under way. */
void wee_reply_with(wee_reply *reply);

/* Ends the answer with this error, or with "ok" for NULL. A reply that calls it returns true. */
void wee_reply_end(const char *problem);

bool wee_reply_is_under_way(void);

/* Prints a few more lines. */
void wee_reply_continue(void);

#endif
