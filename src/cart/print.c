/* The C library prints each conversion, from a format that is written here. */
#include "print.h"

#include <stdio.h>
#include <string.h>

#include "pointers.h"

enum { LINE_SIZE = 201, FLAGS_MAX = 5, CONVERSION_PRICE = 8000, LETTER_PRICE = 32 };

typedef struct printer {
    wee_wasm *vm;
    const char *format;
    uint32_t next; /* the address of the next argument */
    size_t length;
    char line[LINE_SIZE];
} printer;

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

static bool take(printer *out, char wanted) {
    bool is_there = *out->format == wanted;
    out->format += is_there;
    return is_there;
}

/* A width or a precision. */
static int take_size(printer *out) {
    if (take(out, '*')) {
        return wee_clamp((int)take_argument(out, sizeof(int32_t)), -LINE_SIZE, LINE_SIZE);
    }
    int size = 0;
    for (; *out->format >= '0' && *out->format <= '9'; out->format++) {
        size = wee_min(size * 10 + (*out->format - '0'), LINE_SIZE);
    }
    return size;
}

/* The bits in an integer argument. */
static int take_length(printer *out) {
    if (take(out, 'h')) {
        return take(out, 'h') ? 8 : 16;
    }
    if (take(out, 'l')) {
        return take(out, 'l') ? 64 : 32;
    }
    return take(out, 'z') || take(out, 't') || !take(out, 'j') ? 32 : 64;
}

static const char *take_text(printer *out, int precision) {
    uint32_t address = (uint32_t)take_argument(out, sizeof address);
    wee_wasm_window rest = wee_wasm_rest(&out->vm->memory, address);
    if (rest.bytes && rest.size >= (uint32_t)precision) {
        return (const char *)rest.bytes;
    }
    const char *text = wee_cart_text(out->vm, address, &(size_t){0});
    return text ? text : "(null)";
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

/* Returns what snprintf does. Anything that C does not define, or that writes, prints nothing. */
static int convert(printer *out, char *to, size_t room) {
    int flag_count = (int)strspn(out->format, "-+ #0");
    const char *flags = out->format;
    out->format += flag_count;
    int width = take_size(out);
    int precision = take(out, '.') ? take_size(out) : -1;
    int bits = take_length(out);
    char kind = *out->format;
    out->format += kind != '\0';

    char format[sizeof "%*.*lld" + FLAGS_MAX];
    bool is_integer = kind && strchr("diouxXp", kind);
    (void)snprintf(format, sizeof format, "%%%.*s*.*%s%c", wee_min(flag_count, FLAGS_MAX), flags,
                   is_integer && bits == 64 ? "ll" : "",
                   kind == 'p'   ? 'x'
                   : kind == 'c' ? 's'
                                 : kind);
    if (is_integer && bits == 64) {
        return snprintf(to, room, format, width, precision,
                        (unsigned long long)take_argument(out, sizeof(uint64_t)));
    }
    if (is_integer) {
        uint32_t high = (uint32_t)take_argument(out, sizeof high) << (32 - bits);
        bool is_signed = kind == 'd' || kind == 'i';
        return snprintf(to, room, format, width, precision,
                        is_signed ? (int)high >> (32 - bits) : (int)(high >> (32 - bits)));
    }
    if (kind && strchr("aAeEfFgG", kind)) {
        uint64_t pattern = take_argument(out, sizeof pattern);
        double value;
        memcpy(&value, &pattern, sizeof value);
        return snprintf(to, room, format, width, precision, value);
    }
    if (kind == 'c') {
        return snprintf(to, room, format, width, 1, (char[]){(char)take_argument(out, 4), '\0'});
    }
    precision = precision < 0 ? LINE_SIZE : precision;
    return kind == 's' ? snprintf(to, room, format, width, precision, take_text(out, precision))
                       : 0;
}

void wee_cart_print(wee_wasm *vm, uint32_t format, uint32_t arguments) {
    size_t length;
    printer out = {vm, wee_cart_text(vm, format, &length), arguments, 0, ""};
    vm->fuel -= (int32_t)(LETTER_PRICE * (LINE_SIZE + length));
    while (out.format && *out.format && out.length < LINE_SIZE - 1 && vm->fuel >= 0 && !vm->trap) {
        if (take(&out, '%') && *out.format != '%') {
            vm->fuel -= CONVERSION_PRICE;
            out.length +=
                (size_t)wee_max(convert(&out, out.line + out.length, LINE_SIZE - out.length), 0);
        } else {
            out.line[out.length++] = *out.format++;
        }
    }
    if (!vm->trap) {
        wee_log("%s", out.line);
    }
}
