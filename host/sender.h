/* Sends a level set over the serial console. It does no input or output of its own:
 *
 *     sender_begin(&transfer, name, bytes, size);
 *     while (transfer.state == SENDER_BUSY) {
 *         if ((line = sender_next_line(&transfer))) write it to the port;
 *         if (bytes arrive within SENDER_TIMEOUT_MS of that) sender_receive(&transfer, ...);
 *         else sender_timeout(&transfer);
 *     }
 */
#ifndef HOST_SENDER_H
#define HOST_SENDER_H

#include <stdbool.h>
#include <stddef.h>

enum { SENDER_TIMEOUT_MS = 2000 };

typedef enum sender_state { SENDER_BUSY, SENDER_DONE, SENDER_FAILED } sender_state;

typedef struct sender {
    sender_state state;
    size_t size, sent; /* bytes in the set, and those acknowledged */
    int level_count;   /* once done */
    char problem[160]; /* once failed */

    /* The rest is private. */
    const char *bytes;
    char name[17];
    enum { SENDER_BEGIN, SENDER_DATA, SENDER_END } step;
    bool waiting, started_over;
    size_t furthest; /* one past the highest that `sent` has been */
    int tries;       /* since then */
    char line[448];
    char answer[160];
    size_t answer_size;
} sender;

/* `bytes` must last until the transfer ends. An empty or oversized set fails at once. */
void sender_begin(sender *transfer, const char *name, const char *bytes, size_t size);

/* The line to write now, with its line end, or NULL while an answer is awaited. */
const char *sender_next_line(sender *transfer);

/* Whatever the port gave, in pieces of any size. */
void sender_receive(sender *transfer, const char *bytes, size_t count);

/* The last line has had no answer for SENDER_TIMEOUT_MS. It is tried a few times. */
void sender_timeout(sender *transfer);

#endif
