#include "numeric.h"

#include <math.h>

#include "opcodes.h"

/* Most of these chips do all of this in software. */
enum { INTEGER_FUEL = 16, FLOAT_FUEL = 64 };

#define SIGN32 0x80000000U
#define SIGN64 0x8000000000000000U

typedef union single {
    uint32_t bits;
    float value;
} single;

typedef union wide {
    uint64_t bits;
    double value;
} wide;

static float as_f32(uint64_t bits) {
    return (single){(uint32_t)bits}.value;
}

static double as_f64(uint64_t bits) {
    return (wide){bits}.value;
}

static bool is_nan32(uint64_t bits) {
    return (uint32_t)bits << 1 > 0xFF000000U;
}

static bool is_nan64(uint64_t bits) {
    return bits << 1 > 0xFFE0000000000000U;
}

static uint64_t from_f32(float value) {
    uint32_t bits = (single){.value = value}.bits;
    return is_nan32(bits) ? 0x7FC00000U : bits;
}

static uint64_t from_f64(double value) {
    uint64_t bits = (wide){.value = value}.bits;
    return is_nan64(bits) ? 0x7FF8000000000000U : bits;
}

static uint64_t trap(wee_wasm *vm, wee_trap why) {
    vm->trap = why;
    return 0;
}

/* ---- Integers ---- */

/* Each comparison is the set of orders for which it holds. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

static unsigned order_of(uint64_t a, uint64_t b) {
    return a < b ? LESS : a == b ? EQUAL : GREATER;
}

static bool compare_i64(unsigned which, uint64_t a, uint64_t b) {
    static const uint8_t orders[] = {EQUAL,           LESS | GREATER, LESS,         LESS,
                                     GREATER,         GREATER,        LESS | EQUAL, LESS | EQUAL,
                                     GREATER | EQUAL, GREATER | EQUAL};
    uint64_t sign = which % 2 ? 0 : SIGN64;
    return orders[which] & order_of(a ^ sign, b ^ sign);
}

static uint64_t count_bits(unsigned which, uint64_t a, int width) {
    enum { LEADING_ZEROS, TRAILING_ZEROS, ONES };
    if (which == ONES) {
        return __builtin_popcountll(a);
    }
    if (a == 0) {
        return width;
    }
    return which == LEADING_ZEROS ? __builtin_clzll(a) - (64 - width) : __builtin_ctzll(a);
}

static uint64_t operate_on_i64(wee_wasm *vm, unsigned which, uint64_t a, uint64_t b) {
    enum { ADD, SUB, MUL, DIV_S, DIV_U, REM_S, REM_U, AND, OR, XOR, SHL, SHR_S, SHR_U, ROTL, ROTR };
    if (which >= DIV_S && which <= REM_U && b == 0) {
        return trap(vm, WEE_TRAP_DIVISION);
    }
    switch (which) {
    case ADD:
        return a + b;
    case SUB:
        return a - b;
    case MUL:
        return a * b;
    case DIV_S:
        return a == SIGN64 && b == UINT64_MAX ? trap(vm, WEE_TRAP_OVERFLOW)
                                              : (uint64_t)((int64_t)a / (int64_t)b);
    case DIV_U:
        return a / b;
    case REM_S:
        return b == UINT64_MAX ? 0 : a - b * (uint64_t)((int64_t)a / (int64_t)b);
    case REM_U:
        return a % b;
    case AND:
        return a & b;
    case OR:
        return a | b;
    case XOR:
        return a ^ b;
    case SHL:
        return a << b % 64;
    case SHR_S:
        return (int64_t)a >> b % 64;
    case SHR_U:
        return a >> b % 64;
    default:
        b = which == ROTL ? b : 0 - b;
        return a << b % 64 | a >> (0 - b) % 64;
    }
}

/* ---- Floating point ---- */

/* A number that sorts as the float does, with -0 just below 0. */
static uint64_t rank_of(uint64_t bits, bool is_wide) {
    bits = is_wide ? bits : bits << 32;
    return bits & SIGN64 ? ~bits : bits | SIGN64;
}

static bool either_is_nan(uint64_t a, uint64_t b, bool is_wide) {
    return is_wide ? is_nan64(a) || is_nan64(b) : is_nan32(a) || is_nan32(b);
}

static bool compare_floats(unsigned which, uint64_t a, uint64_t b, bool is_wide) {
    static const uint8_t orders[] = {
        EQUAL, LESS | GREATER | UNORDERED, LESS, GREATER, LESS | EQUAL, GREATER | EQUAL};
    if (either_is_nan(a, b, is_wide)) {
        return orders[which] & UNORDERED;
    }
    bool are_zero = (a | b) << (is_wide ? 1 : 33) == 0;
    return orders[which] & (are_zero ? EQUAL : order_of(rank_of(a, is_wide), rank_of(b, is_wide)));
}

static double value_of(uint64_t bits, bool is_wide) {
    return is_wide ? as_f64(bits) : (double)as_f32(bits);
}

static uint64_t bits_of(double value, bool is_wide) {
    return is_wide ? from_f64(value) : from_f32((float)value);
}

/* An f32 goes through double for what is rare: rounding twice does not change those results. */
static uint64_t operate_on_floats(unsigned which, uint64_t a, uint64_t b, bool is_wide) {
    enum { ABS, NEG, CEIL, FLOOR, TRUNC, NEAREST, SQRT, ADD, SUB, MUL, DIV, MIN, MAX, COPYSIGN };
    static double (*const functions[])(double) = {ceil, floor, trunc, rint, sqrt};
    uint64_t sign = is_wide ? SIGN64 : SIGN32;
    switch (which) {
    case ABS:
        return a & ~sign;
    case NEG:
        return a ^ sign;
    case COPYSIGN:
        return (a & ~sign) | (b & sign);
    case ADD:
        return is_wide ? from_f64(as_f64(a) + as_f64(b)) : from_f32(as_f32(a) + as_f32(b));
    case SUB:
        return is_wide ? from_f64(as_f64(a) - as_f64(b)) : from_f32(as_f32(a) - as_f32(b));
    case MUL:
        return is_wide ? from_f64(as_f64(a) * as_f64(b)) : from_f32(as_f32(a) * as_f32(b));
    case DIV:
        return is_wide ? from_f64(as_f64(a) / as_f64(b)) : from_f32(as_f32(a) / as_f32(b));
    case MIN:
    case MAX:
        if (either_is_nan(a, b, is_wide)) {
            return bits_of((double)NAN, is_wide);
        }
        return (rank_of(a, is_wide) < rank_of(b, is_wide)) == (which == MIN) ? a : b;
    default:
        return bits_of(functions[which - CEIL](value_of(a, is_wide)), is_wide);
    }
}

/* ---- Conversions ---- */

/* `which` counts f32_s, f32_u, f64_s and f64_u. `most` is the largest unsigned result. */
static uint64_t to_integer(wee_wasm *vm, unsigned which, uint64_t a, uint64_t most, bool traps) {
    bool is_signed = which % 2 == 0;
    double value = trunc(value_of(a, which >= 2));
    double half = most == UINT32_MAX ? 0x1p31 : 0x1p63;
    if (value >= (is_signed ? -half : 0) && value < (is_signed ? half : 2 * half)) {
        return is_signed ? (uint64_t)(int64_t)value : (uint64_t)value;
    }
    if (traps) {
        return trap(vm, WEE_TRAP_OVERFLOW);
    }
    if (value < 0) {
        return is_signed ? most / 2 + 1 : 0;
    }
    return value > 0 ? most >> is_signed : 0;
}

/* `which` counts i32_s, i32_u, i64_s and i64_u. */
static uint64_t to_float(unsigned which, uint64_t a, bool is_wide) {
    switch (which) {
    case 0:
        return is_wide ? from_f64((int32_t)a) : from_f32((float)(int32_t)a);
    case 1:
        return bits_of((uint32_t)a, is_wide);
    case 2:
        return is_wide ? from_f64((double)(int64_t)a) : from_f32((float)(int64_t)a);
    default:
        return is_wide ? from_f64((double)a) : from_f32((float)a);
    }
}

static uint64_t convert(wee_wasm *vm, unsigned opcode, uint64_t a) {
    if (opcode >= WASM_SATURATIONS) {
        unsigned which = opcode - WASM_SATURATIONS;
        return to_integer(vm, which % 4, a, which < 4 ? UINT32_MAX : UINT64_MAX, false);
    }
    if (opcode == WASM_F32_DEMOTE || opcode == WASM_F64_PROMOTE) {
        return bits_of(value_of(a, opcode == WASM_F32_DEMOTE), opcode == WASM_F64_PROMOTE);
    }
    if (opcode >= WASM_F64_CONVERSIONS) {
        return to_float(opcode - WASM_F64_CONVERSIONS, a, true);
    }
    if (opcode >= WASM_F32_CONVERSIONS) {
        return to_float(opcode - WASM_F32_CONVERSIONS, a, false);
    }
    if (opcode >= WASM_I64_TRUNCATIONS) {
        return to_integer(vm, opcode - WASM_I64_TRUNCATIONS, a, UINT64_MAX, true);
    }
    return to_integer(vm, opcode - WASM_I32_TRUNCATIONS, a, UINT32_MAX, true);
}

uint64_t wee_wasm_numeric(wee_wasm *vm, unsigned opcode, uint64_t a, uint64_t b) {
    vm->fuel -= INTEGER_FUEL;
    switch (opcode) {
    case WASM_I64_EQZ:
        return a == 0;
    case WASM_I64_EXTEND8:
        return (int8_t)a;
    case WASM_I64_EXTEND16:
        return (int16_t)a;
    case WASM_I64_EXTEND32:
    case WASM_I64_EXTEND_S:
        return (int32_t)a;
    case WASM_I64_EXTEND_U:
        return (uint32_t)a;
    default:
        break;
    }
    if (opcode < WASM_F32_COMPARISONS) {
        return compare_i64(opcode - WASM_I64_COMPARISONS, a, b);
    }
    if (opcode < WASM_I32_COUNTS) {
        bool is_wide = opcode >= WASM_F64_COMPARISONS;
        unsigned first = is_wide ? WASM_F64_COMPARISONS : WASM_F32_COMPARISONS;
        return compare_floats(opcode - first, a, b, is_wide);
    }
    if (opcode < WASM_I64_COUNTS) {
        return count_bits(opcode - WASM_I32_COUNTS, (uint32_t)a, 32);
    }
    if (opcode < WASM_I64_ARITHMETIC) {
        return count_bits(opcode - WASM_I64_COUNTS, a, 64);
    }
    if (opcode < WASM_F32_UNARY) {
        return operate_on_i64(vm, opcode - WASM_I64_ARITHMETIC, a, b);
    }
    vm->fuel -= FLOAT_FUEL;
    if (opcode < WASM_I32_WRAP) {
        bool is_wide = opcode >= WASM_F64_UNARY;
        return operate_on_floats(opcode - (is_wide ? WASM_F64_UNARY : WASM_F32_UNARY), a, b,
                                 is_wide);
    }
    return convert(vm, opcode, a);
}
