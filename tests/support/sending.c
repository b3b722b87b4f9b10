#include "support/sending.h"

#include <string.h>

#include "support/maker.h"
#include "support/test.h"

enum { BYTE_NS = 86806, POLL_US = 16000, LONGEST_US = 20000000 };

void maker_send(sender *transfer, const sender_file *file) {
    buffer wire = {0};
    uint64_t start_us = sim_now_us(), wire_ns = 0, polled_us = 0;
    size_t delivered = 0;
    maker_read();
    sender_begin(transfer, file);
    while (transfer->state == SENDER_BUSY) {
        wire_ns = delivered == wire.size ? sim_now_us() * 1000 : wire_ns;
        for (const char *line; (line = sender_next_line(transfer));) {
            buffer_add(&wire, line, strlen(line));
        }
        session_run_us(500);
        for (; delivered < wire.size && wire_ns + BYTE_NS <= sim_now_us() * 1000;
             wire_ns += BYTE_NS) {
            assert_int_equal(sim_serial_send(wire.bytes + delivered++, 1), 1);
        }
        if (sim_now_us() - polled_us >= POLL_US) {
            polled_us = sim_now_us();
            const char *answers = maker_read();
            sender_receive(transfer, answers, strlen(answers));
        }
        assert_true(sim_now_us() - start_us < LONGEST_US);
    }
    buffer_free(&wire);
}
