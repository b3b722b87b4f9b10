#include "cart.h"

#include <stdio.h>
#include <string.h>

#include "../runtime/checksum.h"
#include "imports.h"
#include "instance.h"
#include "pointers.h"

/* Fuel. At 160 MHz, a cart may take about 25 ms a call for ever, or half a second now and then. */
enum {
    FUEL_A_CALL = 1000000,
    FUEL_SAVED_MAX = 20 * FUEL_A_CALL,
    FUEL_A_LEVEL_BYTE = 256,
    LEVEL_BYTES_MAX = 256 * 1024,
};
enum { STAT_NAME_MAX = 24, CALLERS_MAX = 16 };

static struct player {
    wee_instance instance;
    wee_cart_trouble trouble;
    /* Frames can be dropped, so what they spend must not change when a tick runs out. */
    int32_t tick_fuel, other_fuel;
} player;

static char missing_call[WEE_CART_NAME_SIZE];

static const char *const troubles[] = {
    [WEE_TRAP_UNREACHABLE] = "abort",      [WEE_TRAP_MEMORY] = "bad pointer",
    [WEE_TRAP_DIVISION] = "division by 0", [WEE_TRAP_OVERFLOW] = "overflow",
    [WEE_TRAP_FUNCTION] = "bad function",  [WEE_TRAP_STACK] = "stack overflow",
    [WEE_TRAP_FUEL] = "endless loop",
};

/* Up to a C++ function's parameters, and with nothing that could upset a terminal. */
static void copy_name(char name[WEE_CART_NAME_SIZE], wee_reader from) {
    size_t length = 0;
    while (length < WEE_CART_NAME_SIZE - 1 && wee_read_left(&from) > 0 &&
           (*from.at != '(' || !length)) {
        uint8_t byte = wee_read_byte(&from);
        name[length++] = (char)(byte < ' ' || byte > '~' ? '?' : byte);
    }
    name[length] = '\0';
}

static void name_function(const wee_wasm *vm, uint32_t function, char name[WEE_CART_NAME_SIZE]) {
    wee_reader sections = wee_read_module(vm->file, vm->file_size, &(const char *){NULL});
    copy_name(name, wee_wasm_name(sections, WEE_FUNCTION_NAMES, function));
    if (!name[0] && function != WEE_WASM_NONE) {
        (void)snprintf(name, WEE_CART_NAME_SIZE, "function %d", (int)function);
    }
}

/* The libraries' inner workings would tell a maker nothing. */
static bool is_inner(const char *name) {
    return name[0] == '_' || strstr(name, "std::") || strstr(name, "printf") ||
           strcmp(name, "abort") == 0;
}

static wee_cart_trouble trouble_of(const wee_wasm *vm) {
    wee_cart_trouble trouble = {.what = troubles[vm->trap]};
    size_t steps = 0;
    do {
        name_function(vm, wee_wasm_caller(vm, steps++), trouble.where);
    } while (is_inner(trouble.where) && steps < CALLERS_MAX &&
             wee_wasm_caller(vm, steps) != WEE_WASM_NONE);
    name_function(vm, wee_wasm_caller(vm, steps), trouble.caller);
    return trouble;
}

static int32_t most_fuel(size_t level_bytes) {
    size_t counted = level_bytes < LEVEL_BYTES_MAX ? level_bytes : LEVEL_BYTES_MAX;
    return FUEL_SAVED_MAX + FUEL_A_LEVEL_BYTE * (int32_t)counted;
}

/* ---- The open cart's wee_game ---- */

static uint32_t call(uint32_t pointer, int32_t *fuel) {
    wee_instance *instance = &player.instance;
    size_t level_bytes;
    const char *levels = wee_level_set(&level_bytes);
    instance->vm.memory.windows[WEE_LEVELS_WINDOW] =
        (wee_wasm_window){(const uint8_t *)levels, WEE_LEVELS_ADDRESS, (uint32_t)level_bytes};
    *fuel = wee_min(*fuel + FUEL_A_CALL, most_fuel(level_bytes));
    const uint32_t arguments[3] = {instance->state, instance->scratch};
    uint32_t result = wee_instance_call(instance, pointer, arguments, fuel);
    if (instance->vm.trap) {
        player.trouble = trouble_of(&instance->vm);
    }
    return result;
}

/* The state that the stage gives these is the one in the cart's RAM. */
#define CALL(function, fuel)                                                                       \
    ((void)state, player.trouble.what ? 0 : call(player.instance.game->function, &player.fuel))

static void start(void *state) {
    CALL(start, tick_fuel);
}

static void update(void *state) {
    CALL(update, tick_fuel);
}

static void idle(void *state) {
    CALL(idle, tick_fuel);
}

static bool update_title(void *state) {
    return CALL(update_title, tick_fuel);
}

static void draw(const void *state) {
    CALL(draw, other_fuel);
}

static void draw_title(const void *state) {
    CALL(draw_title, other_fuel);
}

static wee_buttons autopilot(const void *state) {
    return CALL(autopilot, other_fuel);
}

static void *blank_scratch(wee_instance *instance) {
    void *scratch = wee_wasm_writable(&instance->vm.memory, instance->scratch, WEE_CART_SCRATCH);
    return memset(scratch, 0, WEE_CART_SCRATCH);
}

static void report(const void *state, wee_stat *stats) {
    _Static_assert(WEE_STATS_MAX * sizeof(wee_cart_stat) <= WEE_CART_SCRATCH, "the figures fit");
    static char names[WEE_STATS_MAX][STAT_NAME_MAX + 1];
    if (player.trouble.what) {
        return;
    }
    const wee_cart_stat *theirs = blank_scratch(&player.instance);
    CALL(report, other_fuel);
    for (int i = 0; i < WEE_STATS_MAX && !player.trouble.what; i++) {
        const char *name = wee_cart_text(&player.instance.vm, theirs[i].name, &(size_t){0});
        if (name && wee_cart_is_label(name, STAT_NAME_MAX)) {
            (void)snprintf(names[i], sizeof names[i], "%s", name);
            stats[i] = (wee_stat){
                names[i], {theirs[i].values[0], theirs[i].values[1]}, theirs[i].is_pair != 0};
        }
    }
}

/* ---- Any cart ---- */

const char *wee_cart_describe(wee_cart *cart, const uint8_t *bytes, size_t size) {
    wee_cart_contents contents;
    const char *problem = wee_cart_read(bytes, size, &contents);
    if (problem) {
        return problem;
    }
    const wee_cart_game *game = contents.game;
    *cart = (wee_cart){.icon = contents.icon, .bytes = bytes, .size = size};
    cart->game = (wee_game){
        .name = contents.name,
        .title = contents.title,
        .state_size = game->state_size,
        .start = game->start ? start : NULL,
        .update = update,
        .draw = draw,
        .draw_title = game->draw_title ? draw_title : NULL,
        .idle = game->idle ? idle : NULL,
        .autopilot = game->autopilot ? autopilot : NULL,
        .report = game->report ? report : NULL,
        .icon = contents.icon.pixels ? &cart->icon : NULL,
        .background = game->background,
        .needs = game->needs,
        .restart_with_both = game->restart_with_both != 0,
        .plays_itself = game->plays_itself != 0,
        .result_delay = game->result_delay,
        .author = contents.author,
        .instructions = contents.instructions,
        .palette = contents.palette,
        .title_music = contents.title_music,
        .update_title = game->update_title ? update_title : NULL,
        .canvas_width = game->canvas_width,
        .canvas_height = game->canvas_height,
        .score_memories = game->score_memories,
    };
    cart->plays_level_sets = game->check_levels != 0;
    return NULL;
}

static const char *load(wee_instance *instance, const uint8_t *bytes, size_t size,
                        wee_cart_role role) {
    const char *problem = wee_instance_load(instance, bytes, size, role);
    wee_reader name = instance->vm.missing_import;
    name.problem = &(const char *){NULL};
    copy_name(missing_call, name);
    if (!missing_call[0]) {
        return problem;
    }
    static char message[sizeof WEE_CART_IS_NEWER ", as it calls " + WEE_CART_NAME_SIZE];
    (void)snprintf(message, sizeof message, WEE_CART_IS_NEWER ", as it calls %s", missing_call);
    return message;
}

const char *wee_cart_check(const uint8_t *bytes, size_t size) {
    return load(&(wee_instance){0}, bytes, size, WEE_CART_UNRUN);
}

const char *wee_cart_missing_call(void) {
    return missing_call;
}

wee_stage_memory wee_cart_open(const wee_cart *cart) {
    wee_instance *instance = &player.instance;
    player.tick_fuel = player.other_fuel = most_fuel(LEVEL_BYTES_MAX);
    player.trouble = (wee_cart_trouble){0};
    if (load(instance, cart->bytes, cart->size, WEE_CART_PLAYER)) {
        player.trouble =
            (wee_cart_trouble){missing_call[0] ? "newer call" : "damage", "its file", ""};
        return (wee_stage_memory){0};
    }
    if (wee_instance_construct(instance, FUEL_SAVED_MAX)) {
        player.trouble = trouble_of(&instance->vm);
    }
    uint8_t *ram = instance->vm.memory.ram;
    return (wee_stage_memory){ram, ram - instance->kept_size, instance->kept_size,
                              instance->state - instance->vm.memory.start,
                              wee_crc32(0, cart->bytes, cart->size)};
}

const wee_cart_trouble *wee_cart_get_trouble(void) {
    return player.trouble.what ? &player.trouble : NULL;
}

bool wee_cart_check_levels(const wee_cart *cart, const char *text, size_t size,
                           wee_level_report *report) {
    _Static_assert(sizeof(wee_cart_level_report) <= WEE_CART_SCRATCH, "the report fits");
    wee_instance guest;
    if (load(&guest, cart->bytes, cart->size, WEE_CART_GUEST) || !guest.game->check_levels) {
        (void)snprintf(report->problem, sizeof report->problem, "%s cannot check a level set now",
                       cart->game.name);
        return false;
    }
    bool is_playable = false;
    if (!wee_instance_construct(&guest, FUEL_SAVED_MAX)) {
        guest.vm.memory.windows[WEE_LEVELS_WINDOW] =
            (wee_wasm_window){(const uint8_t *)text, WEE_LEVELS_ADDRESS, (uint32_t)size};
        const wee_cart_level_report *theirs = blank_scratch(&guest);
        const uint32_t arguments[] = {WEE_LEVELS_ADDRESS, (uint32_t)size, guest.scratch};
        is_playable = wee_instance_call(&guest, guest.game->check_levels, arguments,
                                        &(int32_t){most_fuel(size)});
        report->count = theirs->count;
        report->identity = theirs->identity;
        memcpy(report->problem, theirs->problem, sizeof report->problem);
    }
    report->problem[sizeof report->problem - 1] = '\0';
    if (guest.vm.trap) {
        wee_cart_trouble trouble = trouble_of(&guest.vm);
        (void)snprintf(report->problem, sizeof report->problem, "%s stopped: %s in %s",
                       cart->game.name, trouble.what, trouble.where);
    } else if (is_playable) {
        report->problem[0] = '\0';
    } else if (!report->problem[0] || !wee_cart_is_label(report->problem, sizeof report->problem)) {
        (void)snprintf(report->problem, sizeof report->problem, "%s refused it", cart->game.name);
    }
    return is_playable;
}
