/* Counts RV32 instructions for each tick of play and its frame. The linker's --wrap sends the
 * system's own calls through here, so the code that is measured is unchanged. */
#include <stdlib.h>
#include <string.h>

#include "../player.h"
#include "weecade_board.h"

enum {
    SAMPLES_MIN = 60 * WEE_TICK_HZ,
    SAMPLES_MAX = 30 * SAMPLES_MIN,
    TICKS_PER_SEED = SAMPLES_MIN * 2 / 3,
    SEEDS_MAX = 100,
};

/* What instructions are charged to. The rest of a step is input, sound and the shell. */
typedef enum part { UPDATE, DRAW, PLAN, REST, UNCOUNTED, PARTS } part;
enum { TOTAL = REST }; /* the column that takes its place in the report */

uint32_t instructions_retired(void); /* in rv32.S */

static uint32_t spent[PARTS];
static part current = UNCOUNTED;

/* Returns the part that was being charged until now. */
static part charge_to(part next) {
    static uint32_t since;
    uint32_t now = instructions_retired();
    part previous = current;
    spent[previous] += now - since;
    since = now;
    current = next;
    return previous;
}

#define DECLARE(type, name, parameters)                                                            \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type wrap_##name parameters __asm__("__wrap_" #name)

#define WRAP(charged, type, name, parameters, arguments)                                           \
    DECLARE(type, name, parameters);                                                               \
    type wrap_##name parameters {                                                                  \
        part outer = charge_to(charged);                                                           \
        type result = real_##name arguments;                                                       \
        charge_to(outer);                                                                          \
        return result;                                                                             \
    }

#define WRAP_VOID(charged, name, parameters, arguments)                                            \
    DECLARE(void, name, parameters);                                                               \
    void wrap_##name parameters {                                                                  \
        part outer = charge_to(charged);                                                           \
        real_##name arguments;                                                                     \
        charge_to(outer);                                                                          \
    }

WRAP(REST, uint32_t, wee_system_step, (void), ())
WRAP_VOID(UPDATE, wee_stage_tick, (void), ())
WRAP_VOID(DRAW, wee_stage_draw, (bool bare), (bare))
WRAP_VOID(PLAN, wee_display_show, (void), ())
WRAP(PLAN, uint32_t, wee_display_work, (uint32_t budget_us), (budget_us))
WRAP(UNCOUNTED, int, wee_board_spi_write, (bool is_data, const uint8_t *bytes, size_t count),
     (is_data, bytes, count))
WRAP(UNCOUNTED, int, wee_board_i2c_write, (int address, const uint8_t *bytes, size_t count),
     (address, bytes, count))

static uint32_t samples[TOTAL + 1][SAMPLES_MAX];

/* Plays until the game ends, or for `ticks`. Returns the new count of samples. */
static int sample_game(int count, int ticks) {
    for (int tick = 0; tick < ticks && wee_current_phase() <= WEE_PLAY; tick++) {
        memset(spent, 0, sizeof spent);
        player_tick();
        if (wee_current_phase() == WEE_PLAY && tick > 0) {
            spent[TOTAL] += spent[UPDATE] + spent[DRAW] + spent[PLAN];
            for (int column = 0; column <= TOTAL; column++) {
                samples[column][count] = spent[column];
            }
            count++;
        }
    }
    return count;
}

/* Plays one seed after another until there are enough ticks of play. Returns how many it got.
 * Arcade's later levels cost twice what its first does, so it is played to the end. */
static int sample(const player_setup *setup) {
    int ticks = strcmp(setup->game, "arcade") == 0 ? SAMPLES_MAX - SAMPLES_MIN : TICKS_PER_SEED;
    int count = 0;
    for (uint32_t seed = 1; seed <= SEEDS_MAX && count < SAMPLES_MIN; seed++) {
        player_boot(setup, seed);
        count = sample_game(count, ticks);
    }
    return count;
}

static int compare(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a;
    uint32_t right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

int main(void) {
    static const char *const names[] = {"update", "draw", "plan", "total"};
    for (int game = 0; game < PLAYER_HOMES; game++) {
        int count = sample(&player_homes[game]);
        if (count < SAMPLES_MIN) {
            player_print("failed: %s is hardly ever in play\n", player_homes[game].game);
            return 1;
        }
        for (int column = 0; column <= TOTAL; column++) {
            uint64_t sum = 0;
            for (int i = 0; i < count; i++) {
                sum += samples[column][i];
            }
            qsort(samples[column], count, sizeof samples[0][0], compare);
            player_print("instructions\t%s\t%s\t%lu\t%lu\n", player_homes[game].game, names[column],
                         (unsigned long)(sum / count),
                         (unsigned long)samples[column][count * 99 / 100]);
        }
    }
    return 0;
}
