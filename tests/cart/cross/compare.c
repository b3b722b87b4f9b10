/* Plays each game on the whole system, built in and then as a cart, on the host or a bare target.
 * The two must give the same score and the same bytes on the wire.
 *
 * On RV32 it also counts the instructions from each tick of play to the next, on a 128x160 panel.
 * That includes the test board's own work. */
#include <stdlib.h>
#include <string.h>

#include "../../cross/player.h"
#include "../../cross/tiny_board.h"
#include "runtime/stage.h"
#include "shell/controls/controls.h"
#include "weecade_display.h"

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
    /* So that nothing is left of the last run. */
    wee_display_set_quiet(false);
    wee_display_close();
    player_boot(setup, SEED);
    size_t count = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        wee_controls_feed((wee_input){.down = wee_system_autopilot() & wee_stage_game()->needs});
        uint32_t before = instructions();
        player_tick();
        samples[count] = instructions() - before;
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
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    bool are_same = true;
    for (const wee_game *const *game = games; *game; game++) {
        wee_controls_attach((*game)->needs);
        are_same &= compare(&(player_setup){(*game)->name, "tft", "st7735", ""});
        are_same &= compare(&(player_setup){(*game)->name, "oled", "ssd1306", ""});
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
