/* Finds things in a module: by address, by pointer and by name. */
#include "wasm.h"

wee_wasm_window wee_wasm_rest(const wee_wasm_memory *memory, uint32_t address) {
    for (int i = 0; i < WEE_WASM_WINDOWS; i++) {
        const wee_wasm_window *window = &memory->windows[i];
        uint32_t offset = address - window->start;
        if (offset < window->size) {
            return (wee_wasm_window){window->bytes + offset, address, window->size - offset};
        }
    }
    uint32_t offset = address - memory->start;
    return offset < memory->size
               ? (wee_wasm_window){memory->ram + offset, address, memory->size - offset}
               : (wee_wasm_window){0};
}

uint8_t *wee_wasm_writable(const wee_wasm_memory *memory, uint32_t address, uint32_t size) {
    uint32_t offset = address - memory->start;
    if (offset <= memory->size && size <= memory->size - offset) {
        return memory->ram + offset;
    }
    /* C copies no bytes to or from any pointer, even a null one. */
    return size == 0 && address < memory->start ? memory->ram : NULL;
}

const uint8_t *wee_wasm_readable(const wee_wasm_memory *memory, uint32_t address, uint32_t size) {
    for (int i = 0; i < WEE_WASM_WINDOWS; i++) {
        const wee_wasm_window *window = &memory->windows[i];
        uint32_t offset = address - window->start;
        if (window->bytes && offset <= window->size && size <= window->size - offset) {
            return window->bytes + offset;
        }
    }
    return wee_wasm_writable(memory, address, size);
}

uint32_t wee_wasm_function_at(const wee_wasm *vm, uint32_t pointer, unsigned parameters,
                              wee_wasm_type result) {
    uint32_t function = pointer < vm->table_size ? vm->table[pointer] : WEE_WASM_NONE;
    bool fits = function != WEE_WASM_NONE &&
                wee_wasm_is_plain(vm, vm->functions[function].signature, parameters, result);
    return fits ? function : WEE_WASM_NONE;
}

bool wee_wasm_is_plain(const wee_wasm *vm, uint32_t index, unsigned parameters,
                       wee_wasm_type result) {
    const wee_wasm_signature *signature = &vm->signatures[index];
    bool is_plain = signature->parameters == parameters && signature->result == result;
    for (unsigned i = 0; is_plain && i < parameters; i++) {
        is_plain = wee_wasm_parameter(vm, signature, i) == WEE_I32;
    }
    return is_plain;
}

uint32_t wee_wasm_export(wee_reader sections, wee_wasm_kind kind, const char *name) {
    wee_reader exports = wee_read_section(sections, WEE_SECTION_EXPORT, NULL);
    for (uint32_t n = wee_read_left(&exports) ? wee_read_count(&exports) : 0; n > 0; n--) {
        bool has_name = wee_read_equals(wee_read_part(&exports), name);
        bool has_kind = wee_read_byte(&exports) == kind;
        uint32_t index = wee_read_u32(&exports);
        if (has_name && has_kind) {
            return index;
        }
    }
    return UINT32_MAX;
}

wee_reader wee_wasm_name(wee_reader sections, wee_wasm_names list, uint32_t index) {
    wee_reader lists = wee_read_section(sections, WEE_SECTION_CUSTOM, "name");
    wee_reader names = wee_read_section(lists, list, NULL);
    for (uint32_t n = wee_read_left(&names) ? wee_read_count(&names) : 0; n > 0; n--) {
        uint32_t named = wee_read_u32(&names);
        wee_reader name = wee_read_part(&names);
        if (named == index) {
            return name;
        }
    }
    return (wee_reader){names.end, names.end, names.problem};
}
