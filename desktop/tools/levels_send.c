#include "desktop/tools/levels_send.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "host/sender.h"
#include "weecade_board.h"

/* Returns the descriptor, or reports why not and returns -1. */
static int open_port(const char *device) {
    int port = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK);
    struct termios mode;
    if (port >= 0 && tcgetattr(port, &mode) == 0) {
        cfmakeraw(&mode);
        cfsetspeed(&mode, B115200);
        /* A dev board resets on DTR and RTS, so they are left alone, also on closing. */
        mode.c_cflag = (mode.c_cflag | CLOCAL | CREAD) & ~(CSTOPB | CRTSCTS | HUPCL);
        if (tcsetattr(port, TCSANOW, &mode) == 0 && tcflush(port, TCIFLUSH) == 0) {
            return port;
        }
    }
    if (errno == ENOTTY) {
        wee_fail("%s is not a serial port; try one such as /dev/ttyUSB0", device);
    } else {
        wee_fail("cannot open %s: %s%s", device, strerror(errno),
                 errno == EACCES ? "; join the group that owns it, often dialout" : "");
    }
    if (port >= 0) {
        close(port);
    }
    return -1;
}

static bool wait_for(int port, short event, int64_t deadline_ms) {
    struct pollfd wanted = {.fd = port, .events = event};
    int64_t left = deadline_ms - wee_clock_ms();
    return left > 0 && poll(&wanted, 1, (int)left) > 0;
}

/* These two return false if the port has gone. A line that is stuck counts as unanswered. */
static bool write_line(int port, const char *line, int64_t deadline_ms) {
    while (*line && wait_for(port, POLLOUT, deadline_ms)) {
        ssize_t count = write(port, line, strlen(line));
        if (count < 0 && errno != EAGAIN) {
            return false;
        }
        line += count < 0 ? 0 : count;
    }
    return true;
}

static bool read_answer(int port, sender *transfer, int64_t deadline_ms) {
    if (!wait_for(port, POLLIN, deadline_ms)) {
        sender_timeout(transfer);
        return true;
    }
    char bytes[256];
    ssize_t count = read(port, bytes, sizeof bytes);
    if (count > 0) {
        sender_receive(transfer, bytes, (size_t)count);
    }
    return count > 0 || (count < 0 && errno == EAGAIN);
}

static bool carry(int port, sender *transfer) {
    int64_t deadline_ms = 0;
    bool connected = true;
    while (connected && transfer->state == SENDER_BUSY) {
        const char *line = sender_next_line(transfer);
        if (line) {
            wee_show_progress("%zu of %zu bytes", transfer->sent, transfer->size);
            deadline_ms = wee_clock_ms() + SENDER_TIMEOUT_MS;
            connected = write_line(port, line, deadline_ms);
        }
        connected = connected && read_answer(port, transfer, deadline_ms);
    }
    wee_end_progress();
    return connected;
}

static int send_set(const char *path, const char *bytes, size_t size, const char *device) {
    const wee_game *game = wee_program_level_game(NULL);
    wee_level_report report = {0};
    if (game && !game->check_levels(bytes, size, &report)) {
        return wee_fail("%s: %s", path, report.problem);
    }
    sender transfer;
    sender_begin(&transfer, wee_file_name(path), bytes, size);
    int port = open_port(device);
    if (port < 0) {
        return WEE_EXIT_FAILURE;
    }
    bool connected = carry(port, &transfer);
    close(port);
    if (!connected) {
        return wee_fail("%s was disconnected after %zu of %zu bytes; plug it in and send again",
                        device, transfer.sent, size);
    }
    if (transfer.state == SENDER_FAILED) {
        return wee_fail("%s: %s", device, transfer.problem);
    }
    printf("Sent %d level%s; the set is in the board's launcher.\n", transfer.level_count,
           transfer.level_count == 1 ? "" : "s");
    return WEE_EXIT_OK;
}

int wee_levels_send(int argc, char **argv) {
    static const struct option table[] = {{"port", required_argument, NULL, 'p'}, {0}};
    const char *device = NULL;
    for (int option; (option = wee_next_option(argc, argv, table)) != WEE_OPTIONS_END;) {
        if (option == WEE_OPTION_WRONG || !wee_option_path("port", optarg)) {
            return WEE_EXIT_USAGE;
        }
        device = optarg;
    }
    if (optind != argc - 1 || !device) {
        return wee_misuse("levels send needs one set and a port, as in: levels send FILE --port "
                          "/dev/ttyUSB0");
    }
    size_t size;
    char *bytes = wee_read_file(argv[optind], WEE_SLOT_SIZE, &size);
    int status = bytes ? send_set(argv[optind], bytes, size, device) : WEE_EXIT_FAILURE;
    free(bytes);
    return status;
}
