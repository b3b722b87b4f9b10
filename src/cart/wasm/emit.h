/* What translating one function keeps: the code so far, and where each value on WebAssembly's
 * stack is. A constant or a local is not copied when it is pushed; it is named when it is used. */
#ifndef WEE_CART_WASM_EMIT_H
#define WEE_CART_WASM_EMIT_H

#include "machine.h"

enum { WEE_LOCALS_MAX = 384, WEE_OPERANDS_MAX = 112, WEE_BLOCKS_MAX = 256 };

#define WEE_WASM_MISMATCH WEE_WASM_DAMAGED("its types do not match")

typedef struct wee_operand {
    uint32_t value; /* a constant, or the slot that it is in */
    uint16_t home;  /* the slot that is kept for it */
    uint8_t type;   /* WEE_NO_TYPE stands for any, in code that cannot be reached */
    bool is_constant;
} wee_operand;

typedef struct wee_block {
    uint16_t label; /* a loop's start; else the last of a chain of jumps to its end, or 0 */
    uint16_t skip;  /* the jump over the first arm of an `if`, or 0 */
    uint8_t height; /* of the operands outside it */
    uint8_t result : 3;
    bool is_loop : 1;
    bool is_if : 1;   /* and no `else` has come */
    bool is_dead : 1; /* nothing reaches this point of it */
} wee_block;

typedef struct wee_emitter {
    wee_wasm *vm;
    wee_reader in;

    uint16_t *code;
    uint32_t used, room; /* in units; once `used` is past `room`, the code is of no use */
    uint32_t producer;   /* the last instruction, if its result may still be sent elsewhere */

    uint16_t carried; /* the slot in which a jump carries a block's result */
    uint16_t frame_end;
    uint32_t local_count, height, depth;
    uint16_t locals[WEE_LOCALS_MAX]; /* each a slot, with its type in the two lowest bits */
    wee_operand operands[WEE_OPERANDS_MAX];
    wee_block blocks[WEE_BLOCKS_MAX];
} wee_emitter;

/* Adds an instruction, given as a list of its units, and returns where it is. */
#define WEE_EMIT(emitter, ...)                                                                     \
    wee_emit(emitter, (const uint32_t[]){__VA_ARGS__},                                             \
             sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))
uint32_t wee_emit(wee_emitter *emitter, const uint32_t *units, size_t count);

/* The same for one whose first operand is its result, which is pushed. Give 0 for that operand. */
#define WEE_PRODUCE(emitter, type, ...)                                                            \
    wee_emit_result(emitter, type, WEE_EMIT(emitter, __VA_ARGS__))
void wee_emit_result(wee_emitter *emitter, wee_wasm_type type, uint32_t instruction);

/* A new value, which is at home until the caller says otherwise. */
wee_operand *wee_emit_push(wee_emitter *emitter, wee_wasm_type type);
void wee_emit_push_again(wee_emitter *emitter, wee_operand operand, wee_wasm_type type);

/* WEE_NO_TYPE takes any type. */
wee_operand wee_emit_pop(wee_emitter *emitter, wee_wasm_type type);

/* The same, and puts it in its own slot, beside the operands below it. */
void wee_emit_pop_home(wee_emitter *emitter, wee_wasm_type type);

/* The first slot above all the operands. */
uint16_t wee_emit_top(const wee_emitter *emitter);

/* The slot that holds an operand, once a constant has been put in its own. */
uint16_t wee_emit_slot(wee_emitter *emitter, wee_operand operand);

/* The last instruction's operation, if that made this operand and nothing else needs it; or -1. */
int wee_emit_maker(const wee_emitter *emitter, wee_operand operand);

/* Removes that instruction, so that the next can do its work too. Returns its units. */
const uint16_t *wee_emit_take_back(wee_emitter *emitter);

/* Puts an operand in a slot. After wee_emit_move, it is no longer anywhere else. */
void wee_emit_copy(wee_emitter *emitter, wee_operand operand, uint16_t slot);
void wee_emit_move(wee_emitter *emitter, wee_operand operand, uint16_t slot);

/* Copies home the operands that stand for a local in the slots from `first` to `last`. */
void wee_emit_detach(wee_emitter *emitter, uint16_t first, uint16_t last);

static inline bool wee_emit_is_small(wee_operand operand) {
    return operand.is_constant && operand.value + 0x8000 <= 0xFFFF;
}

/* The offset from an operation on 32 bits to the one on this type, which follows it. */
static inline unsigned wee_emit_wide(wee_wasm_type type) {
    return type & 1U;
}

#endif
