/* Lines for the serial port. They wait in a buffer, so printing never holds up a game. */
#ifndef WEE_RUNTIME_SERIAL_H
#define WEE_RUNTIME_SERIAL_H

#include <stdbool.h>

#define WEE_PRINTF __attribute__((format(printf, 1, 2)))

enum { WEE_SERIAL_LINE_MAX = 256 };

void wee_serial_open(void);

/* Queues one line, or drops it if the buffer is full. */
void wee_serial_print(const char *format, ...) WEE_PRINTF;

/* The same for a line of the log. */
#define WEE_LOG(...) wee_serial_print("# " __VA_ARGS__)

/* A line of the log that a player should see, such as one about a save that failed. */
#define WEE_WARN(...) WEE_LOG("warning: " __VA_ARGS__)

/* Whether a line of WEE_SERIAL_LINE_MAX characters would fit, and a short one after it. */
bool wee_serial_has_room(void);

bool wee_serial_is_empty(void);

/* Gives the port as much as it will take. */
void wee_serial_flush(void);

#endif
