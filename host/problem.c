#include "host/problem.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

const char *host_problem(const char *format, ...) {
    static char message[320];
    char raw[sizeof message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    /* It may quote a file, and will be shown on a terminal. */
    size_t length = 0;
    for (; raw[length]; length++) {
        message[length] = isprint((unsigned char)raw[length]) ? raw[length] : '?';
    }
    message[length] = '\0';
    return message;
}
