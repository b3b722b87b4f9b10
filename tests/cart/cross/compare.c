/* Plays each game as a cart on the whole system, and prints its score and a hash of the wires. On
 * the host, `--built-in` plays the games that are linked in, for check.sh to compare.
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

#define UNCOUNTED(type, name, parameters, arguments)                                               \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type wrap_##name parameters __asm__("__wrap_" #name);                                          \
    type wrap_##name parameters {                                                                  \
        uint32_t before = instructions();                                                          \
        type result = real_##name arguments;                                                       \
        uncounted += instructions() - before;                                                      \
        return result;                                                                             \
    }
UNCOUNTED(wee_buttons, wee_system_autopilot, (void), ())
UNCOUNTED(int, wee_board_spi_write, (bool is_data, const uint8_t *bytes, size_t count),
          (is_data, bytes, count))

static int by_size(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static void play(const player_setup *setup, bool as_cart) {
    static uint32_t samples[TICKS];
    for (chosen = as_cart ? cart_files : NULL; chosen && strcmp(chosen->name, setup->game) != 0;) {
        chosen++;
    }
    player_boot(setup, SEED);
    size_t count = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        uint32_t before = instructions() - uncounted;
        player_tick();
        samples[count] = instructions() - uncounted - before;
        count += wee_current_phase() == WEE_PLAY;
    }
    player_print("%s on %s: score %d, %lu bytes, wire %08lx\n", setup->game, setup->panel,
                 wee_score(), (unsigned long)board.wire_bytes, (unsigned long)board.wire_hash);
    qsort(samples, count, sizeof *samples, by_size);
    if (samples[0] > 0 && strcmp(setup->panel, "st7735") == 0) {
        player_print("instructions %s %lu\n", setup->game,
                     (unsigned long)samples[count * 99 / 100]);
    }
}

static void play_all(bool as_carts) {
    _Static_assert(PLAYER_HOMES == sizeof((const void *[]){WEE_BUILTIN_GAMES}) / sizeof(void *),
                   "every game has a home");
    for (const player_setup *home = player_homes; home < player_homes + PLAYER_HOMES; home++) {
        play(&(player_setup){home->game, "tft", "st7735", home->buttons}, as_carts);
        play(&(player_setup){home->game, "oled", "ssd1306", home->buttons}, as_carts);
    }
#ifndef __XTENSA__ /* whose compiler's library has no floating point */
    play(&(player_setup){"plain_c", "oled", "ssd1306", ""}, true);
#endif
}

#if defined __riscv || defined __XTENSA__
int main(void) {
    volatile uint32_t *top = __builtin_frame_address(0);
    for (int depth = WATCHED_WORDS / 32; depth <= WATCHED_WORDS; depth++) {
        top[-depth] = PAINT;
    }
    play_all(true);
    int depth = WATCHED_WORDS;
    while (top[-depth] == PAINT) {
        depth--;
    }
    player_print("stack %d\n", depth * (int)sizeof *top);
    return 0;
}
#else
#include <stdio.h>

void write_output(const char *text, size_t size) {
    fwrite(text, 1, size, stdout);
}

int main(int argc, char **argv) {
    play_all(argc < 2 || strcmp(argv[1], "--built-in") != 0);
    return 0;
}
#endif
