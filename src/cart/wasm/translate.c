/* A function's locals, blocks, jumps and calls. values.c has the other instructions. */
#include "translate.h"

#include "code.h"
#include "emit.h"
#include "opcodes.h"
#include "values.h"

static wee_block *innermost(wee_emitter *emitter) {
    return &emitter->blocks[emitter->depth - 1];
}

static wee_block *read_target(wee_emitter *emitter) {
    return innermost(emitter) - wee_read_index(&emitter->in, emitter->depth);
}

static wee_wasm_type carried_to(const wee_block *target) {
    return target->is_loop ? WEE_NO_TYPE : target->result;
}

/* ---- Jumps ---- */

/* Aims a new jump at a loop's start, or chains it to the others that wait for a block's end. */
static void aim(wee_emitter *emitter, uint32_t jump, wee_block *target) {
    if (!jump) {
        return;
    }
    emitter->code[jump + 1] = (uint16_t)(target->label - (target->is_loop ? jump : 0));
    if (!target->is_loop) {
        target->label = (uint16_t)jump;
    }
}

/* Aims a chain of jumps at the next instruction. */
static void land(wee_emitter *emitter, uint32_t jump) {
    while (jump) {
        uint32_t earlier = emitter->code[jump + 1];
        emitter->code[jump + 1] = (uint16_t)(emitter->used - jump);
        emitter->producer = 0;
        jump = earlier;
    }
}

/* Jumps if the condition is `wanted`. A comparison that has just made it does the jumping. */
static uint32_t jump_if(wee_emitter *emitter, wee_operand condition, bool wanted) {
    static const uint8_t opposites[] = {OP_NE,   OP_EQ,   OP_GE_S, OP_GE_U, OP_LE_S,
                                        OP_LE_U, OP_GT_S, OP_GT_U, OP_LT_S, OP_LT_U};
    int op = wee_emit_maker(emitter, condition);
    if (op < 0 || op >= OP_ADD) {
        uint16_t slot = wee_emit_slot(emitter, condition);
        return WEE_EMIT(emitter, wanted ? OP_IF_NE_N : OP_IF_EQ_N, 0, slot, 0);
    }
    op = wanted ? op : opposites[op / COMPARISON_FORMS] + op % COMPARISON_FORMS;
    const uint16_t *comparison = wee_emit_take_back(emitter);
    return WEE_EMIT(emitter, op + FORM_JUMP, 0, comparison[2], comparison[3]);
}

static void carry(wee_emitter *emitter, wee_wasm_type type, uint16_t slot) {
    if (type != WEE_NO_TYPE) {
        wee_emit_move(emitter, wee_emit_pop(emitter, type), slot);
    }
}

static void stop(wee_emitter *emitter) {
    emitter->height = innermost(emitter)->height;
    innermost(emitter)->is_dead = true;
}

static void branch(wee_emitter *emitter) {
    wee_block *target = read_target(emitter);
    carry(emitter, carried_to(target), emitter->carried);
    aim(emitter, WEE_EMIT(emitter, OP_JUMP, 0), target);
    stop(emitter);
}

static void branch_if(wee_emitter *emitter) {
    wee_block *target = read_target(emitter);
    wee_operand condition = wee_emit_pop(emitter, WEE_I32);
    wee_wasm_type type = carried_to(target);
    if (type != WEE_NO_TYPE) {
        wee_operand value = wee_emit_pop(emitter, type);
        wee_emit_copy(emitter, value, emitter->carried);
        wee_emit_push_again(emitter, value, type);
    }
    aim(emitter, jump_if(emitter, condition, true), target);
}

static void branch_table(wee_emitter *emitter) {
    uint32_t last = wee_read_count(&emitter->in);
    uint16_t index = wee_emit_slot(emitter, wee_emit_pop(emitter, WEE_I32));
    wee_operand value = {.type = WEE_NO_TYPE};
    bool carries = false;
    for (uint32_t i = 0; i <= last; i++) {
        wee_block *target = read_target(emitter);
        wee_wasm_type type = carried_to(target);
        if (i == 0) {
            carries = type != WEE_NO_TYPE;
            if (carries) {
                value = wee_emit_pop(emitter, WEE_NO_TYPE);
                wee_emit_copy(emitter, value, emitter->carried);
            }
            WEE_EMIT(emitter, OP_JUMP_TABLE, last, index);
        }
        bool fits = value.type == WEE_NO_TYPE || value.type == type;
        wee_read_require(&emitter->in, fits && carries == (type != WEE_NO_TYPE), WEE_WASM_MISMATCH);
        uint32_t entry = WEE_EMIT(emitter, 0);
        aim(emitter, entry ? entry - 1 : 0, target);
    }
    stop(emitter);
}

/* ---- Blocks ---- */

static wee_wasm_type read_block_type(wee_reader *in) {
    enum { EMPTY = 0x40 };
    uint8_t first = wee_read_byte(&(wee_reader){in->at, in->end, in->problem});
    wee_read_require(in, first >= EMPTY && first <= WEE_I32_CODE, WEE_WASM_USES("multiple values"));
    if (first != EMPTY) {
        return wee_read_type(in);
    }
    wee_read_byte(in);
    return WEE_NO_TYPE;
}

static void open_block(wee_emitter *emitter, unsigned opcode) {
    wee_block block = {.result = read_block_type(&emitter->in) & 7U};
    wee_operand condition = opcode == WASM_IF ? wee_emit_pop(emitter, WEE_I32) : (wee_operand){0};
    /* Only some paths through the block may set a local, so none can do this for the others. */
    wee_emit_detach(emitter, 0, emitter->carried);
    block.height = (uint8_t)emitter->height;
    if (opcode == WASM_IF) {
        block.is_if = true;
        block.skip = (uint16_t)jump_if(emitter, condition, false);
    } else if (opcode == WASM_LOOP) {
        block.is_loop = true;
        block.label = (uint16_t)emitter->used;
        emitter->producer = 0;
    }
    if (wee_read_require(&emitter->in, emitter->depth < WEE_BLOCKS_MAX,
                         WEE_WASM_EXCEEDS("a function has too many nested blocks or cases"))) {
        emitter->blocks[emitter->depth++] = block;
    }
}

static void require_no_operands(wee_emitter *emitter) {
    wee_read_require(&emitter->in, emitter->height == innermost(emitter)->height,
                     WEE_WASM_MISMATCH);
}

static void open_else(wee_emitter *emitter) {
    wee_block *block = innermost(emitter);
    wee_read_require(&emitter->in, block->is_if, WEE_WASM_DAMAGED("an else has no if"));
    carry(emitter, block->result, emitter->carried);
    require_no_operands(emitter);
    aim(emitter, WEE_EMIT(emitter, OP_JUMP, 0), block);
    land(emitter, block->skip);
    block->skip = 0;
    block->is_if = block->is_dead = false;
}

static void leave(wee_emitter *emitter) {
    carry(emitter, emitter->blocks[0].result, 0);
    WEE_EMIT(emitter, OP_RETURN);
}

static void close_block(wee_emitter *emitter) {
    wee_block *block = innermost(emitter);
    wee_wasm_type type = block->result;
    uint32_t jumps = block->is_loop ? 0 : block->label;
    wee_read_require(&emitter->in, !block->is_if || type == WEE_NO_TYPE, WEE_WASM_MISMATCH);
    wee_operand result = type == WEE_NO_TYPE ? (wee_operand){0} : wee_emit_pop(emitter, type);
    require_no_operands(emitter);
    if (type != WEE_NO_TYPE && jumps) {
        wee_emit_move(emitter, result, emitter->carried);
    }
    land(emitter, jumps);
    land(emitter, block->skip);
    if (type != WEE_NO_TYPE && jumps) {
        WEE_PRODUCE(emitter, type, OP_COPY32 + wee_emit_wide(type), 0, emitter->carried);
    } else if (type != WEE_NO_TYPE) {
        wee_emit_push_again(emitter, result, type);
    }
    if (emitter->depth == 1) {
        leave(emitter);
    }
    emitter->depth--;
}

/* ---- Calls ---- */

/* Lines up the arguments where the callee's frame will start, and returns that slot. */
static uint16_t pass_arguments(wee_emitter *emitter, const wee_wasm_signature *signature) {
    for (unsigned i = signature->parameters; i > 0; i--) {
        wee_emit_pop_home(emitter, wee_wasm_parameter(emitter->vm, signature, i - 1));
    }
    uint16_t first = wee_emit_top(emitter);
    if (signature->result != WEE_NO_TYPE) {
        wee_emit_push(emitter, signature->result);
    }
    return first;
}

static void call(wee_emitter *emitter) {
    const wee_wasm *vm = emitter->vm;
    uint32_t index = wee_read_index(&emitter->in, vm->function_count);
    const wee_wasm_function *function = &vm->functions[index];
    uint16_t first = pass_arguments(emitter, &vm->signatures[function->signature]);
    if (index < vm->import_count) {
        WEE_EMIT(emitter, OP_CALL_HOST, first, function->body_at);
    } else {
        WEE_EMIT(emitter, OP_CALL, first, index);
    }
}

static void call_indirect(wee_emitter *emitter) {
    const wee_wasm *vm = emitter->vm;
    uint32_t index = wee_read_index(&emitter->in, vm->signature_count);
    wee_read_index(&emitter->in, vm->has_table);
    uint16_t pointer = wee_emit_slot(emitter, wee_emit_pop(emitter, WEE_I32));
    uint16_t first = pass_arguments(emitter, &vm->signatures[index]);
    WEE_EMIT(emitter, OP_CALL_INDIRECT, first, vm->signatures[index].same_as, pointer);
}

/* ---- The function ---- */

static void translate_instruction(wee_emitter *emitter, unsigned opcode) {
    switch (opcode) {
    case WASM_UNREACHABLE:
        WEE_EMIT(emitter, OP_UNREACHABLE);
        stop(emitter);
        break;
    case WASM_NOP:
        break;
    case WASM_BLOCK:
    case WASM_LOOP:
    case WASM_IF:
        open_block(emitter, opcode);
        break;
    case WASM_ELSE:
        open_else(emitter);
        break;
    case WASM_END:
        close_block(emitter);
        break;
    case WASM_BR:
        branch(emitter);
        break;
    case WASM_BR_IF:
        branch_if(emitter);
        break;
    case WASM_BR_TABLE:
        branch_table(emitter);
        break;
    case WASM_RETURN:
        leave(emitter);
        stop(emitter);
        break;
    case WASM_CALL:
        call(emitter);
        break;
    case WASM_CALL_INDIRECT:
        call_indirect(emitter);
        break;
    default:
        wee_wasm_translate_value(emitter, opcode);
    }
}

static void add_locals(wee_emitter *emitter, uint32_t count, wee_wasm_type type) {
    if (wee_read_require(&emitter->in, count <= WEE_LOCALS_MAX - emitter->local_count,
                         WEE_WASM_EXCEEDS("a function has too many variables"))) {
        for (; count > 0; count--) {
            emitter->locals[emitter->local_count++] = (uint16_t)(emitter->carried | type);
            emitter->carried += (uint16_t)(sizeof(uint32_t) * wee_wasm_words(type));
        }
    }
}

/* Adds the code to the cache, and returns whether there was room. */
static bool translate(wee_wasm *vm, wee_wasm_function *function, wee_reader body) {
    static wee_emitter emitter; /* too large for a small stack */
    const wee_wasm_signature *signature = &vm->signatures[function->signature];
    uint32_t start = vm->cache_used + 1; /* as 0 means none */
    uint32_t room = start < vm->cache_size ? vm->cache_size - start : 0;
    emitter.vm = vm;
    emitter.in = body;
    emitter.code = room ? &vm->cache[start] : NULL;
    emitter.room = room < INT16_MAX ? room : INT16_MAX;
    emitter.used = CODE_HEADER;
    emitter.producer = emitter.local_count = emitter.height = emitter.carried = 0;
    emitter.depth = 1;
    emitter.blocks[0] = (wee_block){.result = signature->result & 7U};

    for (unsigned i = 0; i < signature->parameters; i++) {
        add_locals(&emitter, 1, wee_wasm_parameter(vm, signature, i));
    }
    uint16_t parameters_end = emitter.carried;
    for (uint32_t groups = wee_read_count(&emitter.in); groups > 0; groups--) {
        uint32_t count = wee_read_u32(&emitter.in);
        add_locals(&emitter, count, wee_read_type(&emitter.in));
    }
    emitter.frame_end = (uint16_t)(wee_emit_top(&emitter) + sizeof(uint64_t));
    while (emitter.depth > 0 && !vm->problem) {
        translate_instruction(&emitter, wee_read_byte(&emitter.in));
    }
    wee_read_finish(&emitter.in);
    if (emitter.used > emitter.room) {
        return false;
    }
    emitter.code[CODE_PARAMETERS_END] = parameters_end;
    emitter.code[CODE_LOCALS_END] = emitter.carried;
    emitter.code[CODE_FRAME_END] = emitter.frame_end;
    function->code_at = (uint16_t)start;
    vm->cache_used += emitter.used;
    return true;
}

static void empty_cache(wee_wasm *vm) {
    for (uint32_t i = 0; i < vm->function_count; i++) {
        vm->functions[i].code_at = 0;
    }
    vm->cache_used = 0;
}

size_t wee_wasm_translate(wee_wasm *vm, uint32_t index) {
    wee_wasm_function *function = &vm->functions[index];
    wee_reader rest = {vm->file + function->body_at, vm->file + vm->file_size, &vm->problem};
    wee_reader body = wee_read_part(&rest);
    if (!translate(vm, function, body) && !vm->problem) {
        empty_cache(vm);
        wee_read_require(&body, translate(vm, function, body),
                         WEE_WASM_EXCEEDS("one of its functions is too long"));
    }
    return wee_read_left(&body);
}
