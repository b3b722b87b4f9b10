/* The serial port: a queue each way. */
#include "sim/parts.h"

enum {
    QUEUE_SIZE = 64 * 1024,
    RECEIVE_SIZE = 1024, /* the chip's buffer */
    FIFO_SIZE = 128,     /* the UART's, which a paced port fills and drains */
    BYTE_US = 87,        /* ten bits at 115200 baud */
};

typedef struct queue {
    char bytes[QUEUE_SIZE];
    size_t added, taken;
} queue;

static queue typed, printed;
static uint64_t drained_us; /* when the FIFO will be empty */

void sim_serial_start(void) {
    typed.taken = typed.added;
    printed.taken = printed.added;
    drained_us = 0;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* A full queue forgets its oldest bytes. */
static size_t add(queue *to, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to->bytes[to->added++ % QUEUE_SIZE] = bytes[i];
    }
    to->taken = to->added - smaller(to->added - to->taken, QUEUE_SIZE);
    return count;
}

static size_t take(queue *from, char *bytes, size_t capacity) {
    size_t count = smaller(capacity, from->added - from->taken);
    for (size_t i = 0; i < count; i++) {
        bytes[i] = from->bytes[from->taken++ % QUEUE_SIZE];
    }
    return count;
}

size_t sim_serial_unread(void) {
    return typed.added - typed.taken;
}

size_t sim_serial_send(const char *bytes, size_t count) {
    return add(&typed, bytes, smaller(count, RECEIVE_SIZE - sim_serial_unread()));
}

size_t sim_serial_receive(char *bytes, size_t capacity) {
    return take(&printed, bytes, capacity);
}

size_t sim_serial_read(char *bytes, size_t capacity) {
    return take(&typed, bytes, capacity);
}

size_t sim_serial_write(const char *bytes, size_t count) {
    if (sim_get_hardware()->paced_serial) {
        uint64_t now_us = sim_now_us();
        drained_us = drained_us > now_us ? drained_us : now_us;
        size_t waiting = (size_t)(drained_us - now_us + BYTE_US - 1) / BYTE_US;
        count = smaller(count, FIFO_SIZE - waiting);
        drained_us += count * BYTE_US;
    }
    return add(&printed, bytes, count);
}
