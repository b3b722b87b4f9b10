#include "console.h"

#include <string.h>

#include "../../runtime/serial.h"
#include "commands.h"
#include "weecade_board.h"

enum { LINE_LIMIT = 440, BYTES_A_TICK = 512, LINES_A_TICK = 4, DELETE = 0x7F };

static struct console {
    char line[LINE_LIMIT + 1];
    int length;
    bool too_long;
    wee_reply *reply;
    int reply_line;
} console;

void wee_console_open(void) {
    console = (struct console){.length = 0};
}

bool wee_console_busy(void) {
    return console.length > 0 || console.reply || !wee_serial_is_empty();
}

void wee_console_reply_with(wee_reply *reply) {
    console.reply = reply;
    console.reply_line = 0;
}

void wee_console_finish(const char *problem) {
    console.reply = NULL;
    if (problem) {
        wee_serial_print("error: %s", problem);
    } else {
        wee_serial_print("ok");
    }
}

static void continue_reply(void) {
    for (int i = 0; i < LINES_A_TICK && console.reply && wee_serial_has_room(); i++) {
        if (!console.reply(console.reply_line++)) {
            wee_console_finish(NULL);
        }
    }
}

static bool ends_line(char byte) {
    if (byte == '\n' || byte == '\r') {
        return true;
    }
    if (byte == '\b' || byte == DELETE) {
        console.length -= console.length > 0 && !console.too_long;
    } else if (console.length == LINE_LIMIT) {
        console.too_long = true;
    } else {
        console.line[console.length++] = byte;
    }
    return false;
}

/* Replies quote what was typed, so nothing but plain text may get that far. */
static const char *clean_line(void) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    console.line[console.length] = '\0';
    int start = strncmp(console.line, byte_order_mark, 3) == 0 ? 3 : 0;
    for (int i = start; i < console.length; i++) {
        unsigned char byte = (unsigned char)console.line[i];
        console.line[i] = (char)(byte < ' ' ? ' ' : byte > '~' ? '?' : byte);
    }
    return wee_skip_gaps(console.line + start);
}

static void run_line(void) {
    const char *line = clean_line();
    if (console.too_long) {
        wee_serial_print("error: the line is longer than %d characters", LINE_LIMIT);
    } else if (*line && *line != '#') {
        const char *problem = wee_run_command(line);
        if (!console.reply) {
            wee_console_finish(problem);
        }
    }
    console.length = 0;
    console.too_long = false;
}

void wee_console_tick(void) {
    wee_serial_flush();
    continue_reply();
    /* Until the last answer is out, what comes next waits in the port. */
    if (console.reply || !wee_serial_is_empty()) {
        return;
    }
    char byte;
    for (int i = 0; i < BYTES_A_TICK && wee_board_serial_read(&byte, 1) == 1; i++) {
        if (ends_line(byte) && console.length > 0) {
            run_line();
            return;
        }
    }
}
