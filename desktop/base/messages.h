/* One line on standard error, after the program's name. */
#ifndef DESKTOP_BASE_MESSAGES_H
#define DESKTOP_BASE_MESSAGES_H

#include <stdint.h>

#include "runtime/serial.h"

enum { WEE_EXIT_OK, WEE_EXIT_FAILURE, WEE_EXIT_USAGE };

/* Returns WEE_EXIT_FAILURE. */
WEE_PRINTF int wee_fail(const char *format, ...);

/* For a wrong call. Returns WEE_EXIT_USAGE. */
WEE_PRINTF int wee_misuse(const char *format, ...);

WEE_PRINTF void wee_warn(const char *format, ...);

/* Drops messages, while trying again something whose failure has been reported. */
void wee_mute_messages(bool muted);

/* Milliseconds from any starting point. */
int64_t wee_clock_ms(void);

/* Rewrites a line of progress, if standard error is a terminal. */
WEE_PRINTF void wee_show_progress(const char *format, ...);
void wee_end_progress(void);

#endif
