/* All that depends on the linker's habits is here, so that the firmware need not know them. */
#include "pack.h"

#include <string.h>

#include "../problem.h"
#include "cart/cart.h"
#include "cart/wasm/opcodes.h"
#include "cart/wasm/wasm.h"

enum { NUMBER_SIZE = 5 };

typedef struct packer {
    wee_reader sections;
    wee_cart_header header;
    uint32_t constructors; /* a function */
    uint32_t data_start;
    buffer data;
} packer;

/* Always as long as a number can be, so that sizes are known in advance. */
static void add_number(buffer *out, size_t number) {
    for (int i = 0; i < NUMBER_SIZE; i++, number >>= 7) {
        buffer_add(out, &(uint8_t){(number & 0x7F) | (i < NUMBER_SIZE - 1 ? 0x80 : 0)}, 1);
    }
}

static void add_section(buffer *out, wee_wasm_section id, const void *contents, size_t size) {
    buffer_add(out, &(uint8_t){(uint8_t)id}, 1);
    add_number(out, size);
    buffer_add(out, contents, size);
}

static void move_section(buffer *out, wee_wasm_section id, buffer *contents) {
    add_section(out, id, contents->bytes, contents->size);
    out->failed |= contents->failed;
    buffer_free(contents);
}

static uint32_t value_of_global(wee_reader sections, uint32_t index) {
    wee_reader in = wee_read_section(sections, WEE_SECTION_GLOBAL, NULL);
    uint32_t value = 0;
    wee_read_require(&in, index < wee_read_count(&in), WEE_WASM_DAMAGED("an index is unknown"));
    for (uint32_t i = 0; i <= index && wee_read_left(&in) > 0; i++) {
        wee_wasm_type type = wee_read_type(&in);
        wee_read_byte(&in);
        value = (uint32_t)wee_read_constant(&in, type);
    }
    return value;
}

/* The game is the one global that is exported and is not the linker's own. */
static void read_exports(packer *pack) {
    wee_reader in = wee_read_section(pack->sections, WEE_SECTION_EXPORT, NULL);
    int games = 0;
    for (uint32_t count = wee_read_left(&in) ? wee_read_count(&in) : 0; count > 0; count--) {
        wee_reader name = wee_read_name(&in);
        bool is_global = wee_read_byte(&in) == WEE_WASM_GLOBAL;
        uint32_t index = wee_read_u32(&in);
        if (is_global && wee_read_equals(name, "__data_end")) {
            pack->header.globals_end = value_of_global(pack->sections, index);
        } else if (is_global) {
            pack->header.game = value_of_global(pack->sections, index);
            games++;
        }
    }
    pack->constructors = wee_wasm_export(pack->sections, WEE_WASM_FUNCTION, "__wasm_call_ctors");
    wee_read_require(&in,
                     games == 1 && pack->header.globals_end && pack->constructors != UINT32_MAX,
                     "must export one wee_game, __data_end and __wasm_call_ctors");
}

static void join_segments(packer *pack) {
    wee_reader in = wee_read_section(pack->sections, WEE_SECTION_DATA, NULL);
    for (uint32_t i = 0, count = wee_read_count(&in); i < count; i++) {
        wee_read_require(&in, wee_read_u32(&in) == 0, WEE_WASM_USES("passive segments"));
        uint32_t address = (uint32_t)wee_read_constant(&in, WEE_I32);
        wee_reader bytes = wee_read_part(&in);
        if (i == 0) {
            pack->data_start = pack->header.constants_end = address;
        }
        size_t gap = address - pack->data_start - pack->data.size;
        if (!wee_read_require(&in, gap < WEE_CART_GLOBALS_MAX, "has data that is far apart")) {
            return;
        }
        for (; gap > 0; gap--) {
            buffer_add(&pack->data, "", 1);
        }
        buffer_add(&pack->data, bytes.at, wee_read_left(&bytes));
        if (i == 0 &&
            wee_read_equals(wee_wasm_name(pack->sections, WEE_SEGMENT_NAMES, 0), ".rodata")) {
            pack->header.constants_end += (uint32_t)pack->data.size;
        }
    }
}

static void add_name(buffer *out, const char *name) {
    buffer_add(out, &(uint8_t){(uint8_t)strlen(name)}, 1);
    buffer_add(out, name, strlen(name));
}

static void add_header(const packer *pack, size_t padding, buffer *out) {
    buffer contents = {0};
    add_name(&contents, WEE_CART_SECTION);
    add_number(&contents, WEE_CART_FORMAT);
    add_number(&contents, pack->header.game);
    add_number(&contents, pack->header.constants_end);
    add_number(&contents, pack->header.globals_end);
    buffer_add(&contents, "\0\0\0", padding);
    move_section(out, WEE_SECTION_CUSTOM, &contents);
}

/* Returns where its bytes are in `out`. */
static size_t add_data(const packer *pack, buffer *out) {
    buffer contents = {0};
    buffer_add(&contents, (const uint8_t[]){1, 0, WASM_I32_CONST}, 3);
    add_number(&contents, pack->data_start);
    buffer_add(&contents, &(uint8_t){WASM_END}, 1);
    add_number(&contents, pack->data.size);
    buffer_add(&contents, pack->data.bytes, pack->data.size);
    move_section(out, WEE_SECTION_DATA, &contents);
    return out->size - pack->data.size;
}

/* Only functions keep their names, for the card that says where a cart stopped. */
static void add_names(const packer *pack, buffer *out) {
    wee_reader lists = wee_read_section(pack->sections, WEE_SECTION_CUSTOM, "name");
    wee_reader names = wee_read_section(lists, WEE_FUNCTION_NAMES, NULL);
    if (wee_read_left(&names) > 0) {
        buffer contents = {0};
        add_name(&contents, "name");
        add_section(&contents, (wee_wasm_section)WEE_FUNCTION_NAMES, names.at,
                    wee_read_left(&names));
        move_section(out, WEE_SECTION_CUSTOM, &contents);
    }
}

/* Returns by how much the data is out of line. */
static size_t write_cart(const packer *pack, size_t padding, buffer *out) {
    out->size = 0;
    buffer_add(out, "\0asm\1\0\0\0", 8);
    add_header(pack, padding, out);
    for (wee_reader in = pack->sections; wee_read_left(&in) > 0;) {
        wee_wasm_section id = wee_read_byte(&in);
        wee_reader section = wee_read_part(&in);
        if (id == WEE_SECTION_EXPORT) {
            buffer start = {0};
            add_number(&start, pack->constructors);
            move_section(out, WEE_SECTION_START, &start);
        } else if (id != WEE_SECTION_CUSTOM && id != WEE_SECTION_DATA &&
                   id != WEE_SECTION_DATA_COUNT) {
            add_section(out, id, section.at, wee_read_left(&section));
        }
    }
    size_t data_at = add_data(pack, out);
    add_names(pack, out);
    return (pack->data_start - data_at) % sizeof(uint32_t);
}

/* A board would ask for a newer weecade, but here the cause is known. */
static const char *explain_import(const char *name) {
    if (strcmp(name, "missing_heap") == 0) {
        return "uses malloc or new, but a game has no heap";
    }
    return host_problem("needs '%s', which is not in its source, weecade.h or the parts of the C "
                        "library that need no system",
                        name);
}

const char *host_pack_cart(const uint8_t *module, size_t size, buffer *cart) {
    const char *problem = NULL;
    packer pack = {.sections = wee_read_module(module, size, &problem)};
    read_exports(&pack);
    join_segments(&pack);
    if (!problem) {
        write_cart(&pack, write_cart(&pack, 0, cart), cart);
        problem =
            cart->failed || pack.data.failed ? "is too large for this computer's memory" : NULL;
    }
    buffer_free(&pack.data);
    if (problem) {
        return problem;
    }
    problem = wee_cart_check((const uint8_t *)cart->bytes, cart->size);
    return *wee_cart_missing_call() ? explain_import(wee_cart_missing_call()) : problem;
}
