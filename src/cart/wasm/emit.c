#include "emit.h"

#include "code.h"

uint32_t wee_emit(wee_emitter *emitter, const uint32_t *units, size_t count) {
    uint32_t start = emitter->used;
    emitter->used += (uint32_t)count;
    emitter->producer = 0;
    if (emitter->used > emitter->room) {
        return 0;
    }
    emitter->code[start] = (uint16_t)(units[0] * CODE_SCALE);
    for (size_t i = 1; i < count; i++) {
        emitter->code[start + i] = (uint16_t)units[i];
    }
    return start;
}

void wee_emit_result(wee_emitter *emitter, wee_wasm_type type, uint32_t instruction) {
    uint16_t home = wee_emit_push(emitter, type)->home;
    if (instruction) {
        emitter->code[instruction + 1] = home;
        emitter->producer = instruction;
    }
}

uint16_t wee_emit_top(const wee_emitter *emitter) {
    if (emitter->height == 0) {
        return (uint16_t)(emitter->carried + sizeof(uint64_t));
    }
    const wee_operand *top = &emitter->operands[emitter->height - 1];
    return (uint16_t)(top->home + sizeof(uint32_t) * wee_wasm_words(top->type));
}

wee_operand *wee_emit_push(wee_emitter *emitter, wee_wasm_type type) {
    if (emitter->height == WEE_OPERANDS_MAX) {
        wee_read_refuse(&emitter->in, WEE_WASM_EXCEEDS("an expression is too deep"));
        emitter->height--;
    }
    uint16_t home = wee_emit_top(emitter);
    wee_operand *operand = &emitter->operands[emitter->height++];
    *operand = (wee_operand){home, home, (uint8_t)type, false};
    /* Two words, whatever the type, as some instructions read both. */
    if (home + sizeof(uint64_t) > emitter->frame_end) {
        emitter->frame_end = (uint16_t)(home + sizeof(uint64_t));
    }
    return operand;
}

void wee_emit_push_again(wee_emitter *emitter, wee_operand operand, wee_wasm_type type) {
    wee_operand *pushed = wee_emit_push(emitter, type);
    pushed->value = operand.value;
    pushed->is_constant = operand.is_constant;
}

wee_operand wee_emit_pop(wee_emitter *emitter, wee_wasm_type type) {
    const wee_block *block = &emitter->blocks[emitter->depth - 1];
    if (emitter->height == block->height) {
        wee_read_require(&emitter->in, block->is_dead, WEE_WASM_MISMATCH);
        uint16_t home = wee_emit_top(emitter);
        return (wee_operand){home, home, (uint8_t)type, false};
    }
    wee_operand operand = emitter->operands[--emitter->height];
    if (operand.type == WEE_NO_TYPE) {
        operand.type = (uint8_t)type;
    } else if (type != WEE_NO_TYPE && operand.type != type) {
        wee_read_refuse(&emitter->in, WEE_WASM_MISMATCH);
    }
    return operand;
}

uint16_t wee_emit_slot(wee_emitter *emitter, wee_operand operand) {
    if (!operand.is_constant) {
        return (uint16_t)operand.value;
    }
    wee_emit_copy(emitter, operand, operand.home);
    return operand.home;
}

int wee_emit_maker(const wee_emitter *emitter, wee_operand operand) {
    bool is_fresh = emitter->producer && !operand.is_constant && operand.value == operand.home &&
                    emitter->code[emitter->producer + 1] == operand.home;
    return is_fresh ? emitter->code[emitter->producer] / CODE_SCALE : -1;
}

const uint16_t *wee_emit_take_back(wee_emitter *emitter) {
    emitter->used = emitter->producer;
    emitter->producer = 0;
    return &emitter->code[emitter->used];
}

void wee_emit_copy(wee_emitter *emitter, wee_operand operand, uint16_t slot) {
    if (wee_emit_is_small(operand)) {
        WEE_EMIT(emitter, OP_CONST16, slot, operand.value);
    } else if (operand.is_constant) {
        WEE_EMIT(emitter, OP_CONST32, slot, operand.value, operand.value >> 16);
    } else if (operand.value != slot) {
        WEE_EMIT(emitter, OP_COPY32 + wee_emit_wide(operand.type), slot, operand.value);
    }
}

void wee_emit_move(wee_emitter *emitter, wee_operand operand, uint16_t slot) {
    if (wee_emit_maker(emitter, operand) >= 0) {
        emitter->code[emitter->producer + 1] = slot;
        emitter->producer = 0;
    } else {
        wee_emit_copy(emitter, operand, slot);
    }
}

void wee_emit_detach(wee_emitter *emitter, uint16_t first, uint16_t last) {
    for (uint32_t i = 0; i < emitter->height; i++) {
        wee_operand *operand = &emitter->operands[i];
        if (!operand->is_constant && operand->value >= first && operand->value <= last) {
            wee_emit_copy(emitter, *operand, operand->home);
            operand->value = operand->home;
        }
    }
}

void wee_emit_pop_home(wee_emitter *emitter, wee_wasm_type type) {
    wee_operand operand = wee_emit_pop(emitter, type);
    wee_emit_copy(emitter, operand, operand.home);
}
