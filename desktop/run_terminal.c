#include "desktop/run_terminal.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "desktop/commands.h"
#include "sim/sim.h"
#include "weecade_system.h"

static struct {
    char bytes[BUFSIZ];
    size_t next, size;
    bool ended;
    bool within_line;
} typed;

static bool board_is_busy(void) {
    return sim_serial_unread() > 0 || wee_system_console_busy();
}

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Blank lines take no time, so that every kind of line end gives the same run. */
static bool has_byte(void) {
    while (!typed.within_line && typed.next < typed.size &&
           isspace((unsigned char)typed.bytes[typed.next])) {
        typed.next++;
    }
    return typed.next < typed.size;
}

static bool read_more(int wait_ms) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, wait_ms) <= 0) {
        return false;
    }
    ssize_t count = read(STDIN_FILENO, typed.bytes, sizeof typed.bytes);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return false;
    }
    if (count <= 0) {
        typed.ended = true;
        typed.bytes[0] = '\n';
        count = typed.within_line; /* a last line gets its missing end */
    }
    typed.next = 0;
    typed.size = (size_t)count;
    return count > 0;
}

bool wee_terminal_type(int wait_ms) {
    while (typed.within_line || !board_is_busy()) {
        if (has_byte()) {
            if (sim_serial_send(&typed.bytes[typed.next], 1) == 0) {
                break;
            }
            typed.within_line = !is_line_end(typed.bytes[typed.next++]);
        } else if (typed.ended) {
            break;
        } else if (!read_more(wait_ms)) {
            return false;
        }
    }
    return true;
}

bool wee_terminal_has_backlog(void) {
    return has_byte() || board_is_busy();
}

bool wee_terminal_is_done(void) {
    return typed.ended && !wee_terminal_has_backlog();
}

void wee_terminal_print(bool is_last) {
    static char last = '\n';
    char bytes[BUFSIZ];
    for (size_t count; (count = sim_serial_receive(bytes, sizeof bytes)) > 0;) {
        fwrite(bytes, 1, count, stdout);
        fflush(stdout);
        last = bytes[count - 1];
    }
    if (is_last && last != '\n') {
        putchar('\n');
    }
}

void wee_terminal_warn_of_saves(void) {
    enum { WARNINGS_MAX = 5 };
    static char line[256];
    static size_t length;
    static int warnings;
    for (char byte; sim_serial_receive(&byte, 1) == 1;) {
        if (byte != '\n') {
            line[length] = byte;
            length += length < sizeof line - 1;
            continue;
        }
        line[length] = '\0';
        length = 0;
        if (warnings < WARNINGS_MAX && (strstr(line, " saved") || strstr(line, " stored"))) {
            warnings++;
            wee_warn("%s", line + strspn(line, "# "));
        }
    }
}
