/* Checks a module's sections, and notes where its parts are. */
#include <string.h>

#include "translate.h"
#include "wasm.h"

/* Signatures and exports are each compared with those before, so these bound the time. */
enum { SIGNATURES_MAX = 512, PARAMETERS_MAX = 128, EXPORTS_MAX = 512 };
enum { PAGES_MAX = 65536 };

typedef struct loader {
    wee_wasm *vm;
    wee_reader in; /* the section that is being read */
    size_t arena_used;
    uint32_t bodies, segments;
    int64_t promised_segments; /* or -1 */
} loader;

/* Takes the next `count` items of the arena. Returns `count`, or 0 if there is no room. */
static uint32_t reserve(loader *load, uint32_t count, size_t item_size) {
    size_t room = (load->vm->host.arena_words - load->arena_used) * sizeof(uint32_t);
    if (!wee_read_require(&load->in, count < WEE_WASM_NONE / 2 && count * item_size <= room,
                          WEE_WASM_EXCEEDS("it has too many functions"))) {
        return 0;
    }
    load->arena_used += (count * item_size + sizeof(uint32_t) - 1) / sizeof(uint32_t);
    return count;
}

static void *unreserved(const loader *load) {
    return load->vm->host.arena + load->arena_used;
}

static uint32_t place_in_file(const loader *load) {
    return (uint32_t)(load->in.at - load->vm->file);
}

static wee_wasm_signature read_signature(loader *load) {
    enum { FUNCTION_TYPE = 0x60, FIRST_COLLECTED = 0x4E, LAST_COLLECTED = 0x5F };
    wee_reader *in = &load->in;
    uint8_t form = wee_read_byte(in);
    wee_read_require(in, form < FIRST_COLLECTED || form > LAST_COLLECTED,
                     WEE_WASM_USES("garbage collection"));
    wee_read_require(in, form == FUNCTION_TYPE, WEE_WASM_DAMAGED("a type is unknown"));
    uint32_t count = wee_read_count(in);
    wee_read_require(in, count <= PARAMETERS_MAX,
                     WEE_WASM_EXCEEDS("a function has too many parameters"));
    wee_wasm_signature signature = {place_in_file(load), .parameters = (uint8_t)count};
    for (; count > 0; count--) {
        wee_read_type(in);
    }
    uint32_t results = wee_read_count(in);
    wee_read_require(in, results <= 1, WEE_WASM_USES("multiple values"));
    signature.result = (uint8_t)(results ? wee_read_type(in) : WEE_NO_TYPE);
    return signature;
}

static bool are_same(const wee_wasm *vm, const wee_wasm_signature *a, const wee_wasm_signature *b) {
    return a->parameters == b->parameters && a->result == b->result &&
           memcmp(vm->file + a->parameters_at, vm->file + b->parameters_at, a->parameters) == 0;
}

static void read_types(loader *load, uint32_t count) {
    wee_wasm *vm = load->vm;
    wee_read_require(&load->in, count <= SIGNATURES_MAX, WEE_WASM_EXCEEDS("it has too many types"));
    vm->signatures = unreserved(load);
    vm->signature_count = reserve(load, count, sizeof *vm->signatures);
    for (uint32_t i = 0; i < vm->signature_count && !vm->problem; i++) {
        wee_wasm_signature *signature = &vm->signatures[i];
        *signature = read_signature(load);
        while (!vm->problem && !are_same(vm, signature, &vm->signatures[signature->same_as])) {
            signature->same_as++;
        }
    }
}

/* The import and function sections come one after the other, so they fill one array. */
static wee_wasm_function *add_functions(loader *load, uint32_t *count) {
    wee_wasm *vm = load->vm;
    wee_wasm_function *added = unreserved(load);
    vm->functions = added - vm->function_count;
    *count = reserve(load, *count, sizeof *added);
    vm->function_count += *count;
    return added;
}

static uint16_t read_signature_index(loader *load) {
    uint32_t index = wee_read_index(&load->in, load->vm->signature_count);
    return load->vm->problem ? 0 : load->vm->signatures[index].same_as;
}

static uint32_t find_import(wee_wasm *vm, wee_reader module, wee_reader name, uint16_t signature) {
    for (uint32_t i = 0; i < vm->host.import_count && wee_read_equals(module, "env"); i++) {
        const wee_wasm_import *import = &vm->host.imports[i];
        if (wee_read_equals(name, import->name) &&
            wee_wasm_is_plain(vm, signature, import->parameters,
                              import->has_result ? WEE_I32 : WEE_NO_TYPE)) {
            return i;
        }
    }
    vm->missing_import = name;
    wee_read_refuse(&name, "imports an unknown function");
    return 0;
}

static void read_imports(loader *load, uint32_t count) {
    wee_wasm *vm = load->vm;
    wee_wasm_function *imports = add_functions(load, &count);
    vm->import_count = count;
    for (uint32_t i = 0; i < count; i++) {
        wee_reader module = wee_read_name(&load->in);
        wee_reader name = wee_read_name(&load->in);
        wee_read_require(&load->in, wee_read_byte(&load->in) == WEE_WASM_FUNCTION,
                         WEE_WASM_USES("an imported memory, table, global or tag"));
        uint16_t signature = read_signature_index(load);
        if (!vm->problem) {
            imports[i] =
                (wee_wasm_function){find_import(vm, module, name, signature), signature, 0};
        }
    }
}

static void read_functions(loader *load, uint32_t count) {
    wee_wasm_function *functions = add_functions(load, &count);
    for (uint32_t i = 0; i < count; i++) {
        functions[i] = (wee_wasm_function){.signature = read_signature_index(load)};
    }
}

/* Returns the least size. `most` is the largest allowed, and becomes the largest declared. */
static uint32_t read_limits(wee_reader *in, uint32_t *most) {
    enum { HAS_MOST = 1, IS_SHARED = 2, IS_64_BIT = 4 };
    uint8_t flags = wee_read_byte(in);
    wee_read_require(in, !(flags & IS_SHARED), WEE_WASM_USES("threads"));
    wee_read_require(in, !(flags & IS_64_BIT), WEE_WASM_USES("64-bit addresses"));
    uint32_t least = wee_read_u32(in);
    uint32_t declared = flags & HAS_MOST ? wee_read_u32(in) : *most;
    wee_read_require(in, flags <= HAS_MOST && least <= declared && declared <= *most,
                     WEE_WASM_DAMAGED("a size is wrong"));
    *most = declared;
    return least;
}

static void read_tables(loader *load, uint32_t count) {
    enum { FUNCTION_REFERENCE = 0x70 };
    wee_wasm *vm = load->vm;
    wee_read_require(&load->in, count <= 1, WEE_WASM_USES("several tables"));
    vm->has_table = count > 0;
    if (vm->has_table) {
        wee_read_require(&load->in, wee_read_byte(&load->in) == FUNCTION_REFERENCE,
                         WEE_WASM_USES("reference types"));
        vm->table = unreserved(load);
        vm->table_size =
            reserve(load, read_limits(&load->in, &(uint32_t){UINT32_MAX}), sizeof *vm->table);
        memset(vm->table, 0xFF, vm->table_size * sizeof *vm->table);
    }
}

static void read_memories(loader *load, uint32_t count) {
    wee_wasm *vm = load->vm;
    wee_read_require(&load->in, count <= 1, WEE_WASM_USES("several memories"));
    vm->has_memory = count > 0;
    if (vm->has_memory) {
        vm->most_pages = PAGES_MAX;
        vm->pages = read_limits(&load->in, &vm->most_pages);
    }
    if (vm->memory.size == 0 &&
        wee_read_require(&load->in, vm->pages <= vm->memory.capacity / WEE_WASM_PAGE,
                         WEE_WASM_EXCEEDS("it needs too much memory"))) {
        vm->memory.size = vm->pages * WEE_WASM_PAGE;
    }
}

static void read_globals(loader *load, uint32_t count) {
    wee_wasm *vm = load->vm;
    vm->globals = unreserved(load);
    vm->global_count = reserve(load, count, sizeof *vm->globals);
    for (uint32_t i = 0; i < vm->global_count; i++) {
        wee_wasm_type type = wee_read_type(&load->in);
        uint8_t is_mutable = wee_read_byte(&load->in);
        wee_read_require(&load->in, is_mutable <= 1, WEE_WASM_DAMAGED("a type is unknown"));
        uint64_t value = wee_read_constant(&load->in, type);
        vm->globals[i] = (wee_wasm_global){
            {(uint32_t)value, (uint32_t)(value >> 32)}, (uint8_t)type, is_mutable};
    }
}

static bool is_exported(wee_reader exports, wee_reader name) {
    bool is_found = false;
    while (!is_found && wee_read_left(&exports) > 0) {
        is_found = wee_read_same(wee_read_part(&exports), name);
        wee_read_byte(&exports);
        wee_read_u32(&exports);
    }
    return is_found;
}

static void read_exports(loader *load, uint32_t count) {
    const wee_wasm *vm = load->vm;
    const uint32_t counts[] = {vm->function_count, vm->has_table, vm->has_memory, vm->global_count};
    wee_reader *in = &load->in;
    wee_reader earlier = *in;
    wee_read_require(in, count <= EXPORTS_MAX && wee_read_left(in) <= EXPORTS_MAX * 32,
                     WEE_WASM_EXCEEDS("it has too many exports"));
    for (; count > 0; count--) {
        earlier.end = in->at;
        wee_read_require(in, !is_exported(earlier, wee_read_name(in)),
                         WEE_WASM_DAMAGED("two exports have one name"));
        uint8_t kind = wee_read_byte(in);
        wee_read_index(in, kind <= WEE_WASM_GLOBAL ? counts[kind] : 0);
    }
}

static void read_start(loader *load, uint32_t function) {
    wee_wasm *vm = load->vm;
    vm->start = (uint16_t)function;
    wee_read_require(&load->in,
                     function < vm->function_count &&
                         wee_wasm_is_plain(vm, vm->functions[function].signature, 0, WEE_NO_TYPE),
                     WEE_WASM_DAMAGED("its start function is wrong"));
}

/* Returns where a segment goes. `is_explicit` is whether it names its table or memory. */
static uint32_t read_segment_start(wee_reader *in, bool has_target, bool *is_explicit) {
    enum { IS_PASSIVE = 1, IS_EXPLICIT = 2 };
    uint32_t flags = wee_read_u32(in);
    wee_read_require(in, !(flags & IS_PASSIVE), WEE_WASM_USES("passive segments"));
    wee_read_require(in, flags <= IS_EXPLICIT, WEE_WASM_USES("reference types"));
    *is_explicit = flags == IS_EXPLICIT;
    wee_read_require(in, has_target && (!*is_explicit || wee_read_u32(in) == 0),
                     WEE_WASM_DAMAGED("an index is unknown"));
    return (uint32_t)wee_read_constant(in, WEE_I32);
}

static void read_elements(loader *load, uint32_t count) {
    wee_wasm *vm = load->vm;
    wee_reader *in = &load->in;
    for (; count > 0; count--) {
        bool is_explicit;
        uint32_t first = read_segment_start(in, vm->has_table, &is_explicit);
        wee_read_require(in, !is_explicit || wee_read_byte(in) == WEE_WASM_FUNCTION,
                         WEE_WASM_DAMAGED("a type is unknown"));
        uint32_t length = wee_read_count(in);
        wee_read_require(in, first <= vm->table_size && length <= vm->table_size - first,
                         WEE_WASM_DAMAGED("a segment is out of bounds"));
        for (uint32_t i = 0; i < length && !vm->problem; i++) {
            vm->table[first + i] = (uint16_t)wee_read_index(in, vm->function_count);
        }
    }
}

/* Every table is made by now, so the cache has the rest of the arena. */
static void read_code(loader *load, uint32_t count) {
    wee_wasm *vm = load->vm;
    size_t units = (vm->host.arena_words - load->arena_used) * 2;
    vm->cache = unreserved(load);
    vm->cache_size = units < UINT16_MAX ? (uint32_t)units : UINT16_MAX;
    load->bodies = count;
    wee_read_require(&load->in, count == vm->function_count - vm->import_count,
                     WEE_WASM_DAMAGED("its sections disagree"));
    for (uint32_t i = vm->import_count; i < vm->function_count && !vm->problem; i++) {
        vm->functions[i].body_at = place_in_file(load);
        wee_read_part(&load->in);
        if (!vm->problem) {
            wee_wasm_translate(vm, i);
        }
    }
}

static void read_data(loader *load, uint32_t count) {
    const wee_wasm_memory *memory = &load->vm->memory;
    load->segments = count;
    for (; count > 0; count--) {
        uint32_t address = read_segment_start(&load->in, load->vm->has_memory, &(bool){false});
        wee_reader data = wee_read_part(&load->in);
        uint32_t size = (uint32_t)wee_read_left(&data);
        uint32_t below = address < memory->start ? memory->start - address : 0;
        if (below > size) {
            continue;
        }
        uint8_t *ram = wee_wasm_writable(memory, address + below, size - below);
        wee_read_require(&data, ram != NULL, WEE_WASM_DAMAGED("a segment is out of bounds"));
        if (ram && !memory->keeps_ram) {
            memcpy(ram, data.at + below, size - below);
        }
    }
}

static void read_data_count(loader *load, uint32_t count) {
    load->promised_segments = count;
}

/* In the order in which they must come. Each starts with a number, which is most often a count. */
static const struct {
    wee_wasm_section id;
    void (*read)(loader *load, uint32_t number);
} sections[] = {
    {WEE_SECTION_TYPE, read_types},         {WEE_SECTION_IMPORT, read_imports},
    {WEE_SECTION_FUNCTION, read_functions}, {WEE_SECTION_TABLE, read_tables},
    {WEE_SECTION_MEMORY, read_memories},    {WEE_SECTION_GLOBAL, read_globals},
    {WEE_SECTION_EXPORT, read_exports},     {WEE_SECTION_START, read_start},
    {WEE_SECTION_ELEMENT, read_elements},   {WEE_SECTION_DATA_COUNT, read_data_count},
    {WEE_SECTION_CODE, read_code},          {WEE_SECTION_DATA, read_data},
};
enum { SECTIONS = sizeof sections / sizeof sections[0] };

const char *wee_wasm_load(wee_wasm *vm, const uint8_t *file, size_t size, const wee_wasm_host *host,
                          const wee_wasm_memory *memory) {
    *vm = (wee_wasm){*memory, *host, .file = file, .file_size = size, .start = WEE_WASM_NONE};
    loader load = {.vm = vm, .promised_segments = -1};
    wee_reader rest = wee_read_module(file, size, &vm->problem);
    for (int next = 0; wee_read_left(&rest) > 0;) {
        uint8_t id = wee_read_byte(&rest);
        load.in = wee_read_part(&rest);
        if (id == WEE_SECTION_CUSTOM) {
            wee_read_name(&load.in);
            continue;
        }
        while (next < SECTIONS && sections[next].id != id) {
            next++;
        }
        wee_read_require(&rest, id != WEE_SECTION_TAG, WEE_WASM_USES("exceptions"));
        bool is_list = id != WEE_SECTION_START && id != WEE_SECTION_DATA_COUNT;
        uint32_t number = is_list ? wee_read_count(&load.in) : wee_read_u32(&load.in);
        if (wee_read_require(&rest, next < SECTIONS, WEE_WASM_DAMAGED("a section is misplaced"))) {
            sections[next++].read(&load, number);
            wee_read_finish(&load.in);
        }
    }
    wee_read_require(&rest,
                     load.bodies == vm->function_count - vm->import_count &&
                         (load.promised_segments < 0 || load.promised_segments == load.segments),
                     WEE_WASM_DAMAGED("its sections disagree"));
    return vm->problem;
}
