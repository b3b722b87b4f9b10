#include "values.h"

#include "code.h"
#include "opcodes.h"

/* ---- Variables ---- */

static void use_local(wee_emitter *emitter, unsigned opcode) {
    uint16_t local = emitter->locals[wee_read_index(&emitter->in, emitter->local_count)];
    uint16_t slot = local & (uint16_t)~3U;
    wee_wasm_type type = local & 3U;
    if (opcode != WASM_LOCAL_GET) {
        wee_operand value = wee_emit_pop(emitter, type);
        wee_emit_detach(emitter, slot, slot);
        wee_emit_move(emitter, value, slot);
    }
    if (opcode != WASM_LOCAL_SET) {
        wee_emit_push(emitter, type)->value = slot;
    }
}

static void use_global(wee_emitter *emitter, unsigned opcode) {
    const wee_wasm *vm = emitter->vm;
    uint32_t index = wee_read_index(&emitter->in, vm->global_count);
    if (vm->problem) {
        return;
    }
    wee_wasm_type type = vm->globals[index].type;
    if (opcode == WASM_GLOBAL_GET) {
        WEE_PRODUCE(emitter, type, OP_GLOBAL_GET32 + wee_emit_wide(type), 0, index);
        return;
    }
    wee_read_require(&emitter->in, vm->globals[index].is_mutable,
                     WEE_WASM_DAMAGED("it sets a constant"));
    uint16_t value = wee_emit_slot(emitter, wee_emit_pop(emitter, type));
    WEE_EMIT(emitter, OP_GLOBAL_SET32 + wee_emit_wide(type), value, index);
    if (index == 0 && vm->memory.stack_floor) {
        WEE_EMIT(emitter, OP_CHECK_STACK);
    }
}

static void push_constant(wee_emitter *emitter, wee_wasm_type type) {
    uint64_t value = wee_read_value(&emitter->in, type);
    uint32_t low = (uint32_t)value;
    uint32_t high = (uint32_t)(value >> 32);
    if (wee_emit_wide(type)) {
        WEE_PRODUCE(emitter, type, OP_CONST64, 0, low, low >> 16, high, high >> 16);
    } else {
        wee_emit_push_again(emitter, (wee_operand){low, .is_constant = true}, type);
    }
}

static void choose(wee_emitter *emitter) {
    uint16_t condition = wee_emit_slot(emitter, wee_emit_pop(emitter, WEE_I32));
    wee_operand second = wee_emit_pop(emitter, WEE_NO_TYPE);
    wee_operand first = wee_emit_pop(emitter, second.type);
    uint16_t if_true = wee_emit_slot(emitter, first);
    uint16_t if_false = wee_emit_slot(emitter, second);
    WEE_PRODUCE(emitter, first.type, OP_SELECT32 + wee_emit_wide(first.type), 0, if_true, if_false,
                condition);
}

/* ---- Numbers ---- */

static void operate_on_i32(wee_emitter *emitter, unsigned op, wee_operand b) {
    uint16_t a = wee_emit_slot(emitter, wee_emit_pop(emitter, WEE_I32));
    bool is_small = wee_emit_is_small(b);
    uint32_t second = is_small ? b.value : wee_emit_slot(emitter, b);
    WEE_PRODUCE(emitter, WEE_I32, op + (is_small ? FORM_NUMBER : 0), 0, a, second);
}

typedef struct family {
    uint16_t first; /* it ends where the next begins */
    uint8_t operands, operand, result;
} family;

static const family *family_of(unsigned opcode) {
    static const family families[] = {
        {WASM_I64_EQZ, 1, WEE_I64, WEE_I32},
        {WASM_I64_COMPARISONS, 2, WEE_I64, WEE_I32},
        {WASM_F32_COMPARISONS, 2, WEE_F32, WEE_I32},
        {WASM_F64_COMPARISONS, 2, WEE_F64, WEE_I32},
        {WASM_I32_COUNTS, 1, WEE_I32, WEE_I32},
        {WASM_I64_COUNTS, 1, WEE_I64, WEE_I64},
        {WASM_I64_ARITHMETIC, 2, WEE_I64, WEE_I64},
        {WASM_F32_UNARY, 1, WEE_F32, WEE_F32},
        {WASM_F32_ARITHMETIC, 2, WEE_F32, WEE_F32},
        {WASM_F64_UNARY, 1, WEE_F64, WEE_F64},
        {WASM_F64_ARITHMETIC, 2, WEE_F64, WEE_F64},
        {WASM_I32_WRAP, 1, WEE_I64, WEE_I32},
        {WASM_I32_TRUNCATIONS, 1, WEE_F32, WEE_I32},
        {WASM_I32_TRUNCATIONS + 2, 1, WEE_F64, WEE_I32},
        {WASM_I64_EXTEND_S, 1, WEE_I32, WEE_I64},
        {WASM_I64_TRUNCATIONS, 1, WEE_F32, WEE_I64},
        {WASM_I64_TRUNCATIONS + 2, 1, WEE_F64, WEE_I64},
        {WASM_F32_CONVERSIONS, 1, WEE_I32, WEE_F32},
        {WASM_F32_CONVERSIONS + 2, 1, WEE_I64, WEE_F32},
        {WASM_F32_DEMOTE, 1, WEE_F64, WEE_F32},
        {WASM_F64_CONVERSIONS, 1, WEE_I32, WEE_F64},
        {WASM_F64_CONVERSIONS + 2, 1, WEE_I64, WEE_F64},
        {WASM_F64_PROMOTE, 1, WEE_F32, WEE_F64},
        {WASM_REINTERPRETATIONS, 1, WEE_F32, WEE_I32},
        {WASM_REINTERPRETATIONS + 1, 1, WEE_F64, WEE_I64},
        {WASM_REINTERPRETATIONS + 2, 1, WEE_I32, WEE_F32},
        {WASM_REINTERPRETATIONS + 3, 1, WEE_I64, WEE_F64},
        {WASM_I32_EXTEND8, 1, WEE_I32, WEE_I32},
        {WASM_I64_EXTEND8, 1, WEE_I64, WEE_I64},
        {WASM_SATURATIONS, 1, WEE_F32, WEE_I32},
        {WASM_SATURATIONS + 2, 1, WEE_F64, WEE_I32},
        {WASM_SATURATIONS + 4, 1, WEE_F32, WEE_I64},
        {WASM_SATURATIONS + 6, 1, WEE_F64, WEE_I64},
        {WASM_MEMORY_INIT, 0, 0, 0},
    };
    const family *found = families;
    while (found[1].first <= opcode) {
        found++;
    }
    return found;
}

static void compute(wee_emitter *emitter, unsigned opcode) {
    const family *kind = family_of(opcode);
    wee_operand last = wee_emit_pop(emitter, kind->operand);
    if (opcode == WASM_I32_WRAP ||
        (opcode >= WASM_REINTERPRETATIONS && opcode < WASM_I32_EXTEND8)) {
        wee_emit_push_again(emitter, last, kind->result);
        emitter->producer = 0; /* it may write more than the new type holds */
        return;
    }
    uint16_t b = wee_emit_slot(emitter, last);
    uint16_t a =
        kind->operands == 2 ? wee_emit_slot(emitter, wee_emit_pop(emitter, kind->operand)) : b;
    if (kind->first == WASM_I32_EXTEND8) {
        WEE_PRODUCE(emitter, WEE_I32, OP_EXTEND8 + opcode - WASM_I32_EXTEND8, 0, a);
    } else {
        WEE_PRODUCE(emitter, kind->result, OP_NUMERIC32 + wee_emit_wide(kind->result), 0, a, b,
                    opcode);
    }
}

/* ---- Memory ---- */

typedef struct access {
    uint8_t op, type, alignment;
    uint8_t widening; /* the opcode that makes an i64 of what was loaded, if one is needed */
} access;

static void load_or_store(wee_emitter *emitter, unsigned opcode) {
    enum { SIGNED = WASM_I64_EXTEND_S, UNSIGNED = WASM_I64_EXTEND_U, NAMES_MEMORY = 0x40 };
    static const access accesses[] = {
        {OP_LOAD32, WEE_I32, 2, 0},        {OP_LOAD64, WEE_I64, 3, 0},
        {OP_LOAD32, WEE_F32, 2, 0},        {OP_LOAD64, WEE_F64, 3, 0},
        {OP_LOAD8_S, WEE_I32, 0, 0},       {OP_LOAD8_U, WEE_I32, 0, 0},
        {OP_LOAD16_S, WEE_I32, 1, 0},      {OP_LOAD16_U, WEE_I32, 1, 0},
        {OP_LOAD8_S, WEE_I32, 0, SIGNED},  {OP_LOAD8_U, WEE_I32, 0, UNSIGNED},
        {OP_LOAD16_S, WEE_I32, 1, SIGNED}, {OP_LOAD16_U, WEE_I32, 1, UNSIGNED},
        {OP_LOAD32, WEE_I32, 2, SIGNED},   {OP_LOAD32, WEE_I32, 2, UNSIGNED},
        {OP_STORE32, WEE_I32, 2, 0},       {OP_STORE64, WEE_I64, 3, 0},
        {OP_STORE32, WEE_F32, 2, 0},       {OP_STORE64, WEE_F64, 3, 0},
        {OP_STORE8, WEE_I32, 0, 0},        {OP_STORE16, WEE_I32, 1, 0},
        {OP_STORE8, WEE_I64, 0, 0},        {OP_STORE16, WEE_I64, 1, 0},
        {OP_STORE32, WEE_I64, 2, 0},
    };
    const access *kind = &accesses[opcode - WASM_LOADS];
    uint32_t alignment = wee_read_u32(&emitter->in);
    wee_read_require(&emitter->in, alignment / NAMES_MEMORY != 1,
                     WEE_WASM_USES("several memories"));
    wee_read_require(&emitter->in, emitter->vm->has_memory && alignment <= kind->alignment,
                     WEE_WASM_DAMAGED("it uses memory wrongly"));
    uint32_t offset = wee_read_u32(&emitter->in);
    bool stores = opcode >= WASM_STORES;
    wee_operand value = stores ? wee_emit_pop(emitter, kind->type) : (wee_operand){0};
    wee_operand pointer = wee_emit_pop(emitter, WEE_I32);
    unsigned op = kind->op;
    if (offset == 0 && wee_emit_maker(emitter, pointer) == OP_ADD_N &&
        emitter->code[emitter->producer + 3] <= INT16_MAX) {
        const uint16_t *addition = wee_emit_take_back(emitter);
        pointer.value = addition[2];
        offset = addition[3];
        op += FORM_NUMBER;
    }
    uint16_t address = wee_emit_slot(emitter, pointer);
    if (offset > UINT16_MAX) {
        WEE_EMIT(emitter, OP_FAR_ADDRESS, pointer.home, address, offset, offset >> 16);
        address = pointer.home;
        offset = 0;
    }
    uint16_t value_slot = wee_emit_slot(emitter, value);
    uint32_t instruction = WEE_EMIT(emitter, op, value_slot, address, offset);
    if (!stores) {
        wee_emit_result(emitter, kind->type, instruction);
    }
    if (kind->widening) {
        compute(emitter, kind->widening);
    }
}

static void use_whole_memory(wee_emitter *emitter, unsigned opcode) {
    bool is_bulk = opcode >= WASM_PREFIXED;
    for (int memories = opcode == WASM_MEMORY_COPY ? 2 : 1; memories > 0; memories--) {
        wee_read_require(&emitter->in, wee_read_byte(&emitter->in) == 0 && emitter->vm->has_memory,
                         WEE_WASM_DAMAGED("it uses memory wrongly"));
    }
    for (int arguments = is_bulk ? 3 : opcode == WASM_MEMORY_GROW; arguments > 0; arguments--) {
        wee_emit_pop_home(emitter, WEE_I32);
    }
    WEE_EMIT(emitter, OP_MEMORY, wee_emit_top(emitter), opcode);
    if (!is_bulk) {
        wee_emit_push(emitter, WEE_I32);
    }
}

/* ---- All of them ---- */

static const char *why_unknown(unsigned opcode) {
    static const struct {
        uint16_t first, last;
        const char *problem;
    } features[] = {
        {0x06, 0x0A, WEE_WASM_USES("exceptions")},
        {0x12, 0x13, WEE_WASM_USES("tail calls")},
        {0x14, 0x15, WEE_WASM_USES("reference types")},
        {0x18, 0x19, WEE_WASM_USES("exceptions")},
        {0x1C, 0x1C, WEE_WASM_USES("reference types")},
        {0x1F, 0x1F, WEE_WASM_USES("exceptions")},
        {0x25, 0x26, WEE_WASM_USES("reference types")},
        {0xD0, 0xD6, WEE_WASM_USES("reference types")},
        {0xFB, 0xFB, WEE_WASM_USES("garbage collection")},
        {0xFD, 0xFD, WEE_WASM_USES("SIMD")},
        {0xFE, 0xFE, WEE_WASM_USES("threads")},
        {0x108, 0x109, WEE_WASM_USES("passive segments")},
        {0x10C, 0x111, WEE_WASM_USES("table instructions")},
        {0x113, 0x116, WEE_WASM_USES("wide arithmetic")},
    };
    for (size_t i = 0; i < sizeof features / sizeof features[0]; i++) {
        if (opcode >= features[i].first && opcode <= features[i].last) {
            return features[i].problem;
        }
    }
    return WEE_WASM_DAMAGED("an instruction is unknown");
}

static bool is_within(unsigned opcode, unsigned first, unsigned end) {
    return opcode >= first && opcode < end;
}

void wee_wasm_translate_value(wee_emitter *emitter, unsigned opcode) {
    if (opcode == WASM_PREFIX) {
        uint32_t second = wee_read_u32(&emitter->in);
        opcode = WASM_PREFIXED + (second < UINT8_MAX ? second : UINT8_MAX);
    }
    if (is_within(opcode, WASM_LOCAL_GET, WASM_GLOBAL_GET)) {
        use_local(emitter, opcode);
    } else if (is_within(opcode, WASM_I32_CONST, WASM_I32_EQZ)) {
        push_constant(emitter, (wee_wasm_type)(opcode - WASM_I32_CONST));
    } else if (is_within(opcode, WASM_I32_ARITHMETIC, WASM_I64_COUNTS)) {
        operate_on_i32(emitter, OP_ADD + (opcode - WASM_I32_ARITHMETIC) * ARITHMETIC_FORMS,
                       wee_emit_pop(emitter, WEE_I32));
    } else if (is_within(opcode, WASM_I32_COMPARISONS, WASM_I64_EQZ)) {
        operate_on_i32(emitter, OP_EQ + (opcode - WASM_I32_COMPARISONS) * COMPARISON_FORMS,
                       wee_emit_pop(emitter, WEE_I32));
    } else if (opcode == WASM_I32_EQZ) {
        operate_on_i32(emitter, OP_EQ, (wee_operand){0, .is_constant = true});
    } else if (is_within(opcode, WASM_LOADS, WASM_MEMORY_SIZE)) {
        load_or_store(emitter, opcode);
    } else if (is_within(opcode, WASM_I64_EQZ, WASM_I64_EXTEND32 + 1) ||
               is_within(opcode, WASM_SATURATIONS, WASM_MEMORY_INIT)) {
        compute(emitter, opcode);
    } else if (opcode == WASM_GLOBAL_GET || opcode == WASM_GLOBAL_SET) {
        use_global(emitter, opcode);
    } else if (opcode == WASM_DROP) {
        wee_emit_pop(emitter, WEE_NO_TYPE);
    } else if (opcode == WASM_SELECT) {
        choose(emitter);
    } else if (opcode == WASM_MEMORY_SIZE || opcode == WASM_MEMORY_GROW ||
               opcode == WASM_MEMORY_COPY || opcode == WASM_MEMORY_FILL) {
        use_whole_memory(emitter, opcode);
    } else {
        wee_read_refuse(&emitter->in, why_unknown(opcode));
    }
}
