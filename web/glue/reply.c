#include <stdlib.h>
#include <string.h>

#include "web/glue/exports.h"

static buffer reply;

void *web_allocate(size_t size) {
    return calloc(size + 1, 1);
}

const void *web_reply_bytes(void) {
    return reply.bytes;
}

size_t web_reply_size(void) {
    return reply.size;
}

buffer *reply_begin(void) {
    reply.size = 0;
    return &reply;
}

void reply_text(const char *text) {
    text = text ? text : "";
    buffer_add(&reply, text, strlen(text) + 1);
}

void reply_number(int64_t number) {
    buffer_print(&reply, "%lld", (long long)number);
    reply_text("");
}

bool reply_unless(const char *problem) {
    buffer_print(reply_begin(), "%s", problem ? problem : "");
    return !problem;
}
