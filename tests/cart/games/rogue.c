/* A cart that does what no game should. Memory 0 chooses what, if there is no first level. */
#include "rogue.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "weecade.h"

#define MISDEED(name) __attribute__((noinline)) static void name(void)

static volatile int zero, minus_one = -1, sink;
static const int constant[4] = {1, 2, 3, 4};
static const uint8_t cells[200 * 200] = {1};
static int counter = 100;

/* So that the compiler cannot see what is coming. */
static void *hidden(const void *pointer) {
    static const void *volatile passed;
    passed = pointer;
    return (void *)passed;
}

MISDEED(read_null) {
    sink = *(int *)hidden(NULL);
}
MISDEED(write_far) {
    ((int *)hidden(&counter))[20000] = 1;
}
MISDEED(write_constant) {
    *(int *)hidden(cells + 400) = 1;
}
MISDEED(write_level_set) {
    *(char *)hidden(wee_level_set(&(size_t){0})) = 1;
}
MISDEED(fill_everything) {
    memset(&counter, 1, (size_t)minus_one);
}
MISDEED(pass_wild_text) {
    wee_text(0, 0, hidden((void *)0x7000000), WEE_WHITE, 0);
}
MISDEED(pass_endless_text) {
    wee_music(wee_level_set(&(size_t){0}));
}
MISDEED(pass_huge_bitmap) {
    wee_bitmap(0, 0, cells, INT_MAX, INT_MAX, WEE_WHITE);
}
MISDEED(pass_huge_sprite) {
    wee_draw_sprite(0, 0, &(wee_sprite){255, 255, 60000, .pixels = hidden(constant)}, 0, 0);
}
MISDEED(pass_odd_sprite) {
    wee_draw_sprite(0, 0, &(wee_sprite){1, 1, .pixels = hidden((char *)constant + 1)}, 0, 0);
}
MISDEED(pass_huge_map) {
    sink = wee_tile_at(&(wee_map){1000, 1000, 8, 8, .cells = cells}, NULL, 7000, 7000).number;
}
MISDEED(pass_constant_body) {
    wee_move(NULL, NULL, hidden(cells));
}
MISDEED(log_wild_text) {
    wee_log("%s", (char *)hidden((void *)0x7000000));
}
MISDEED(print_into_constant) {
    sink = snprintf(hidden(cells), 8, "%d", zero);
}
MISDEED(print_past_the_end) {
    for (char *end = hidden(&counter);;) {
        end += sprintf(end, "%200d", zero);
    }
}
MISDEED(divide) {
    sink = counter / zero;
}
MISDEED(divide_least) {
    sink = (INT_MIN + zero) / minus_one;
}
MISDEED(call_wrongly) {
    sink = ((int (*)(int))hidden(divide))(1);
}
MISDEED(give_up) {
    abort();
}
MISDEED(recurse) {
    if (!zero) {
        recurse();
    }
    sink++;
}
MISDEED(recurse_with_array) {
    volatile int array[500];
    array[zero] = 1;
    if (!zero) {
        recurse_with_array();
    }
    sink = array[zero];
}
MISDEED(spin) {
    while (!zero) {
    }
}
MISDEED(clear_for_ever) {
    for (int i = 0; i < 100000; i++) {
        wee_clear(i);
    }
}
MISDEED(sweep_a_map) {
    for (int i = 0; i < 100; i++) {
        wee_move(&(wee_map){200, 200, 1, 1, .cells = cells}, NULL,
                 &(wee_body){.box = {0, 0, 200, 200}});
    }
}
MISDEED(print_at_length) {
    for (int i = 0; i < 20000; i++) {
        sink = snprintf(NULL, 0, "%.200f", 1e300 + zero);
    }
}
/* Each call is short enough, but not one after another. */
MISDEED(dawdle) {
    for (int i = 0; i < 400000; i++) {
        sink++;
    }
}

static void print(void) {
    wee_log("%d|%5u|%-4x|%lld|%hhd|%c|%.3s|%*s|%.2f|%zu|100%%%n|%s", -7, 8U, 255U, -(1LL << 40),
            (signed char)-3, 'w', "weecade", 3, "a", 2.5, sizeof(int), &counter, "end");
    printf("printf %d\n", 42);
}

static void update(void *state) {
    int *selected = state;
    int chosen = wee_first_level() ? wee_first_level() : wee_recall(0);
    switch (chosen) {
#define AS_CASE(name, what)                                                                        \
    case MISDEED_##name:                                                                           \
        name();                                                                                    \
        break;
        MISDEEDS(AS_CASE)
    case PRINT:
        print();
        break;
    case CHOOSE_FOR_EVER:
        wee_choose(selected, 3);
        break;
    default:
        wee_add_score(++counter - wee_score());
        wee_remember(1, counter);
    }
}

static void draw(const void *state) {
    (void)state;
    wee_number(0, 0, counter, WEE_WHITE, 0);
}

/* It is asked while another game is open, and tries to learn about that one. */
static bool check_levels(const char *text, size_t size, wee_level_report *report) {
    if (text[0] == 's') {
        spin();
    }
    if (text[0] == 'n') {
        return false;
    }
    wee_tone(440, 1000);
    report->count = wee_recall(0) + wee_best() + (int)size;
    return true;
}

const wee_game rogue_game = {.name = "rogue",
                             .title = "ROGUE",
                             .author = "The tests",
                             .state_size = WEE_STATE(int),
                             .update = update,
                             .draw = draw,
                             .check_levels = check_levels};
