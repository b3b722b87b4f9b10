/* Reads WebAssembly's binary format from bytes that nobody has checked.
 *
 * After the first problem every read gives 0 or nothing, so callers ask once, at the end. */
#ifndef WEE_CART_WASM_READER_H
#define WEE_CART_WASM_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A problem completes the sentence "The module ...", and is of one of these kinds. */
#define WEE_WASM_DAMAGED(what) "is damaged: " what
#define WEE_WASM_USES(feature) "uses " feature ", which weecade does not run"
#define WEE_WASM_EXCEEDS(what) "is too large: " what

typedef struct wee_reader {
    const uint8_t *at, *end;
    const char **problem; /* shared with the readers of its parts */
} wee_reader;

typedef enum wee_wasm_type {
    WEE_I32,
    WEE_I64,
    WEE_F32,
    WEE_F64,
    WEE_NO_TYPE,
} wee_wasm_type;
enum { WEE_I32_CODE = 0x7F }; /* in a file; the others count down from it */

typedef enum wee_wasm_section {
    WEE_SECTION_CUSTOM,
    WEE_SECTION_TYPE,
    WEE_SECTION_IMPORT,
    WEE_SECTION_FUNCTION,
    WEE_SECTION_TABLE,
    WEE_SECTION_MEMORY,
    WEE_SECTION_GLOBAL,
    WEE_SECTION_EXPORT,
    WEE_SECTION_START,
    WEE_SECTION_ELEMENT,
    WEE_SECTION_CODE,
    WEE_SECTION_DATA,
    WEE_SECTION_DATA_COUNT,
    WEE_SECTION_TAG,
} wee_wasm_section;

/* The 32-bit words that a value takes. */
static inline unsigned wee_wasm_words(wee_wasm_type type) {
    return type == WEE_NO_TYPE ? 0 : 1 + (type & 1U);
}

static inline size_t wee_read_left(const wee_reader *reader) {
    return *reader->problem ? 0 : (size_t)(reader->end - reader->at);
}

/* Notes `problem` unless `holds`. Returns whether there has been no problem so far. */
bool wee_read_require(const wee_reader *reader, bool holds, const char *problem);
void wee_read_refuse(const wee_reader *reader, const char *problem);
void wee_read_finish(const wee_reader *reader);

uint8_t wee_read_byte(wee_reader *reader);
uint32_t wee_read_u32(wee_reader *reader);
wee_wasm_type wee_read_type(wee_reader *reader);

/* The bits of a constant. */
uint64_t wee_read_value(wee_reader *reader, wee_wasm_type type);

/* A constant with its instruction and `end`, as a global or a segment starts with. */
uint64_t wee_read_constant(wee_reader *reader, wee_wasm_type type);

/* An index that must be below `count`. */
uint32_t wee_read_index(wee_reader *reader, uint32_t count);

/* The length of a list, which is never more than the bytes that are left. */
uint32_t wee_read_count(wee_reader *reader);

/* A length and that many bytes. A name must be UTF-8. */
wee_reader wee_read_part(wee_reader *reader);
wee_reader wee_read_name(wee_reader *reader);

bool wee_read_equals(wee_reader part, const char *text);
bool wee_read_same(wee_reader first, wee_reader second);

/* The sections of a module, after its header. */
wee_reader wee_read_module(const uint8_t *bytes, size_t size, const char **problem);

/* The contents of the first section with that id and, if `name` is not NULL, that name. Empty if
 * there is none. */
wee_reader wee_read_section(wee_reader sections, unsigned id, const char *name);

#endif
