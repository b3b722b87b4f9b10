/* What a cart may not do ends it, and harms nothing else. */
#include <string.h>

#include "cart/wasm/opcodes.h"
#include "cart/wasm/wasm.h"
#include "games/rogue.h"
#include "support.h"
#include "support/test.h"

static const char level_set[4] = "text";

static void open_rogue(int deed) {
    cart_rig_open(cart_named("rogue"), (rig_options){.first_level = deed,
                                                     .level_set = level_set,
                                                     .level_set_size = sizeof level_set});
}

static const wee_cart_trouble *play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        rig_tick(WEE_A);
        rig_draw();
    }
    return wee_cart_get_trouble();
}

TEST(each_misdeed_is_named_with_its_function) {
#define AS_ROW(name, what) {#name, what},
    static const struct { const char *where, *what; } misdeeds[] = {MISDEEDS(AS_ROW)};
    for (int i = 0; i < COUNT_OF(misdeeds); i++) {
        open_rogue(i + 1);
        const wee_cart_trouble *trouble = play(20);
        if (!trouble) {
            fail_msg("%s was not stopped", misdeeds[i].where);
            return;
        }
        assert_string_equal(trouble->where, misdeeds[i].where);
        assert_string_equal(trouble->what, misdeeds[i].what);
    }
}

TEST(opening_a_cart_starts_it_afresh) {
    open_rogue(MISDEED_divide);
    assert_non_null(play(5));
    int scores[2];
    for (int i = 0; i < 2; i++) {
        open_rogue(COUNT_IN_GLOBAL);
        assert_null(play(20));
        scores[i] = wee_score();
    }
    assert_in_range(scores[0], 110, 120);
    assert_int_equal(scores[1], scores[0]);
}

TEST(checking_a_level_set_shows_a_cart_nothing_of_the_open_game) {
    cart_rig_open(cart_named("starter"), (rig_options){.memories = {1000}});
    wee_level_report report = {0};
    assert_true(wee_cart_check_levels(cart_named("rogue"), level_set, sizeof level_set, &report));
    assert_int_equal(report.count, sizeof level_set);
    rig_tick(0);
    assert_int_equal(rig_tone(), 0);

    assert_false(wee_cart_check_levels(cart_named("rogue"), "spin", 4, &report));
    assert_string_equal(report.problem, "rogue stopped: endless loop in spin");
    assert_false(wee_cart_check_levels(cart_named("rogue"), "no", 2, &report));
    assert_string_equal(report.problem, "rogue refused it");
    assert_null(play(5));
}

/* Two functions that push each other out of a tiny cache would otherwise take hours for little. */
TEST(translating_costs_fuel_even_if_it_gives_no_code) {
    enum { NOPS = 16000, BODY = NOPS + 2, SECTION = BODY + 6, MORE = 0x80 };
    static const char start[] = "\0asm\1\0\0\0"
                                "\1\4\1\x60\0\0" /* one type */
                                "\3\3\2\0\0";    /* two functions */
    const uint8_t sizes[] = {WEE_SECTION_CODE,
                             SECTION % MORE | MORE,
                             SECTION / MORE,
                             2,
                             BODY % MORE | MORE,
                             BODY / MORE,
                             0};
    buffer file = {0};
    buffer_add(&file, start, sizeof start - 1);
    buffer_add(&file, sizes, sizeof sizes);
    memset(buffer_extend(&file, NOPS), WASM_NOP, NOPS);
    buffer_add(&file, (const uint8_t[]){WASM_END, 2, 0, WASM_END}, 4);
    uint32_t stack[16], arena[9];
    const wee_wasm_host host = {NULL, 0, stack, COUNT_OF(stack), arena, COUNT_OF(arena)};
    wee_wasm vm;
    assert_null(
        wee_wasm_load(&vm, (const uint8_t *)file.bytes, file.size, &host, &(wee_wasm_memory){0}));
    vm.fuel = NOPS;
    assert_int_equal(wee_wasm_call(&vm, 1), WEE_TRAP_NONE);
    assert_int_equal(wee_wasm_call(&vm, 0), WEE_TRAP_FUEL);
    buffer_free(&file);
}

static void expect_refusal(const char *found, size_t skipped, char byte, const char *problem) {
    buffer file = cart_file("starter");
    char *place = memmem(file.bytes, file.size, found, strlen(found));
    assert_non_null(place);
    place[skipped] = byte;
    assert_string_equal(wee_cart_check((const uint8_t *)file.bytes, file.size), problem);
    buffer_free(&file);
}

TEST(a_refusal_says_why) {
    expect_refusal("weecade", 7, (char)(0x80 | (WEE_CART_FORMAT + 1)),
                   "needs a newer weecade than " WEE_VERSION);
    expect_refusal("wee_tone", 4, 'z',
                   "needs a newer weecade than " WEE_VERSION ", as it calls wee_zone");
    expect_refusal("weecade", 0, 'x', "is WebAssembly, but was not made by `make cart`");
    expect_refusal("asm", 0, 'x', "is not WebAssembly");
    expect_refusal("starter", 1, '\n', "has a .name that is not 1 to 12 of a-z, 0-9 and _");
}

TEST(a_cart_that_is_cut_anywhere_before_its_names_is_refused) {
    const wee_cart *cart = cart_named("starter");
    wee_cart_contents contents;
    assert_null(wee_cart_read(cart->bytes, cart->size, &contents));
    for (size_t size = 0; cart->bytes + size < contents.data + contents.data_size; size++) {
        assert_non_null(wee_cart_check(cart->bytes, size));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_misdeed_is_named_with_its_function),
        cmocka_unit_test(opening_a_cart_starts_it_afresh),
        cmocka_unit_test(checking_a_level_set_shows_a_cart_nothing_of_the_open_game),
        cmocka_unit_test(translating_costs_fuel_even_if_it_gives_no_code),
        cmocka_unit_test(a_refusal_says_why),
        cmocka_unit_test(a_cart_that_is_cut_anywhere_before_its_names_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
