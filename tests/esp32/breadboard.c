#include "breadboard.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/boards/boards.h"

sim_hardware breadboard(const char *wiring, const char *panel) {
    sim_hardware hardware;
    assert_true(sim_board_build(wiring, sim_chip_name(STANDIN_CHIP), &hardware));
    hardware.module = sim_module_named(panel);
    hardware.entropy = 7;
    hardware.clock_start_us = UINT32_MAX - 3000000;
    return hardware;
}

static void exit_with(int status) {
    fflush(NULL);
    _exit(status);
}

static bool succeeds(pid_t child) {
    int status;
    return waitpid(child, &status, 0) == child && status == 0;
}

static int expect_no_violation(void **state) {
    (void)state;
    assert_string_equal(sim_first_violation(), "");
    return 0;
}

int run_each_on_a_new_chip(const struct CMUnitTest *tests, int count) {
    int failures = 0;
    for (int i = 0; i < count; i++) {
        pid_t child = fork();
        if (child == 0) {
            struct CMUnitTest only[] = {tests[i]};
            only[0].teardown_func = expect_no_violation;
            exit_with(cmocka_run_group_tests(only, NULL, NULL));
        }
        if (!succeeds(child)) {
            fprintf(stderr, "FAILED: %s\n", tests[i].name);
            failures++;
        }
    }
    return failures > 0;
}

void inherit_flash_from(void (*life)(void)) {
    struct left_behind {
        sim_flash flash;
        uint8_t areas[WEE_AREAS][512 * 1024];
    } *left = mmap(NULL, sizeof *left, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        life();
        left->flash = *sim_get_flash();
        for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
            left->flash.areas[area] =
                memcpy(left->areas[area], left->flash.areas[area], left->flash.used[area]);
        }
        exit_with(sim_violations() > 0);
    }
    assert_true(succeeds(child));
    sim_set_flash(&left->flash);
    munmap(left, sizeof *left);
}
