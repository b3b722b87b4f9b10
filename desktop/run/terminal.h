/* --console: standard input and output as the far end of the board's serial port. */
#ifndef DESKTOP_RUN_TERMINAL_H
#define DESKTOP_RUN_TERMINAL_H

#include <stdbool.h>

/* Types the next line once the last has been answered. Returns false if that line has not come
 * after `wait_ms`: a caller that then holds the board still gets the same run every time. */
bool wee_terminal_type(int wait_ms);

/* Whether standard input has ended and every command has been answered. */
bool wee_terminal_is_done(void);

/* Whether a command that has been read is still to be answered. */
bool wee_terminal_has_backlog(void);

/* Prints what the board has sent. `is_last` also ends an unfinished line. */
void wee_terminal_print(bool is_last);

/* With no console, the port goes unseen but for the game's log and the first few warnings
 * and errors. */
void wee_terminal_print_complaints(void);

#endif
