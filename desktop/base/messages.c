#include "desktop/base/messages.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "desktop/base/program.h"

enum { MESSAGE_MAX = 8192 };

static bool progress_is_showing, is_muted;

void wee_mute_messages(bool muted) {
    is_muted = muted;
}

int64_t wee_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void wee_end_progress(void) {
    if (progress_is_showing) {
        fputs("\r\033[K", stderr);
        progress_is_showing = false;
    }
}

void wee_show_progress(const char *format, ...) {
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    fputc('\r', stderr);
    vfprintf(stderr, format, arguments);
    fputs("\033[K", stderr);
    va_end(arguments);
    progress_is_showing = true;
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments) {
    if (is_muted) {
        return;
    }
    char message[MESSAGE_MAX];
    vsnprintf(message, sizeof message, format, arguments);
    /* Quoted input must not break the line or steer the terminal. */
    for (char *letter = message; *letter; letter++) {
        if (iscntrl((unsigned char)*letter)) {
            *letter = '?';
        }
    }
    wee_end_progress();
    fprintf(stderr, "%s: %s\n", wee_program_name(), message);
}

int wee_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return WEE_EXIT_FAILURE;
}

int wee_misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return WEE_EXIT_USAGE;
}

void wee_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}
