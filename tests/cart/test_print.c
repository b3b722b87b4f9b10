/* A cart's snprintf gives what the C library's does, and stays inside the cart. */
#include <stdio.h>
#include <string.h>

#include "cart/print.h"
#include "support/test.h"

enum { START = 1024, ARGUMENTS = START, WORD = START + 32, TO = START + 64, FORMAT = START + 448 };

static _Alignas(8) char ram[512];
static wee_wasm vm;

static char *at(uint32_t address) {
    return ram + (address - START);
}

static void open_cart(const char *format, const void *arguments, size_t size) {
    vm = (wee_wasm){.memory = {(uint8_t *)ram, START, .size = sizeof ram}, .fuel = 1000000};
    memset(ram, 'x', sizeof ram);
    memcpy(at(ARGUMENTS), arguments, size);
    memcpy(at(WORD), "weecade", sizeof "weecade");
    memcpy(at(FORMAT), format, strlen(format) + 1);
}

static void expect_text(const char *whole) {
    for (uint32_t room = 0; room <= strlen(whole) + 1; room++) {
        assert_int_equal(wee_cart_format(&vm, TO, room, FORMAT, ARGUMENTS), strlen(whole));
        assert_int_equal(vm.trap, WEE_TRAP_NONE);
        assert_int_equal(at(TO)[room], 'x');
        if (room > 0) {
            assert_memory_equal(at(TO), whole, room - 1);
            assert_int_equal(at(TO)[room - 1], '\0');
        }
    }
}

#define EXPECT_AS_IN_C(type, format, ...)                                                          \
    do {                                                                                           \
        char whole[100];                                                                           \
        const type arguments[] = {__VA_ARGS__};                                                    \
        snprintf(whole, sizeof whole, format, __VA_ARGS__);                                        \
        open_cart(format, arguments, sizeof arguments);                                            \
        expect_text(whole);                                                                        \
    } while (0)

TEST(numbers_are_printed_as_in_c_whatever_the_room) {
    EXPECT_AS_IN_C(int, "%d|%+05d|%-4x|%#o|%.3u|100%%", -7, 42, 255, 8, 9);
    EXPECT_AS_IN_C(int, "%u %X %c%3c|%*d|", -1, -2, 'a', 'b', -4, 1);
    EXPECT_AS_IN_C(long long, "%lld %llx", -(1LL << 40), 1LL << 62);
    EXPECT_AS_IN_C(double, "%.2f %8.1e %g", 2.5, -1234.5, 1e-9);
    open_cart("%hhd %hu", (const int[]){253, -1}, 2 * sizeof(int));
    expect_text("-3 65535");
}

TEST(texts_are_padded_and_cut) {
    const uint32_t arguments[] = {WORD, WORD, WORD, 2, START + sizeof ram - 2, 0, WORD, WORD};
    open_cart("%s|%9s|%-5.3s|%.*s|%s|%n%p", arguments, sizeof arguments);
    expect_text("weecade|  weecade|wee  |xx|(null)|0x420");
}

TEST(a_format_that_loses_its_end_to_the_text_is_read_no_further) {
    open_cart("%60d.", &(int){1}, sizeof(int));
    wee_cart_format(&vm, FORMAT, 64, FORMAT, ARGUMENTS);
    assert_int_equal(vm.trap, WEE_TRAP_NONE);
    assert_string_equal(at(FORMAT) + 59, "1 ");
}

TEST(only_what_is_written_has_to_be_in_the_cart) {
    const uint32_t end = START + sizeof ram;
    open_cart("%d", &(int){123}, sizeof(int));
    assert_int_equal(wee_cart_format(&vm, end - 4, INT32_MAX, FORMAT, ARGUMENTS), 3);
    assert_int_equal(wee_cart_format(&vm, 0, 0, FORMAT, ARGUMENTS), 3);
    assert_int_equal(vm.trap, WEE_TRAP_NONE);
    wee_cart_format(&vm, end - 3, INT32_MAX, FORMAT, ARGUMENTS);
    assert_int_equal(vm.trap, WEE_TRAP_MEMORY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_printed_as_in_c_whatever_the_room),
        cmocka_unit_test(texts_are_padded_and_cut),
        cmocka_unit_test(a_format_that_loses_its_end_to_the_text_is_read_no_further),
        cmocka_unit_test(only_what_is_written_has_to_be_in_the_cart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
