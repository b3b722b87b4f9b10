/* The code that WebAssembly is translated to, and that the interpreter runs.
 *
 * WebAssembly moves each value through a stack, so `c = a + b` is four instructions. Here it is
 * one, which names the slots of a, b and c. A slot is a byte offset in the function's frame, which
 * holds its parameters, its other locals and then the values in use, in one or two words each.
 *
 * An instruction is a few 16-bit units: the operation, then its operands as listed below. A result
 * always comes first, and so does a target, which counts units from the start of the instruction.
 */
#ifndef WEE_CART_WASM_CODE_H
#define WEE_CART_WASM_CODE_H

/* A function's code starts with the ends of those three parts of its frame, as slots. */
enum { CODE_PARAMETERS_END, CODE_LOCALS_END, CODE_FRAME_END, CODE_HEADER };

/* An operation is stored times this, which spares a 32-bit processor a shift in finding it. */
enum { CODE_SCALE = 4 };

/* In WebAssembly's order, on uint32_t a and b. */
#define WEE_COMPARISONS(X)                                                                         \
    X(EQ, a == b)                                                                                  \
    X(NE, a != b)                                                                                  \
    X(LT_S, (int32_t)a < (int32_t)b)                                                               \
    X(LT_U, a < b)                                                                                 \
    X(GT_S, (int32_t)a > (int32_t)b)                                                               \
    X(GT_U, a > b)                                                                                 \
    X(LE_S, (int32_t)a <= (int32_t)b)                                                              \
    X(LE_U, a <= b)                                                                                \
    X(GE_S, (int32_t)a >= (int32_t)b)                                                              \
    X(GE_U, a >= b)

#define WEE_DIVISION_TRAP (b == 0 ? WEE_TRAP_DIVISION : WEE_TRAP_NONE)
#define WEE_SIGNED_TRAP (a == 1U << 31 && b == UINT32_MAX ? WEE_TRAP_OVERFLOW : WEE_DIVISION_TRAP)

/* The same, with the trap that each may raise first. */
#define WEE_ARITHMETIC(X)                                                                          \
    X(ADD, a + b, 0)                                                                               \
    X(SUB, a - b, 0)                                                                               \
    X(MUL, (a * b), 0)                                                                             \
    X(DIV_S, (int32_t)a / (int32_t)b, WEE_SIGNED_TRAP)                                             \
    X(DIV_U, a / b, WEE_DIVISION_TRAP)                                                             \
    X(REM_S, b == UINT32_MAX ? 0 : (int32_t)a % (int32_t)b, WEE_DIVISION_TRAP)                     \
    X(REM_U, a % b, WEE_DIVISION_TRAP)                                                             \
    X(AND, (a & b), 0)                                                                             \
    X(OR, a | b, 0)                                                                                \
    X(XOR, a ^ b, 0)                                                                               \
    X(SHL, a << b % 32, 0)                                                                         \
    X(SHR_S, (int32_t)a >> b % 32, 0)                                                              \
    X(SHR_U, a >> b % 32, 0)                                                                       \
    X(ROTL, a << b % 32 | a >> (0 - b) % 32, 0)                                                    \
    X(ROTR, a >> b % 32 | a << (0 - b) % 32, 0)

/* `result, address, offset` and `value, address, offset`, with the C type that each moves. */
#define WEE_LOADS(X)                                                                               \
    X(LOAD8_S, int8_t)                                                                             \
    X(LOAD8_U, uint8_t)                                                                            \
    X(LOAD16_S, int16_t) X(LOAD16_U, uint16_t) X(LOAD32, uint32_t) X(LOAD64, uint64_t)
#define WEE_STORES(X)                                                                              \
    X(STORE8, uint8_t) X(STORE16, uint16_t) X(STORE32, uint32_t) X(STORE64, uint64_t)

#define WEE_OTHER_OPERATIONS(X)                                                                    \
    X(UNREACHABLE)                                                                                 \
    X(JUMP)          /* target */                                                                  \
    X(JUMP_TABLE)    /* last, index, then targets, each from the unit before it */                 \
    X(RETURN)        /* with the result already in slot 0 */                                       \
    X(CALL)          /* first argument, function; the result replaces the arguments */             \
    X(CALL_HOST)     /* first argument, import */                                                  \
    X(CALL_INDIRECT) /* first argument, signature, pointer */                                      \
    X(COPY32)        /* result, value */                                                           \
    X(COPY64)                                                                                      \
    X(CONST16) /* result, then that many bits, lowest first */                                     \
    X(CONST32)                                                                                     \
    X(CONST64)                                                                                     \
    X(SELECT32) /* result, if true, if false, condition */                                         \
    X(SELECT64)                                                                                    \
    X(GLOBAL_GET32) /* result, global */                                                           \
    X(GLOBAL_GET64)                                                                                \
    X(GLOBAL_SET32) /* value, global */                                                            \
    X(GLOBAL_SET64)                                                                                \
    X(CHECK_STACK)                                                                                 \
    X(FAR_ADDRESS) /* result, address, an offset of 32 bits */                                     \
    X(MEMORY)      /* first argument, the opcode of memory.size, grow, copy or fill */             \
    X(EXTEND8)     /* result, value */                                                             \
    X(EXTEND16)                                                                                    \
    X(NUMERIC32) /* result, a, b, opcode: whatever is not on i32 alone */                          \
    X(NUMERIC64)

/* Each operation on a and b is `result, a, b`, and is followed by a form in which b is a signed
 * number in place of a slot. A comparison is then followed by two that jump: `target, a, b`.
 * A load or a store is followed by one whose offset was an addition, and so may wrap round. */
#define WEE_COMPARISON_FORMS(name, ...) OP_##name, OP_##name##_N, OP_IF_##name, OP_IF_##name##_N,
#define WEE_TWO_FORMS(name, ...) OP_##name, OP_##name##_N,
#define WEE_ONE_FORM(name) OP_##name,
enum {
    WEE_COMPARISONS(WEE_COMPARISON_FORMS) WEE_ARITHMETIC(WEE_TWO_FORMS) WEE_LOADS(WEE_TWO_FORMS)
        WEE_STORES(WEE_TWO_FORMS) WEE_OTHER_OPERATIONS(WEE_ONE_FORM)
};
enum { FORM_NUMBER = 1, FORM_JUMP = 2, COMPARISON_FORMS = 4, ARITHMETIC_FORMS = 2 };

#endif
