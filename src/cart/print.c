/* The C library prints each number, from a format that is written here. It is given none of the
 * cart's texts, as those may overlap what is being printed. */
#include "print.h"

#include <stdio.h>
#include <string.h>

#include "pointers.h"

enum { LINE_SIZE = 201, FIELD_MAX = 255 /* a width, or the precision of a number */ };
enum { LETTER_PRICE = 8, CONVERSION_PRICE = 500, FLOAT_PRICE = 8000, LOG_PRICE = 6000 };

static const char known_flags[] = "-+ #0";

typedef struct printer {
    wee_wasm *vm;
    const char *format, *format_end;
    uint32_t next; /* the address of the next argument */
    char *to;
    size_t room;
    size_t length; /* of all the text, whether or not it has room */
} printer;

typedef struct conversion {
    char flags[sizeof known_flags];
    int width;     /* negative for padding on the right */
    int precision; /* negative for none */
    int bits;      /* in a whole number */
    char kind;
} conversion;

/* ---- Reading ---- */

/* Each argument takes 4 bytes or 8, and is aligned to that. */
static uint64_t take_argument(printer *out, uint32_t size) {
    uint64_t value = 0;
    out->next = (out->next + size - 1) / size * size;
    const void *bytes = wee_cart_readable(out->vm, out->next, size, 1);
    if (bytes) {
        memcpy(&value, bytes, size);
    }
    out->next += size;
    return value;
}

static bool is_one_of(char letter, const char *letters) {
    return letter != '\0' && strchr(letters, letter);
}

/* Returns the format's next letter if it is one of these, and otherwise 0. */
static char take(printer *out, const char *letters) {
    if (out->format == out->format_end || !is_one_of(*out->format, letters)) {
        return '\0';
    }
    return *out->format++;
}

/* A width or a precision. */
static int take_size(printer *out) {
    if (take(out, "*")) {
        return (int)take_argument(out, sizeof(int32_t));
    }
    int size = 0;
    for (char digit; (digit = take(out, "0123456789"));) {
        size = wee_min(size, INT32_MAX / 10 - 1) * 10 + (digit - '0');
    }
    return size;
}

static int take_bits(printer *out) {
    switch (take(out, "hljzt")) {
    case 'h':
        return take(out, "h") ? 8 : 16;
    case 'l':
        return take(out, "l") ? 64 : 32;
    case 'j':
        return 64;
    default:
        return 32;
    }
}

static conversion take_conversion(printer *out) {
    conversion how = {.flags = ""};
    for (char flag; (flag = take(out, known_flags));) {
        if (!strchr(how.flags, flag)) {
            how.flags[strlen(how.flags)] = flag;
        }
    }
    how.width = wee_clamp(take_size(out), -FIELD_MAX, FIELD_MAX);
    if (how.width > 0 && strchr(how.flags, '-')) {
        how.width = -how.width;
    }
    how.precision = take(out, ".") ? take_size(out) : -1;
    how.bits = take_bits(out);
    how.kind = take(out, "diouxXaAeEfFgGcspn%");
    return how;
}

/* ---- Printing ---- */

static size_t room_left(const printer *out) {
    return out->length < out->room ? out->room - out->length : 0;
}

static void put(printer *out, const char *bytes, size_t count) {
    size_t left = room_left(out);
    if (left > 0) {
        memmove(out->to + out->length, bytes, count < left ? count : left);
    }
    out->length += count;
}

static void put_padded(printer *out, const char *bytes, size_t count, int width) {
    for (int i = (int)count; i < width; i++) {
        put(out, " ", 1);
    }
    put(out, bytes, count);
    for (int i = (int)count; i < -width; i++) {
        put(out, " ", 1);
    }
}

/* With a precision, a text needs no NUL. */
static void put_text(printer *out, const conversion *how) {
    static const wee_wasm_window null = {(const uint8_t *)"(null)", .size = sizeof "(null)"};
    uint32_t address = (uint32_t)take_argument(out, sizeof address);
    wee_wasm_window rest = address ? wee_wasm_rest(&out->vm->memory, address) : null;
    uint32_t most = how->precision < 0 ? UINT32_MAX : (uint32_t)how->precision;
    uint32_t count = 0;
    while (count < most && count < rest.size && rest.bytes[count] != '\0') {
        count++;
    }
    if (count == rest.size && count < most) {
        out->vm->trap = WEE_TRAP_MEMORY;
        return;
    }
    put_padded(out, count > 0 ? (const char *)rest.bytes : "", count, how->width);
}

/* A char or a short arrives as an int. */
static int take_int(printer *out, const conversion *how) {
    int unused = 32 - how->bits;
    uint32_t high = (uint32_t)take_argument(out, sizeof high) << unused;
    return is_one_of(how->kind, "di") ? (int32_t)high >> unused : (int32_t)(high >> unused);
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static void put_number(printer *out, const conversion *how) {
    bool is_whole = is_one_of(how->kind, "diouxX");
    bool is_long = is_whole && how->bits == 64;
    char format[sizeof "%*.*lld" + sizeof how->flags];
    (void)snprintf(format, sizeof format, "%%%s*.*%s%c", how->flags, is_long ? "ll" : "",
                   how->kind);
    size_t left = room_left(out);
    char *to = left > 0 ? out->to + out->length : NULL;
    int precision = wee_min(how->precision, FIELD_MAX);
    int count;
    if (is_long) {
        unsigned long long value = take_argument(out, sizeof(uint64_t));
        count = snprintf(to, left, format, how->width, precision, value);
    } else if (is_whole) {
        count = snprintf(to, left, format, how->width, precision, take_int(out, how));
    } else {
        uint64_t bits = take_argument(out, sizeof bits);
        double value;
        memcpy(&value, &bits, sizeof value);
        count = snprintf(to, left, format, how->width, precision, value);
        out->vm->fuel -= FLOAT_PRICE;
    }
    out->length += (size_t)wee_max(count, 0);
}

/* What C does not define prints nothing, and %n writes nothing. */
static void convert(printer *out) {
    conversion how = take_conversion(out);
    out->vm->fuel -= CONVERSION_PRICE;
    switch (how.kind) {
    case '\0':
        break;
    case 'n':
        take_argument(out, sizeof(uint32_t));
        break;
    case '%':
        put(out, "%", 1);
        break;
    case 'c':
        put_padded(out, &(char){(char)take_argument(out, sizeof(int32_t))}, 1, how.width);
        break;
    case 's':
        put_text(out, &how);
        break;
    case 'p':
        put_number(out, &(conversion){"#", how.width, -1, 32, 'x'});
        break;
    default:
        put_number(out, &how);
    }
}

/* Returns the length of all the text. As much of it as has room is left at `to`, with a NUL. */
static size_t print(wee_wasm *vm, char *to, size_t room, uint32_t format, uint32_t arguments) {
    size_t length;
    const char *start = wee_cart_text(vm, format, &length);
    printer out = {vm, start, start ? start + length : NULL, arguments, to, room, 0};
    vm->fuel -= (int32_t)(LETTER_PRICE * length);
    while (out.format != out.format_end && vm->fuel >= 0 && !vm->trap) {
        size_t before = out.length;
        if (take(&out, "%")) {
            convert(&out);
        } else {
            put(&out, out.format++, 1);
        }
        vm->fuel -= (int32_t)(LETTER_PRICE * (out.length - before));
    }
    if (room > 0) {
        to[out.length < room ? out.length : room - 1] = '\0';
    }
    return out.length;
}

void wee_cart_log(wee_wasm *vm, uint32_t format, uint32_t arguments) {
    char line[LINE_SIZE];
    vm->fuel -= LOG_PRICE;
    print(vm, line, sizeof line, format, arguments);
    if (!vm->trap) {
        wee_log("%s", line);
    }
}

uint32_t wee_cart_format(wee_wasm *vm, uint32_t to, uint32_t room, uint32_t format,
                         uint32_t arguments) {
    /* sprintf claims endless room, so only what is written has to be the cart's. */
    char *place = (char *)wee_wasm_writable(&vm->memory, to, 1);
    uint32_t own_room = place ? vm->memory.start + vm->memory.size - to : 0;
    size_t length = print(vm, place, room < own_room ? room : own_room, format, arguments);
    if (room > own_room && length >= own_room && !vm->trap) {
        vm->trap = WEE_TRAP_MEMORY;
    }
    return (uint32_t)length;
}
