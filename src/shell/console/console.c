#include "console.h"

#include "../../runtime/serial.h"
#include "commands.h"
#include "line.h"
#include "reply.h"
#include "weecade_board.h"

enum { BYTES_A_TICK = 512 };

static wee_line typed;

void wee_console_open(void) {
    typed = (wee_line){.length = 0};
    wee_reply_with(NULL);
}

bool wee_console_busy(void) {
    return typed.length > 0 || wee_reply_is_under_way() || !wee_serial_is_empty();
}

static void run_line(void) {
    const char *line = wee_skip_gaps(wee_line_text(&typed));
    if (typed.too_long) {
        wee_serial_print("error: the line is longer than %d characters", WEE_LINE_LIMIT);
    } else if (*line && *line != '#') {
        const char *problem = wee_run_command(line);
        if (!wee_reply_is_under_way()) {
            wee_reply_end(problem);
        }
    }
    typed = (wee_line){.length = 0};
}

void wee_console_tick(void) {
    wee_serial_flush();
    wee_reply_continue();
    /* Until the last answer is out, what comes next waits in the port. */
    if (wee_reply_is_under_way() || !wee_serial_is_empty()) {
        return;
    }
    char byte;
    for (int i = 0; i < BYTES_A_TICK && wee_board_serial_read(&byte, 1) == 1; i++) {
        if (wee_line_take(&typed, (unsigned char)byte) && typed.length > 0) {
            run_line();
            return;
        }
    }
}
