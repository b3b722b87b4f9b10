/* Linked into every cart: the few things that the C and C++ libraries expect of a system. */
#include <stdarg.h>
#include <sys/uio.h>

#include "cart/layout.h"
#include "weecade.h"

/* ---- What the firmware believes about a cart's structs ---- */

#define SAME(type, field)                                                                          \
    _Static_assert(offsetof(wee_##type, field) == offsetof(wee_cart_##type, field) &&              \
                       sizeof((wee_##type){0}.field) == sizeof((wee_cart_##type){0}.field),        \
                   "layout.h differs from weecade.h");
#define SAME3(type, a, b, c) SAME(type, a) SAME(type, b) SAME(type, c)
SAME3(sprite, width, height, frames)
SAME3(sprite, transparent, pixels, mono)
SAME3(map, columns, rows, cell_width)
SAME3(map, cell_height, layers, gap)
SAME3(map, cells, wide_cells, tiles)
SAME(map, info)
SAME(map, scenery)
SAME3(stat, name, values, is_pair)
SAME3(level_report, count, identity, problem)
SAME3(game, name, title, state_size)
SAME3(game, start, update, draw)
SAME3(game, draw_title, idle, autopilot)
SAME3(game, report, check_levels, icon)
SAME3(game, background, needs, restart_with_both)
SAME3(game, plays_itself, result_delay, author)
SAME3(game, instructions, palette, title_music)
SAME(game, draw_level)
SAME3(game, update_title, canvas_width, canvas_height)
SAME(game, score_memories)
_Static_assert(sizeof(wee_game) == sizeof(wee_cart_game) &&
                   sizeof(wee_sprite) == sizeof(wee_cart_sprite) &&
                   sizeof(wee_level_report) == sizeof(wee_cart_level_report) &&
                   sizeof(wee_stat) == sizeof(wee_cart_stat),
               "layout.h lacks a field of weecade.h");

/* ---- The system ---- */

#define WASI(name) __asm__("__imported_wasi_snapshot_preview1_" name)
enum { NOT_SUPPORTED = 58 };

void fail_assertion(const char *claim, const char *file, int line,
                    const char *function) __asm__("__assert_fail");
int wee_format(char *to, size_t room, const char *format, va_list arguments);
int print_to_text(char *to, size_t room, const char *format,
                  va_list arguments) __asm__("vsnprintf");
void *missing_heap(intptr_t size);
void *grow_heap(intptr_t size) __asm__("sbrk");
void free_nothing(void *pointer) __asm__("__wrap_free");
void call_pure_virtual(void) __asm__("__cxa_pure_virtual");
int write_file(int file, const struct iovec *parts, int count, size_t *written) WASI("fd_write");
int close_file(int file) WASI("fd_close");
int describe_file(int file, void *description) WASI("fd_fdstat_get");
int seek_in_file(int file, int64_t offset, int from, void *place) WASI("fd_seek");

/* Only malloc refers to this, and `weecade pack` refuses the import with an explanation. */
void *grow_heap(intptr_t size) {
    return missing_heap(size);
}

/* Nothing is ever allocated, but a virtual destructor refers to this. */
void free_nothing(void *pointer) {
    (void)pointer;
}

void fail_assertion(const char *claim, const char *file, int line, const char *function) {
    wee_log("%s:%d: %s: assertion failed: %s", file, line, function, claim);
    __builtin_trap();
}

void call_pure_virtual(void) {
    __builtin_trap();
}

/* snprintf and sprintf come here. The firmware has a printf already, and runs it faster. */
int print_to_text(char *to, size_t room, const char *format, va_list arguments) {
    return wee_format(to, room, format, arguments);
}

/* printf refers to these four. What it writes goes to the log. */
int write_file(int file, const struct iovec *parts, int count, size_t *written) {
    static char line[200];
    static int length;
    (void)file;
    *written = 0;
    for (const struct iovec *part = parts; part < parts + count; part++) {
        for (size_t i = 0; i < part->iov_len; i++) {
            line[length++] = ((const char *)part->iov_base)[i];
            if (line[length - 1] == '\n' || length == sizeof line) {
                wee_log("%.*s", length, line);
                length = 0;
            }
        }
        *written += part->iov_len;
    }
    return 0;
}

int close_file(int file) {
    (void)file;
    return NOT_SUPPORTED;
}

/* As a terminal, so that each line is written when it ends. */
int describe_file(int file, void *description) {
    enum { CHARACTER_DEVICE = 2, DESCRIPTION_SIZE = 24 };
    (void)file;
    __builtin_memset(description, 0, DESCRIPTION_SIZE);
    *(uint8_t *)description = CHARACTER_DEVICE;
    return 0;
}

int seek_in_file(int file, int64_t offset, int from, void *place) {
    (void)file, (void)offset, (void)from, (void)place;
    return NOT_SUPPORTED;
}
