/* WebAssembly's instructions. Where a family runs in order, only its first member has a name. */
#ifndef WEE_CART_WASM_OPCODES_H
#define WEE_CART_WASM_OPCODES_H

enum {
    WASM_UNREACHABLE = 0x00,
    WASM_NOP,
    WASM_BLOCK,
    WASM_LOOP,
    WASM_IF,
    WASM_ELSE,
    WASM_END = 0x0B,
    WASM_BR,
    WASM_BR_IF,
    WASM_BR_TABLE,
    WASM_RETURN,
    WASM_CALL,
    WASM_CALL_INDIRECT,
    WASM_DROP = 0x1A,
    WASM_SELECT,
    WASM_LOCAL_GET = 0x20,
    WASM_LOCAL_SET,
    WASM_LOCAL_TEE,
    WASM_GLOBAL_GET,
    WASM_GLOBAL_SET,
    WASM_LOADS = 0x28,
    WASM_STORES = 0x36,
    WASM_MEMORY_SIZE = 0x3F,
    WASM_MEMORY_GROW,
    WASM_I32_CONST, /* then the other types, as in wee_wasm_type */
    WASM_I32_EQZ = 0x45,
    WASM_I32_COMPARISONS, /* eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u */
    WASM_I64_EQZ = 0x50,
    WASM_I64_COMPARISONS,
    WASM_F32_COMPARISONS = 0x5B, /* eq ne lt gt le ge */
    WASM_F64_COMPARISONS = 0x61,
    WASM_I32_COUNTS = 0x67,     /* clz ctz popcnt */
    WASM_I32_ARITHMETIC = 0x6A, /* add sub mul div_s div_u rem_s rem_u and or xor, shifts, turns */
    WASM_I64_COUNTS = 0x79,
    WASM_I64_ARITHMETIC = 0x7C,
    WASM_F32_UNARY = 0x8B,      /* abs neg ceil floor trunc nearest sqrt */
    WASM_F32_ARITHMETIC = 0x92, /* add sub mul div min max copysign */
    WASM_F64_UNARY = 0x99,
    WASM_F64_ARITHMETIC = 0xA0,
    WASM_I32_WRAP = 0xA7,
    WASM_I32_TRUNCATIONS, /* f32_s f32_u f64_s f64_u */
    WASM_I64_EXTEND_S = 0xAC,
    WASM_I64_EXTEND_U,
    WASM_I64_TRUNCATIONS,
    WASM_F32_CONVERSIONS = 0xB2, /* i32_s i32_u i64_s i64_u */
    WASM_F32_DEMOTE = 0xB6,
    WASM_F64_CONVERSIONS,
    WASM_F64_PROMOTE = 0xBB,
    WASM_REINTERPRETATIONS,
    WASM_I32_EXTEND8 = 0xC0,
    WASM_I32_EXTEND16,
    WASM_I64_EXTEND8,
    WASM_I64_EXTEND16,
    WASM_I64_EXTEND32,
    WASM_PREFIX = 0xFC,

    /* These follow WASM_PREFIX in a file, and are numbered here from 0x100. */
    WASM_PREFIXED = 0x100,
    WASM_SATURATIONS = WASM_PREFIXED, /* truncations to i32, then to i64, that do not trap */
    WASM_MEMORY_INIT = WASM_PREFIXED + 8,
    WASM_MEMORY_COPY = WASM_PREFIXED + 10,
    WASM_MEMORY_FILL,
};

#endif
