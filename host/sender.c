#include "host/sender.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/checksum.h"
#include "weecade_board.h"

enum { CHUNK_SIZE = 192, TRIES = 4 };

static void fail(sender *transfer, const char *problem) {
    transfer->state = SENDER_FAILED;
    snprintf(transfer->problem, sizeof transfer->problem, "%s", problem);
}

void sender_begin(sender *transfer, const char *name, const char *bytes, size_t size) {
    *transfer = (sender){.bytes = bytes, .size = size};
    for (size_t i = 0; name[i] && i + 1 < sizeof transfer->name; i++) {
        transfer->name[i] = isprint((unsigned char)name[i]) ? name[i] : '?';
    }
    if (size == 0) {
        fail(transfer, "the set is empty");
    } else if (size > WEE_SLOT_SIZE) {
        transfer->state = SENDER_FAILED;
        snprintf(transfer->problem, sizeof transfer->problem,
                 "the set has %zu bytes, and a board holds %d", size, WEE_SLOT_SIZE);
    }
}

static size_t chunk_size(const sender *transfer) {
    size_t left = transfer->size - transfer->sent;
    return left < CHUNK_SIZE ? left : CHUNK_SIZE;
}

static void write_chunk(sender *transfer) {
    const char *chunk = transfer->bytes + transfer->sent;
    size_t size = chunk_size(transfer);
    char *end = transfer->line + sizeof transfer->line;
    char *at = transfer->line;
    at += snprintf(at, (size_t)(end - at), "levels data %zu %08lx ", transfer->sent,
                   (unsigned long)wee_crc32(0, chunk, size));
    for (size_t i = 0; i < size; i++) {
        at += snprintf(at, (size_t)(end - at), "%02x", (uint8_t)chunk[i]);
    }
    snprintf(at, (size_t)(end - at), "\n");
}

const char *sender_next_line(sender *transfer) {
    if (transfer->state != SENDER_BUSY || transfer->waiting) {
        return NULL;
    }
    transfer->waiting = true;
    transfer->tries++;
    if (transfer->step == SENDER_BEGIN) {
        snprintf(transfer->line, sizeof transfer->line, "levels begin %zu %08lx %s\n",
                 transfer->size, (unsigned long)wee_crc32(0, transfer->bytes, transfer->size),
                 transfer->name);
    } else if (transfer->step == SENDER_DATA) {
        write_chunk(transfer);
    } else {
        snprintf(transfer->line, sizeof transfer->line, "levels end\n");
    }
    return transfer->line;
}

static void go_to(sender *transfer, size_t offset) {
    transfer->sent = offset;
    transfer->step = offset < transfer->size ? SENDER_DATA : SENDER_END;
    transfer->waiting = false;
    if (offset >= transfer->furthest) {
        transfer->furthest = offset + 1;
        transfer->tries = 0;
    }
}

static void take_ok(sender *transfer) {
    if (transfer->step == SENDER_BEGIN) {
        go_to(transfer, 0);
    } else if (transfer->step == SENDER_DATA) {
        go_to(transfer, transfer->sent + chunk_size(transfer));
    } else if (transfer->level_count > 0) {
        transfer->state = SENDER_DONE;
    }
}

/* What follows `prefix`, or NULL if `text` starts otherwise. */
static const char *after(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

/* The board has ended the transfer: for the reason that it last gave, or with an answer that was
 * lost. Then only sending the set again can tell whether it was taken. */
static void take_ending(sender *transfer, const char *reason) {
    if (transfer->problem[0]) {
        transfer->state = SENDER_FAILED;
    } else if (transfer->started_over) {
        fail(transfer, reason);
    } else {
        transfer->started_over = true;
        transfer->step = SENDER_BEGIN;
        transfer->sent = transfer->furthest = 0;
        transfer->tries = 0;
    }
}

/* Any error may be a garbled line's, so each is tried again. */
static void take_error(sender *transfer, const char *reason) {
    transfer->waiting = false;
    if (after(reason, "no transfer is under way")) {
        take_ending(transfer, reason);
        return;
    }
    snprintf(transfer->problem, sizeof transfer->problem, "%s", reason);
    /* An answer that came late was taken for the next line's, so the board may be behind us. */
    const char *wanted = after(reason, "the next chunk starts at ");
    size_t offset = wanted ? strtoul(wanted, NULL, 10) : SIZE_MAX;
    if (transfer->tries >= TRIES) {
        transfer->state = SENDER_FAILED;
    } else if (offset < transfer->sent) {
        go_to(transfer, offset);
    }
}

static void take_answer(sender *transfer, const char *answer) {
    const char *reason = after(answer, "error: ");
    const char *count = after(answer, "levels: ");
    if (strcmp(answer, "ok") == 0) {
        transfer->problem[0] = '\0';
        take_ok(transfer);
    } else if (reason) {
        take_error(transfer, reason);
    } else if (count && transfer->step == SENDER_END) {
        transfer->level_count = (int)strtol(count, NULL, 10);
    }
}

void sender_receive(sender *transfer, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r') {
            transfer->answer[transfer->answer_size] = '\0';
            transfer->answer_size = 0;
            if (transfer->state == SENDER_BUSY && transfer->waiting) {
                take_answer(transfer, transfer->answer);
            }
        } else if (transfer->answer_size + 1 < sizeof transfer->answer) {
            transfer->answer[transfer->answer_size++] =
                isprint((unsigned char)bytes[i]) ? bytes[i] : '?';
        }
    }
}

void sender_timeout(sender *transfer) {
    transfer->answer_size = 0;
    if (transfer->state != SENDER_BUSY) {
        return;
    }
    if (transfer->tries < TRIES) {
        transfer->waiting = false;
    } else if (transfer->step == SENDER_BEGIN) {
        fail(transfer, "the board does not answer; is weecade running on it?");
    } else {
        fail(transfer, "the board stopped answering part of the way through");
    }
}
