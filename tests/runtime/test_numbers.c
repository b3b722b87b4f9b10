#include <limits.h>

#include "runtime/checksum.h"
#include "shell/pacer.h"
#include "support/test.h"
#include "weecade.h"

TEST(products_and_quotients_round_towards_zero) {
    assert_int_equal(wee_mul(WEE_RATIO(3, 2), WEE_FIXED(-4)), WEE_FIXED(-6));
    assert_int_equal(wee_mul(1, WEE_RATIO(1, 2)), 0);
    assert_int_equal(wee_mul(-1, WEE_RATIO(1, 2)), 0);
    assert_int_equal(wee_div(WEE_FIXED(1), WEE_FIXED(3)), 21845);
    assert_int_equal(wee_div(WEE_FIXED(-1), WEE_FIXED(3)), -21845);
    assert_int_equal(wee_floor(-1), -1);
}

TEST(results_that_do_not_fit_give_the_limit) {
    assert_int_equal(wee_mul(INT32_MAX, INT32_MAX), INT32_MAX);
    assert_int_equal(wee_mul(INT32_MIN, INT32_MAX), INT32_MIN);
    assert_int_equal(wee_div(INT32_MIN, -1), INT32_MAX);
    assert_int_equal(wee_div(5, 0), INT32_MAX);
    assert_int_equal(wee_div(-5, 0), INT32_MIN);
    assert_int_equal(wee_length(INT32_MIN, INT32_MIN), INT32_MAX);
}

TEST(roots_are_exact_to_the_last_bit) {
    assert_int_equal(wee_sqrt(-1), 0);
    assert_int_equal(wee_length(WEE_FIXED(-3), WEE_FIXED(4)), WEE_FIXED(5));
    for (int64_t value = 0; value <= INT32_MAX; value += value / 100 + 1) {
        int64_t root = wee_sqrt((wee_fixed)value);
        assert_true(root * root <= value * WEE_ONE && (root + 1) * (root + 1) > value * WEE_ONE);
    }
}

TEST(sines_lie_on_the_unit_circle) {
    assert_int_equal(wee_sin(30), WEE_ONE / 2);
    assert_int_equal(wee_sin(-90), -WEE_ONE);
    assert_int_equal(wee_sin(INT_MIN), wee_sin(INT_MIN % 360));
    for (int degrees = -720; degrees <= 720; degrees++) {
        assert_in_range(wee_length(wee_sin(degrees), wee_sin(degrees + 90)), WEE_ONE - 2,
                        WEE_ONE + 1);
    }
}

TEST(the_checksum_is_the_one_in_zip) {
    assert_int_equal(wee_crc32(0, "123456789", 9), 0xCBF43926);
    assert_int_equal(wee_crc32(wee_crc32(0, "1234", 4), "56789", 5), 0xCBF43926);
}

TEST(a_second_has_exactly_120_ticks_across_the_wrap) {
    const uint32_t start = UINT32_MAX - 500000;
    wee_pacer pacer = {.due_us = start};
    uint32_t now = start;
    for (int tick = 0; tick < WEE_TICK_HZ; tick++) {
        assert_int_equal(wee_pacer_wait(&pacer, now), 0);
        wee_pacer_advance(&pacer, now);
        assert_in_range(wee_pacer_wait(&pacer, now), 8333, 8334);
        now += wee_pacer_wait(&pacer, now);
    }
    assert_int_equal(now - start, 1000000);
}

TEST(a_stall_of_any_length_is_caught_up_by_a_few_ticks) {
    const uint32_t stalls[] = {100000, 3000000000U};
    for (int i = 0; i < COUNT_OF(stalls); i++) {
        wee_pacer pacer = {0};
        int ticks = 0;
        for (; wee_pacer_wait(&pacer, stalls[i]) == 0; ticks++) {
            wee_pacer_advance(&pacer, stalls[i]);
        }
        assert_in_range(ticks, WEE_CATCH_UP_TICKS - 1, WEE_CATCH_UP_TICKS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_and_quotients_round_towards_zero),
        cmocka_unit_test(results_that_do_not_fit_give_the_limit),
        cmocka_unit_test(roots_are_exact_to_the_last_bit),
        cmocka_unit_test(sines_lie_on_the_unit_circle),
        cmocka_unit_test(the_checksum_is_the_one_in_zip),
        cmocka_unit_test(a_second_has_exactly_120_ticks_across_the_wrap),
        cmocka_unit_test(a_stall_of_any_length_is_caught_up_by_a_few_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
