/* The interpreter. It trusts the code that it runs, as only the translator makes that.
 *
 * Frames grow up from the bottom of the stack, and return addresses down from its top. A return
 * address is a function and a place in it, so the cache may be emptied in the middle of a call. */
#include <string.h>

#include "code.h"
#include "numeric.h"
#include "opcodes.h"
#include "translate.h"
#include "wasm.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "memory is read as it lies");

enum { CALL_FUEL = 8, TRANSLATION_FUEL = 48 /* for each byte */ };

/* The price goes by what is read, as a long function may give next to no code. */
static void translate_again(wee_wasm *vm, uint32_t function) {
    vm->fuel -= (int32_t)(wee_wasm_translate(vm, function) * TRANSLATION_FUEL);
}

static uint32_t grow(wee_wasm *vm, uint32_t added) {
    uint32_t pages = vm->pages;
    uint32_t room = (vm->memory.capacity - vm->memory.size) / WEE_WASM_PAGE;
    if (added > room || added > vm->most_pages - pages) {
        return UINT32_MAX;
    }
    vm->pages += added;
    vm->memory.size += added * WEE_WASM_PAGE;
    return pages;
}

static void use_whole_memory(wee_wasm *vm, unsigned opcode, uint32_t *arguments) {
    if (opcode == WASM_MEMORY_SIZE || opcode == WASM_MEMORY_GROW) {
        arguments[0] = grow(vm, opcode == WASM_MEMORY_GROW ? arguments[0] : 0);
        return;
    }
    uint32_t size = arguments[2];
    uint8_t *to = wee_wasm_writable(&vm->memory, arguments[0], size);
    const uint8_t *from =
        opcode == WASM_MEMORY_COPY ? wee_wasm_readable(&vm->memory, arguments[1], size) : to;
    if (!to || !from) {
        vm->trap = WEE_TRAP_MEMORY;
        return;
    }
    if (opcode == WASM_MEMORY_COPY) {
        memmove(to, from, size);
    } else {
        memset(to, (uint8_t)arguments[1], size);
    }
    vm->fuel -= (int32_t)(CALL_FUEL + size);
}

/* The nth unit of this instruction, as a slot or as a number. */
#define WORDS(n) ((uint32_t *)(frame + pc[n]))
#define SLOT(n) (*WORDS(n))
#define SLOT64(n) (WORDS(n)[0] | (uint64_t)WORDS(n)[1] << 32)
#define NUMBER(n) ((uint32_t)(int16_t)pc[n])
#define NUMBER32(n) (pc[n] | (uint32_t)pc[(n) + 1] << 16)

/* ESP-IDF compiles a `switch` without a table, so this jumps by GNU C's label addresses. */
#define HANDLER(op)                                                                                \
    (*(const void *const *)((const char *)handlers + (op) * (sizeof(void *) / CODE_SCALE)))
#define NEXT(units) goto *HANDLER(*(pc += (units))) /* NOLINT(bugprone-macro-parentheses) */
#define TRAP_IF(condition, why)                                                                    \
    if (__builtin_expect(condition, 0)) {                                                          \
        return vm->trap = (why);                                                                   \
    }

/* One unit of code costs one of fuel. To count that for nothing, `horizon` is the address that pc
 * would reach if it ran straight on until the fuel was gone. Only a jump need move it. */
#define SAVE_FUEL() (vm->fuel = (int32_t)((intptr_t)(horizon - (uintptr_t)pc) >> 1))
#define LOAD_FUEL() (horizon = (uintptr_t)pc + 2 * (uintptr_t)vm->fuel)
#define JUMP_IF(condition)                                                                         \
    if (condition) {                                                                               \
        intptr_t distance = (int16_t)pc[1];                                                        \
        horizon += 2 * (distance - 4);                                                             \
        TRAP_IF((intptr_t)(horizon - (uintptr_t)(pc + distance)) < 0, WEE_TRAP_FUEL)               \
        NEXT(distance);                                                                            \
    }

/* For work that is done elsewhere, and may spend fuel or trap. */
#define OUTSIDE(work)                                                                              \
    SAVE_FUEL();                                                                                   \
    work;                                                                                          \
    TRAP_IF(vm->trap || vm->fuel < 0, vm->trap ? vm->trap : WEE_TRAP_FUEL)                         \
    LOAD_FUEL();

#define ON_OPERANDS(label, second, work)                                                           \
    label : {                                                                                      \
        uint32_t a = SLOT(2);                                                                      \
        uint32_t b = second(3);                                                                    \
        work NEXT(4);                                                                              \
    }
#define BOTH_FORMS(label, work) ON_OPERANDS(label, SLOT, work) ON_OPERANDS(label##_N, NUMBER, work)
#define COMPARISON(name, holds)                                                                    \
    BOTH_FORMS(name, SLOT(1) = (holds);) BOTH_FORMS(IF_##name, JUMP_IF(holds))
#define ARITHMETIC(name, result, trap)                                                             \
    BOTH_FORMS(name, TRAP_IF((trap) != 0, (wee_trap)(trap)) SLOT(1) = (uint32_t)(result);)

/* An offset may not carry an address past 4 GB, unless it was an addition (the second form, which
 * has the same handler). What is aligned, and in RAM or the first window, takes a short way. */
#define FIND_ADDRESS(label)                                                                        \
    uint32_t address = SLOT(2) + pc[3];                                                            \
    TRAP_IF(address < pc[3] && *pc == OP_##label * CODE_SCALE, WEE_TRAP_MEMORY)
#define IS_IN(part, type)                                                                          \
    __builtin_expect(address - part##_start < part##_size && address % sizeof(type) == 0, 1)
#define PLACE_IN(part, type)                                                                       \
    __builtin_assume_aligned((part) + (address - part##_start), sizeof(type) < 4 ? sizeof(type) : 4)
#define LOAD(label, type)                                                                          \
    label : {                                                                                      \
        type value;                                                                                \
        FIND_ADDRESS(label)                                                                        \
        if (IS_IN(ram, type)) {                                                                    \
            __builtin_memcpy(&value, PLACE_IN(ram, type), sizeof value);                           \
        } else if (IS_IN(rom, type)) {                                                             \
            __builtin_memcpy(&value, PLACE_IN(rom, type), sizeof value);                           \
        } else {                                                                                   \
            const uint8_t *bytes = wee_wasm_readable(&vm->memory, address, sizeof value);          \
            TRAP_IF(!bytes, WEE_TRAP_MEMORY)                                                       \
            __builtin_memcpy(&value, bytes, sizeof value);                                         \
        }                                                                                          \
        sizeof value == 8 ? set64(WORDS(1), (uint64_t)value) : (void)(SLOT(1) = (uint32_t)value);  \
        NEXT(4);                                                                                   \
    }
#define STORE(label, type)                                                                         \
    label : {                                                                                      \
        type value = (type)(sizeof value == 8 ? SLOT64(1) : SLOT(1));                              \
        FIND_ADDRESS(label)                                                                        \
        if (IS_IN(ram, type)) {                                                                    \
            __builtin_memcpy(PLACE_IN(ram, type), &value, sizeof value);                           \
        } else {                                                                                   \
            uint8_t *bytes = wee_wasm_writable(&vm->memory, address, sizeof value);                \
            TRAP_IF(!bytes, WEE_TRAP_MEMORY)                                                       \
            __builtin_memcpy(bytes, &value, sizeof value);                                         \
        }                                                                                          \
        NEXT(4);                                                                                   \
    }

static inline void set64(uint32_t *words, uint64_t value) {
    words[0] = (uint32_t)value;
    words[1] = (uint32_t)(value >> 32);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these are labels */
#define COMPARISON_LABELS(name, ...) &&name, &&name##_N, &&IF_##name, &&IF_##name##_N,
#define ARITHMETIC_LABELS(name, ...) &&name, &&name##_N,
#define ACCESS_LABELS(name, ...) &&name, &&name,
#define ONE_LABEL(name) &&name,
/* NOLINTEND(bugprone-macro-parentheses) */

#pragma GCC diagnostic ignored "-Wpedantic"

/* NOLINTNEXTLINE(readability-function-cognitive-complexity): one label for each operation */
static wee_trap run(wee_wasm *vm, uint32_t callee) {
    static const void *const handlers[] = {
        WEE_COMPARISONS(COMPARISON_LABELS) WEE_ARITHMETIC(ARITHMETIC_LABELS)
            WEE_LOADS(ACCESS_LABELS) WEE_STORES(ACCESS_LABELS) WEE_OTHER_OPERATIONS(ONE_LABEL)};
    uint8_t *const ram = vm->memory.ram;
    const uint32_t ram_start = vm->memory.start;
    uint32_t ram_size = vm->memory.size;
    const uint8_t *const rom = vm->memory.windows[0].bytes;
    const uint32_t rom_start = vm->memory.windows[0].start;
    /* Only as much of the window as the short way can read 8 aligned bytes from. */
    const uint32_t rom_size =
        rom_start % 8 || (uintptr_t)rom % 4 ? 0 : vm->memory.windows[0].size / 8 * 8;
    uint8_t *frame = (uint8_t *)vm->host.stack;
    uint32_t *returns = vm->host.stack + vm->host.stack_words;
    const uint16_t *pc;
    uintptr_t horizon;
    *--returns = WEE_WASM_NONE;

enter:
    vm->returns = returns;
    vm->running = (uint16_t)callee;
    if (!vm->functions[callee].code_at) {
        translate_again(vm, callee);
    }
    pc = &vm->cache[vm->functions[callee].code_at];
    /* One more word is kept free, for the next return address or an import's unused result. */
    TRAP_IF((uint8_t *)(returns - 1) - frame < pc[CODE_FRAME_END], WEE_TRAP_STACK)
    vm->fuel -= CALL_FUEL + pc[CODE_LOCALS_END] / 4;
    TRAP_IF(vm->fuel < 0, WEE_TRAP_FUEL)
    /* Volatile, or this becomes a call to memset, which is slower for so few. */
    for (volatile uint32_t *local = WORDS(CODE_PARAMETERS_END), *end = WORDS(CODE_LOCALS_END);
         local != end; local++) {
        *local = 0;
    }
    LOAD_FUEL();
    NEXT(CODE_HEADER);

CALL_INDIRECT:
    callee = SLOT(3) < vm->table_size ? vm->table[SLOT(3)] : WEE_WASM_NONE;
    TRAP_IF(callee == WEE_WASM_NONE || vm->functions[callee].signature != pc[2], WEE_TRAP_FUNCTION)
    if (callee < vm->import_count) {
        OUTSIDE(SLOT(1) = vm->host.imports[vm->functions[callee].body_at].call(vm, WORDS(1)))
        NEXT(4);
    }
    goto call;
CALL:
    callee = pc[2];
call:
    SAVE_FUEL();
    uint32_t call_at = (uint32_t)(pc - vm->cache - vm->functions[vm->running].code_at);
    *--returns = call_at << 16 | vm->running;
    frame += pc[1];
    goto enter;
RETURN : {
    SAVE_FUEL();
    uint32_t place = *returns >> 16;
    uint32_t caller = *returns++ & UINT16_MAX;
    if (caller == WEE_WASM_NONE) {
        return WEE_TRAP_NONE;
    }
    vm->running = (uint16_t)caller;
    vm->returns = returns;
    if (!vm->functions[caller].code_at) {
        translate_again(vm, caller);
    }
    TRAP_IF(vm->fuel < 0, WEE_TRAP_FUEL)
    pc = &vm->cache[vm->functions[caller].code_at + place];
    frame -= pc[1];
    LOAD_FUEL();
    NEXT(*pc == OP_CALL * CODE_SCALE ? 3 : 4);
}
CALL_HOST:
    OUTSIDE(SLOT(1) = vm->host.imports[pc[2]].call(vm, WORDS(1)))
    NEXT(3);

UNREACHABLE:
    return vm->trap = WEE_TRAP_UNREACHABLE;
JUMP_TABLE : {
    uint32_t skipped = 2 + (SLOT(2) < pc[1] ? SLOT(2) : pc[1]);
    horizon += 2 * skipped;
    pc += skipped;
}
JUMP:
    JUMP_IF(true)

    WEE_COMPARISONS(COMPARISON)
    WEE_ARITHMETIC(ARITHMETIC)

COPY32:
    SLOT(1) = SLOT(2);
    NEXT(3);
COPY64:
    set64(WORDS(1), SLOT64(2));
    NEXT(3);
CONST16:
    SLOT(1) = NUMBER(2);
    NEXT(3);
CONST32:
    SLOT(1) = NUMBER32(2);
    NEXT(4);
CONST64:
    set64(WORDS(1), NUMBER32(2) | (uint64_t)NUMBER32(4) << 32);
    NEXT(6);
SELECT32:
    SLOT(1) = SLOT(4) ? SLOT(2) : SLOT(3);
    NEXT(5);
SELECT64:
    set64(WORDS(1), SLOT(4) ? SLOT64(2) : SLOT64(3));
    NEXT(5);
EXTEND8:
    SLOT(1) = (uint32_t)(int8_t)SLOT(2);
    NEXT(3);
EXTEND16:
    SLOT(1) = (uint32_t)(int16_t)SLOT(2);
    NEXT(3);
NUMERIC32:
    OUTSIDE(SLOT(1) = (uint32_t)wee_wasm_numeric(vm, pc[4], SLOT64(2), SLOT64(3)))
    NEXT(5);
NUMERIC64:
    OUTSIDE(set64(WORDS(1), wee_wasm_numeric(vm, pc[4], SLOT64(2), SLOT64(3))))
    NEXT(5);

GLOBAL_GET64:
    WORDS(1)[1] = vm->globals[pc[2]].words[1];
GLOBAL_GET32:
    SLOT(1) = vm->globals[pc[2]].words[0];
    NEXT(3);
GLOBAL_SET64:
    vm->globals[pc[2]].words[1] = WORDS(1)[1];
GLOBAL_SET32:
    vm->globals[pc[2]].words[0] = SLOT(1);
    NEXT(3);
CHECK_STACK:
    TRAP_IF((int32_t)(vm->globals[0].words[0] - vm->memory.stack_floor) < 0, WEE_TRAP_STACK)
    NEXT(1);

    WEE_LOADS(LOAD)
    WEE_STORES(STORE)
FAR_ADDRESS:
    TRAP_IF(SLOT(2) > UINT32_MAX - NUMBER32(3), WEE_TRAP_MEMORY)
    SLOT(1) = SLOT(2) + NUMBER32(3);
    NEXT(5);
MEMORY:
    OUTSIDE(use_whole_memory(vm, pc[2], WORDS(1)))
    ram_size = vm->memory.size;
    NEXT(3);
}

wee_trap wee_wasm_call(wee_wasm *vm, uint32_t function) {
    vm->trap = WEE_TRAP_NONE;
    if (function >= vm->import_count) {
        return run(vm, function);
    }
    vm->running = (uint16_t)function;
    vm->returns = vm->host.stack + vm->host.stack_words;
    vm->host.stack[0] = vm->host.imports[vm->functions[function].body_at].call(vm, vm->host.stack);
    return vm->trap;
}

uint32_t wee_wasm_caller(const wee_wasm *vm, size_t steps) {
    size_t depth = (size_t)(vm->host.stack + vm->host.stack_words - vm->returns);
    return steps == 0       ? vm->running
           : steps <= depth ? vm->returns[steps - 1] & UINT16_MAX
                            : WEE_WASM_NONE;
}
