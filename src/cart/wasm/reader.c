#include "reader.h"

#include <string.h>

#include "opcodes.h"

void wee_read_refuse(const wee_reader *reader, const char *problem) {
    if (!*reader->problem) {
        *reader->problem = problem;
    }
}

bool wee_read_require(const wee_reader *reader, bool holds, const char *problem) {
    if (!holds) {
        wee_read_refuse(reader, problem);
    }
    return holds && !*reader->problem;
}

void wee_read_finish(const wee_reader *reader) {
    wee_read_require(reader, reader->at == reader->end, WEE_WASM_DAMAGED("bytes are left over"));
}

uint8_t wee_read_byte(wee_reader *reader) {
    if (wee_read_left(reader) == 0) {
        wee_read_refuse(reader, WEE_WASM_DAMAGED("it is cut short"));
        return 0;
    }
    return *reader->at++;
}

/* LEB128: seven bits a byte, the lowest first. */
static uint64_t read_number(wee_reader *reader, unsigned bits, bool is_signed) {
    uint64_t value = 0;
    unsigned shift = 0;
    uint8_t byte;
    do {
        byte = wee_read_byte(reader);
        value |= (uint64_t)(byte & 0x7F) << shift;
        shift += 7;
    } while (byte & 0x80 && shift < bits);
    bool is_negative = is_signed && byte & 0x40;
    if (shift > bits) {
        unsigned used = bits + 7 - shift - is_signed;
        wee_read_require(reader, byte >> used == (is_negative ? 0x7F >> used : 0),
                         WEE_WASM_DAMAGED("a number is too long"));
    }
    if (is_negative && shift < 64) {
        value |= UINT64_MAX << shift;
    }
    return *reader->problem ? 0 : value;
}

uint32_t wee_read_u32(wee_reader *reader) {
    return (uint32_t)read_number(reader, 32, false);
}

wee_wasm_type wee_read_type(wee_reader *reader) {
    enum { F64 = 0x7C, V128 = 0x7B, FIRST_REFERENCE = 0x63, LAST_REFERENCE = 0x74 };
    uint8_t code = wee_read_byte(reader);
    wee_read_require(reader, code != V128, WEE_WASM_USES("SIMD"));
    wee_read_require(reader, code < FIRST_REFERENCE || code > LAST_REFERENCE,
                     WEE_WASM_USES("reference types"));
    bool is_known = code >= F64 && code <= WEE_I32_CODE;
    return wee_read_require(reader, is_known, WEE_WASM_DAMAGED("a type is unknown"))
               ? (wee_wasm_type)(WEE_I32_CODE - code)
               : WEE_I32;
}

uint64_t wee_read_value(wee_reader *reader, wee_wasm_type type) {
    if (type == WEE_I32) {
        return (uint32_t)read_number(reader, 32, true);
    }
    if (type == WEE_I64) {
        return read_number(reader, 64, true);
    }
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 32 * wee_wasm_words(type); shift += 8) {
        value |= (uint64_t)wee_read_byte(reader) << shift;
    }
    return value;
}

uint64_t wee_read_constant(wee_reader *reader, wee_wasm_type type) {
    uint8_t opcode = wee_read_byte(reader);
    wee_read_require(reader, opcode != WASM_GLOBAL_GET, WEE_WASM_USES("extended constants"));
    wee_read_require(reader, opcode == WASM_I32_CONST + type,
                     WEE_WASM_DAMAGED("a constant is wrong"));
    uint64_t value = wee_read_value(reader, type);
    wee_read_require(reader, wee_read_byte(reader) == WASM_END,
                     WEE_WASM_USES("extended constants"));
    return value;
}

uint32_t wee_read_index(wee_reader *reader, uint32_t count) {
    uint32_t index = wee_read_u32(reader);
    bool is_known = index < count;
    return wee_read_require(reader, is_known, WEE_WASM_DAMAGED("an index is unknown")) ? index : 0;
}

uint32_t wee_read_count(wee_reader *reader) {
    uint32_t count = wee_read_u32(reader);
    bool fits = count <= wee_read_left(reader);
    return wee_read_require(reader, fits, WEE_WASM_DAMAGED("it is cut short")) ? count : 0;
}

wee_reader wee_read_part(wee_reader *reader) {
    uint32_t size = wee_read_count(reader);
    reader->at += size;
    return (wee_reader){reader->at - size, reader->at, reader->problem};
}

static bool read_character(wee_reader *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = wee_read_byte(text);
    unsigned following = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    uint32_t code = first & 0x7FU >> following;
    bool is_formed = first < 0x80 || following > 0;
    for (unsigned i = 0; i < following; i++) {
        uint8_t byte = wee_read_byte(text);
        is_formed &= byte >> 6 == 2;
        code = code << 6 | (byte & 0x3F);
    }
    return is_formed && code >= least[following] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
}

wee_reader wee_read_name(wee_reader *reader) {
    wee_reader name = wee_read_part(reader);
    for (wee_reader rest = name; wee_read_left(&rest) > 0;) {
        wee_read_require(reader, read_character(&rest), WEE_WASM_DAMAGED("a name is not UTF-8"));
    }
    return name;
}

bool wee_read_same(wee_reader first, wee_reader second) {
    size_t size = wee_read_left(&first);
    return size == wee_read_left(&second) && memcmp(first.at, second.at, size) == 0;
}

bool wee_read_equals(wee_reader part, const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    return wee_read_same(part, (wee_reader){bytes, bytes + strlen(text), part.problem});
}

wee_reader wee_read_module(const uint8_t *bytes, size_t size, const char **problem) {
    static const uint8_t header[] = {0, 'a', 's', 'm', 1, 0, 0, 0};
    wee_reader reader = {bytes, bytes + size, problem};
    for (size_t i = 0; i < sizeof header; i++) {
        wee_read_require(&reader, i < size && wee_read_byte(&reader) == header[i],
                         "is not WebAssembly");
    }
    return reader;
}

wee_reader wee_read_section(wee_reader sections, unsigned id, const char *name) {
    while (wee_read_left(&sections) > 0) {
        uint8_t found = wee_read_byte(&sections);
        wee_reader section = wee_read_part(&sections);
        if (found == id && (!name || wee_read_equals(wee_read_part(&section), name))) {
            return section;
        }
    }
    return (wee_reader){sections.end, sections.end, sections.problem};
}
