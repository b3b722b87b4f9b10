#include "desktop/run/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "host/session.h"

enum { LINE_KEPT = 500 }; /* more than the console takes, so a line that is cut is still refused */

static struct {
    char bytes[BUFSIZ];
    size_t next, size;
    bool ended;
    char line[LINE_KEPT + 1];
    size_t length;
} typed;

/* Blank lines take no time, so that every kind of line end gives the same run. */
static bool has_byte(void) {
    while (typed.length == 0 && typed.next < typed.size &&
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
        count = typed.length > 0; /* a last line gets its missing end */
    }
    typed.next = 0;
    typed.size = (size_t)count;
    return count > 0;
}

/* Returns whether what has been read completed a line. */
static bool pass_on_line(void) {
    while (has_byte()) {
        char byte = typed.bytes[typed.next++];
        if (byte == '\n' || byte == '\r') {
            typed.line[typed.length] = '\0';
            typed.length = 0;
            session_type(typed.line);
            return true;
        }
        typed.line[typed.length] = (char)(byte ? byte : ' ');
        typed.length += typed.length < LINE_KEPT;
    }
    return false;
}

bool wee_terminal_type(int wait_ms) {
    return session_console_is_busy() || pass_on_line() || typed.ended ||
           (read_more(wait_ms) && pass_on_line());
}

bool wee_terminal_has_backlog(void) {
    return has_byte() || typed.length > 0 || session_console_is_busy();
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

/* What follows `name` at the start of a line, or NULL. */
static const char *value_of(const char *line, const char *name) {
    return strncmp(line, name, strlen(name)) == 0 ? line + strlen(name) : NULL;
}

void wee_terminal_print_complaints(void) {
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
        const char *logged = value_of(line, "# game: ");
        const char *complaint = value_of(line, "error: ") ? line : value_of(line, "# warning: ");
        if (logged) {
            fprintf(stderr, "%s\n", logged);
        } else if (complaint && warnings++ < WARNINGS_MAX) {
            wee_warn("%s", complaint);
        }
    }
}
