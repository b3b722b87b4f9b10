/* cmocka, with the headers that it expects before it. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
