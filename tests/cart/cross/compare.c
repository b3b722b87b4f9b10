/* Plays each game on the whole system, built in and then as a cart, on the host or a bare target.
 * The two must give the same score and the same bytes on the wire.
 *
 * On RV32 it also counts the instructions from each tick of play to the next, on a 128x160 panel,
 * less those of the autopilot and the test board's bus. */
#include <stdlib.h>
#include <string.h>

#include "../../cross/player.h"
#include "../../cross/tiny_board.h"

#ifndef SECONDS
#define SECONDS 10
#endif
enum { SEED = 7, TICKS = SECONDS * WEE_TICK_HZ, WATCHED_WORDS = 4096, PAINT = 0x5AC3A53C };

typedef struct cart_file {
    const char *name;
    const uint8_t *start, *end;
} cart_file;
extern const cart_file cart_files[]; /* made by the build */

static const cart_file *chosen;

const char *real_boot(const wee_options *options) __asm__("__real_wee_system_boot");
const char *boot(const wee_options *options) __asm__("__wrap_wee_system_boot");

const char *boot(const wee_options *options) {
    static wee_options with_cart;
    with_cart = *options;
    with_cart.practice = true; /* as the two are saved under different keys */
    with_cart.carts = &wee_carts;
    with_cart.cart = chosen ? chosen->start : NULL;
    with_cart.cart_size = chosen ? (size_t)(chosen->end - chosen->start) : 0;
    return real_boot(&with_cart);
}

static uint32_t instructions(void) {
    uint32_t count = 0;
#ifdef __riscv
    __asm__ volatile("rdinstret %0" : "=r"(count));
#endif
    return count;
}

static uint32_t uncounted;

#define UNCOUNTED(type, name, parameters, arguments) \
    type real_##name parameters __asm__("__real_" #name); \
    type wrap_##name parameters __asm__("__wrap_" #name); \
    type wrap_##name parameters { \
        uint32_t before = instructions(); \
        type result = real_##name arguments; \
        uncounted += instructions() - before; \
        return result; \
    }
UNCOUNTED(wee_buttons, wee_system_autopilot, (void), ())
UNCOUNTED(int, wee_board_spi_write, (bool is_data, const uint8_t *bytes, size_t count), (is_data, bytes, count))

static int by_size(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

typedef struct outcome {
    uint32_t score, wire_bytes, wire_hash;
    uint32_t instructions; /* at the 99th percentile */
} outcome;

static outcome play(const player_setup *setup, bool as_cart) {
    static uint32_t samples[TICKS];
    for (chosen = as_cart ? cart_files : NULL; chosen && strcmp(chosen->name, setup->game) != 0;) {
        chosen++;
    }
    /* A boot is not a power-on, so each run starts from what the same short one leaves. */
    player_boot(setup, SEED);
    player_tick();
    player_boot(setup, SEED);
    size_t count = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        uint32_t before = instructions() - uncounted;
        player_tick();
        samples[count] = instructions() - uncounted - before;
        count += wee_current_phase() == WEE_PLAY;
    }
    qsort(samples, count, sizeof *samples, by_size);
    return (outcome){(uint32_t)wee_score(), board.wire_bytes, board.wire_hash,
                     samples[count * 99 / 100]};
}

static void print(const player_setup *setup, outcome played) {
    player_print("%s on %s: score %lu, %lu bytes, wire %08lx\n", setup->game, setup->panel,
                 (unsigned long)played.score, (unsigned long)played.wire_bytes,
                 (unsigned long)played.wire_hash);
}

static bool compare(const player_setup *setup) {
    outcome built_in = play(setup, false);
    outcome cart = play(setup, true);
    print(setup, cart);
    if (cart.instructions && strcmp(setup->panel, "st7735") == 0) {
        player_print("instructions %s %lu %lu\n", setup->game, (unsigned long)built_in.instructions,
                     (unsigned long)cart.instructions);
    }
    bool is_same = memcmp(&cart, &built_in, offsetof(outcome, instructions)) == 0;
    if (!is_same) {
        player_print("but built in, ");
        print(setup, built_in);
    }
    return is_same;
}

static bool compare_all(void) {
    _Static_assert(PLAYER_HOMES == sizeof((const void *[]){WEE_BUILTIN_GAMES}) / sizeof(void *),
                   "every game has a home");
    bool are_same = true;
    for (const player_setup *home = player_homes; home < player_homes + PLAYER_HOMES; home++) {
        are_same &= compare(&(player_setup){home->game, "tft", "st7735", home->buttons});
        are_same &= compare(&(player_setup){home->game, "oled", "ssd1306", home->buttons});
    }
#ifndef __XTENSA__ /* whose compiler's library has no floating point */
    const player_setup floats = {"plain_c", "tft", "st7735", ""};
    print(&floats, play(&floats, true));
#endif
    return are_same;
}

#if defined __riscv || defined __XTENSA__
int main(void) {
    volatile uint32_t *top = __builtin_frame_address(0);
    for (int depth = WATCHED_WORDS / 32; depth <= WATCHED_WORDS; depth++) {
        top[-depth] = PAINT;
    }
    bool are_same = compare_all();
    int depth = WATCHED_WORDS;
    while (top[-depth] == PAINT) {
        depth--;
    }
    player_print("stack %d\n", depth * (int)sizeof *top);
    return !are_same;
}
#else
#include <stdio.h>

void write_output(const char *text, size_t size) {
    fwrite(text, 1, size, stdout);
}

int main(void) {
    return !compare_all();
}
#endif
