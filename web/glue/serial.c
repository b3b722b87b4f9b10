/* The virtual board's serial port, and the sender of files to that or a real one. */
#include "host/sender.h"
#include "host/session.h"
#include "web/glue/exports.h"

enum { ANSWER_TICKS_MAX = WEE_TICK_HZ };

static buffer line;
static sender transfer;

char *web_line(size_t size) {
    line.size = 0;
    return buffer_extend(&line, size);
}

void web_console(void) {
    session_type(line.bytes);
    for (int tick = 0; tick < ANSWER_TICKS_MAX && session_console_is_busy(); tick++) {
        web_run_ticks(1);
    }
}

void web_take_printed(void) {
    buffer *out = reply_begin();
    char piece[256];
    for (size_t count; (count = sim_serial_receive(piece, sizeof piece)) > 0;) {
        buffer_add(out, piece, count);
    }
}

void web_send_begin(const char *kind, const char *name, const char *bytes, size_t size) {
    sender_begin(&transfer, &(sender_file){kind, NULL, name, bytes, size});
}

void web_send_next(void) {
    const char *next = sender_next_line(&transfer);
    buffer_print(reply_begin(), "%s", next ? next : "");
}

void web_send_receive(void) {
    sender_receive(&transfer, line.bytes, line.size);
}

void web_send_timeout(void) {
    sender_timeout(&transfer);
}

void web_send_state(void) {
    static const char *const states[] = {
        [SENDER_BUSY] = "busy", [SENDER_DONE] = "done", [SENDER_FAILED] = "failed"};
    reply_begin();
    reply_text(states[transfer.state]);
    reply_number((int64_t)transfer.sent);
    reply_number(transfer.level_count);
    reply_text(transfer.problem);
    reply_number(SENDER_TIMEOUT_MS);
    reply_text(transfer.game);
}
