/* The console's lines, ended as terminals need them. */
#include "port.h"

#ifdef ESP_PLATFORM
#include <string.h>

static void start_once(void) {
    static bool started;
    if (!started) {
        started = true;
        wee_serial_port_start();
    }
}

/* Not every port can be asked without taking a byte. */
static char next_byte;
static bool has_next_byte;

bool wee_serial_has_input(void) {
    start_once();
    has_next_byte = has_next_byte || wee_serial_port_read(&next_byte, 1) == 1;
    return has_next_byte;
}

size_t wee_board_serial_read(char *bytes, size_t capacity) {
    if (capacity == 0 || !wee_serial_has_input()) {
        return 0;
    }
    has_next_byte = false;
    bytes[0] = next_byte;
    return 1 + (capacity > 1 ? wee_serial_port_read(bytes + 1, capacity - 1) : 0);
}

/* Sends what comes before the next line feed, or a line feed after its carriage return. */
static size_t write_piece(const char *bytes, size_t count) {
    static bool carriage_returned;
    const char *line_feed = memchr(bytes, '\n', count);
    if (line_feed != bytes) {
        return wee_serial_port_write(bytes, line_feed ? (size_t)(line_feed - bytes) : count);
    }
    if (!carriage_returned && wee_serial_port_write("\r", 1) == 0) {
        return 0;
    }
    size_t sent = wee_serial_port_write("\n", 1);
    carriage_returned = sent == 0;
    return sent;
}

size_t wee_board_serial_write(const char *bytes, size_t count) {
    start_once();
    size_t done = 0;
    for (size_t sent = 1; sent > 0 && done < count; done += sent) {
        sent = write_piece(bytes + done, count - done);
    }
    return done;
}
#endif
