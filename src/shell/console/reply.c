#include "reply.h"

#include <stddef.h>

#include "../../runtime/serial.h"

enum { LINES_A_TICK = 4 };

static wee_reply *under_way;
static int next_line;

void wee_reply_with(wee_reply *reply) {
    under_way = reply;
    next_line = 0;
}

void wee_reply_end(const char *problem) {
    under_way = NULL;
    if (problem) {
        wee_serial_print("error: %s", problem);
    } else {
        wee_serial_print("ok");
    }
}

bool wee_reply_is_under_way(void) {
    return under_way != NULL;
}

void wee_reply_continue(void) {
    for (int i = 0; i < LINES_A_TICK && under_way && wee_serial_has_room(); i++) {
        if (!under_way(next_line++)) {
            wee_reply_end(NULL);
        }
    }
}
