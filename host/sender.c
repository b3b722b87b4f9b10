#include "host/sender.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/checksum.h"

/* Two lines fit in the board's receive buffer. */
enum { CHUNK_SIZE = 320, WINDOW_SIZE = 2 * CHUNK_SIZE, TRIES = 4 };

static void fail(sender *transfer, const char *problem) {
    transfer->state = SENDER_FAILED;
    snprintf(transfer->problem, sizeof transfer->problem, "%s", problem);
}

void sender_begin(sender *transfer, const sender_file *file) {
    *transfer = (sender){.bytes = file->bytes, .size = file->size};
    if (file->size == 0) {
        fail(transfer, "the file is empty");
        return;
    }
    if (file->size > WEE_FILE_SIZE_MAX) {
        transfer->state = SENDER_FAILED;
        snprintf(transfer->problem, sizeof transfer->problem,
                 "the file has %zu bytes, and a board takes %d", file->size, WEE_FILE_SIZE_MAX);
        return;
    }
    snprintf(transfer->opening, sizeof transfer->opening, "file begin %s %.*s %zu %08lx %.*s",
             file->kind, WEE_FILE_OWNER_MAX, file->game ? file->game : "*", file->size,
             (unsigned long)wee_crc32(0, file->bytes, file->size), WEE_FILE_NAME_MAX, file->name);
    for (char *letter = transfer->opening; *letter; letter++) {
        *letter = isprint((unsigned char)*letter) ? *letter : '?';
    }
}

/* ---- Lines ---- */

/* Up to four bytes, as one more digit than there are of them. */
static char *put_ascii85(char *text, const char *bytes, size_t count) {
    uint32_t group = 0;
    for (size_t i = 0; i < 4; i++) {
        group = group << 8 | (i < count ? (uint8_t)bytes[i] : 0);
    }
    for (int i = 4; i >= 0; i--, group /= 85) {
        text[i] = (char)('!' + group % 85);
    }
    return text + (count < 4 ? count : 4) + 1;
}

static const char *next_chunk(sender *transfer) {
    if (transfer->next == transfer->size || transfer->next - transfer->sent >= WINDOW_SIZE) {
        return NULL;
    }
    const char *chunk = transfer->bytes + transfer->next;
    size_t left = transfer->size - transfer->next;
    size_t size = left < CHUNK_SIZE ? left : CHUNK_SIZE;
    char *at = transfer->line;
    at += snprintf(at, sizeof transfer->line, "file data %zu %08lx ", transfer->next,
                   (unsigned long)wee_crc32(0, chunk, size));
    for (size_t i = 0; i < size; i += 4) {
        at = put_ascii85(at, chunk + i, size - i);
    }
    memcpy(at, "\n", sizeof "\n");
    transfer->next += size;
    return transfer->line;
}

const char *sender_next_line(sender *transfer) {
    if (transfer->state != SENDER_BUSY || transfer->waiting) {
        return NULL;
    }
    if (transfer->step == SENDER_DATA) {
        return next_chunk(transfer);
    }
    transfer->waiting = true;
    snprintf(transfer->line, sizeof transfer->line, "%s\n",
             transfer->step == SENDER_BEGIN ? transfer->opening : "file end");
    return transfer->line;
}

/* ---- Answers ---- */

static void go_on_from(sender *transfer, size_t received) {
    transfer->step = received < transfer->size ? SENDER_DATA : SENDER_END;
    transfer->sent = received;
    transfer->next = transfer->next > received ? transfer->next : received;
    transfer->tries = 0;
    transfer->waiting = transfer->went_back = false;
}

static void try_again(sender *transfer, const char *problem) {
    transfer->waiting = false;
    transfer->next = transfer->sent;
    if (++transfer->tries >= TRIES) {
        fail(transfer, problem);
    }
}

static void take_received(sender *transfer, const char *value) {
    size_t received = strtoul(value, NULL, 10);
    if (strcmp(value, "none") == 0) {
        transfer->was_dropped = true;
    } else if (transfer->step == SENDER_BEGIN
                   ? received == 0
                   : received > transfer->sent && received <= transfer->size) {
        go_on_from(transfer, received);
    }
}

/* The board has ended the transfer, perhaps with an answer that was lost. Only sending the file
 * again can tell. */
static void start_over(sender *transfer, const char *reason) {
    if (transfer->started_over) {
        fail(transfer, reason);
        return;
    }
    go_on_from(transfer, 0);
    transfer->next = 0;
    transfer->step = SENDER_BEGIN;
    transfer->started_over = true;
}

/* Any error that is not a refusal may be a garbled line's. */
static void take_error(sender *transfer, const char *reason) {
    if (transfer->is_refused) {
        fail(transfer, reason);
    } else if (transfer->was_dropped) {
        if (transfer->step != SENDER_BEGIN) {
            start_over(transfer, reason);
        }
    } else if (!transfer->went_back) {
        /* The chunk behind a bad one is turned away too, which is no news. */
        transfer->went_back = transfer->step == SENDER_DATA;
        try_again(transfer, reason);
    }
}

static void take_answer(sender *transfer, char *name) {
    char *value = strstr(name, ": ");
    if (!value) {
        return;
    }
    *value = '\0';
    value += 2;
    if (strcmp(name, "received") == 0) {
        take_received(transfer, value);
    } else if (strcmp(name, "levels") == 0) {
        transfer->level_count = (int)strtol(value, NULL, 10);
    } else if (strcmp(name, "game") == 0) {
        snprintf(transfer->game, sizeof transfer->game, "%.*s", WEE_FILE_OWNER_MAX, value);
    } else if (strcmp(name, "stored") == 0 && transfer->step != SENDER_BEGIN) {
        transfer->is_refused = strcmp(value, "no") == 0;
        transfer->state = strcmp(value, "yes") == 0 ? SENDER_DONE : SENDER_BUSY;
    } else if (strcmp(name, "error") == 0) {
        take_error(transfer, value);
        transfer->was_dropped = false;
    }
}

void sender_receive(sender *transfer, const char *bytes, size_t count) {
    for (size_t i = 0; i < count && transfer->state == SENDER_BUSY; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r') {
            transfer->answer[transfer->answer_size] = '\0';
            transfer->answer_size = 0;
            take_answer(transfer, transfer->answer);
        } else if (transfer->answer_size + 1 < sizeof transfer->answer) {
            transfer->answer[transfer->answer_size++] =
                isprint((unsigned char)bytes[i]) ? bytes[i] : '?';
        }
    }
}

void sender_timeout(sender *transfer) {
    transfer->answer_size = 0;
    transfer->went_back = false;
    if (transfer->state == SENDER_BUSY) {
        try_again(transfer, transfer->step == SENDER_BEGIN
                                ? "the board does not answer; is weecade running on it?"
                                : "the board stopped answering part of the way through");
    }
}
