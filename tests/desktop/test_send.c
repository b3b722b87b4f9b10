/* `send` on a pseudo-terminal, with a virtual board at its other end. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "tests/desktop/command_line.h"

#define SEND "weecade send Walls --port \"$PORT\""

static void write_set(int levels) {
    succeed("for n in $(seq %d); do printf 'Level:\\nme\\nWall\\nBricks:\\ndefghijkdefghi\\n'\n"
            "printf '..............\\n%%.0s' $(seq 17); echo Bonus:\n"
            "printf '..............\\n%%.0s' $(seq 18); done >Walls",
            levels);
}

/* Holds the far end open, as a driver does, and stops it from echoing the board's log. */
static int hold_port(int cable) {
    int port = open(ptsname(cable), O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios mode;
    assert_int_equal(tcgetattr(port, &mode), 0);
    cfmakeraw(&mode);
    assert_int_equal(tcsetattr(port, TCSANOW, &mode), 0);
    return port;
}

TEST(a_set_arrives_and_outlasts_a_restart) {
    write_set(30);
    int cable = open_terminal(), port = hold_port(cable);
    char command[96];
    snprintf(command, sizeof command, "weecade run --headless --console --save saves <&%d >&%d",
             cable, cable);
    job board = start(command);
    assert_has(succeed(SEND), "30 levels");
    kill(board.process, SIGTERM);
    assert_int_equal(finish(board).status, 0);
    close(port);
    close(cable);
    assert_has(succeed("echo status | weecade run --headless --console --save saves"), "Walls");
}

TEST(a_silent_port_is_given_up_on) {
    write_set(1);
    int cable = open_terminal();
    assert_refused(SEND, 1, "answer");
    close(cable);
}

TEST(a_pulled_cable_is_noticed) {
    write_set(1);
    int cable = open_terminal(), port = hold_port(cable);
    fcntl(cable, F_SETFD, FD_CLOEXEC);
    job sending = start(SEND);
    read_byte(cable);
    close(cable);
    outcome result = finish(sending);
    assert_int_equal(result.status, 1);
    assert_has(result.err, "disconnected");
    close(port);
}

TEST(a_bad_set_or_port_is_refused_before_anything_is_sent) {
    write_set(1);
    write_text("notes", "milk");
    assert_refused("weecade levels send Walls --port notes", 1, "not a serial port");
    assert_refused("weecade levels send Walls --port absent", 1, "cannot open absent");
    assert_refused("weecade levels send notes --port absent", 1, "notes: line 1");
    assert_refused("weecade levels send /dev/zero --port absent", 1, "too large");
    assert_string_equal(succeed("cat notes"), "milk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_set_arrives_and_outlasts_a_restart),
        SCRATCH_TEST(a_silent_port_is_given_up_on),
        SCRATCH_TEST(a_pulled_cable_is_noticed),
        SCRATCH_TEST(a_bad_set_or_port_is_refused_before_anything_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
