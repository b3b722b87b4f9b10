#include "serial.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "weecade_board.h"

static char queued[768];
static size_t length;

void wee_serial_open(void) {
    length = 0;
}

void wee_serial_print(const char *format, ...) {
    size_t room = sizeof queued - length;
    va_list arguments;
    va_start(arguments, format);
    size_t needed = (size_t)vsnprintf(queued + length, room, format, arguments);
    va_end(arguments);
    if (needed < room) {
        length += needed;
        queued[length++] = '\n';
    }
    wee_serial_flush();
}

bool wee_serial_has_room(void) {
    return sizeof queued - length >= WEE_SERIAL_LINE_MAX * 3 / 2;
}

bool wee_serial_is_empty(void) {
    return length == 0;
}

void wee_serial_flush(void) {
    if (length > 0) {
        size_t sent = wee_board_serial_write(queued, length);
        length -= sent;
        memmove(queued, queued + sent, length);
    }
}
