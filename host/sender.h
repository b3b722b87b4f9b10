/* Sends a file over the serial console. It does no input or output of its own:
 *
 *     sender_begin(&transfer, &file);
 *     while (transfer.state == SENDER_BUSY) {
 *         while ((line = sender_next_line(&transfer))) write it to the port;
 *         if (bytes arrive within SENDER_TIMEOUT_MS of the last) sender_receive(&transfer, ...);
 *         else sender_timeout(&transfer);
 *     }
 *
 * It keeps two chunks under way, so that the line never waits for an answer. */
#ifndef HOST_SENDER_H
#define HOST_SENDER_H

#include <stdbool.h>
#include <stddef.h>

#include "shell/library/store/files.h"

enum { SENDER_TIMEOUT_MS = 2000 };

typedef enum sender_state { SENDER_BUSY, SENDER_DONE, SENDER_FAILED } sender_state;

typedef struct sender_file {
    const char *kind; /* the console's word for it */
    const char *game; /* NULL to let the board choose */
    const char *name;
    const char *bytes; /* must last until the transfer ends */
    size_t size;
} sender_file;

typedef struct sender {
    sender_state state;
    size_t size, sent;                 /* bytes in the file, and those acknowledged */
    int level_count;                   /* once done */
    char game[WEE_FILE_OWNER_MAX + 1]; /* once done */
    char problem[160];                 /* once failed */

    /* The rest is private. */
    const char *bytes;
    char opening[96];
    enum { SENDER_BEGIN, SENDER_DATA, SENDER_END } step;
    size_t next; /* the first byte that is not under way */
    int tries;   /* since the last progress */
    bool waiting, went_back, started_over, is_refused, was_dropped;
    char line[448];
    char answer[160];
    size_t answer_size;
} sender;

/* An empty or oversized file fails at once. */
void sender_begin(sender *transfer, const sender_file *file);

/* A line to write now, with its line end, or NULL while answers are awaited. */
const char *sender_next_line(sender *transfer);

/* Whatever the port gave, in pieces of any size. */
void sender_receive(sender *transfer, const char *bytes, size_t count);

/* The last line has had no answer for SENDER_TIMEOUT_MS. It is tried a few times. */
void sender_timeout(sender *transfer);

#endif
