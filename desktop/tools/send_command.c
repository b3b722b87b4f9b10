#include "desktop/tools/send_command.h"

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
#include "host/carts/inspect.h"
#include "host/sender.h"
#include "runtime/cards.h"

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
        for (const char *line; connected && (line = sender_next_line(transfer));) {
            wee_show_progress("%zu of %zu bytes", transfer->sent, transfer->size);
            deadline_ms = wee_clock_ms() + SENDER_TIMEOUT_MS;
            connected = write_line(port, line, deadline_ms);
        }
        connected = connected && read_answer(port, transfer, deadline_ms);
    }
    wee_end_progress();
    return connected;
}

const wee_game *wee_game_for_set(const char *name, const char *text, size_t size) {
    for (const wee_game *const *game = wee_program_games(); !name && *game; game++) {
        if ((*game)->check_levels && (*game)->check_levels(text, size, &(wee_level_report){0})) {
            return *game;
        }
    }
    return wee_program_level_game(name);
}

/* A board may have games that this program lacks. A set for one of those is left to the board. */
static bool check_set(const char *path, const sender_file *file) {
    const wee_game *game = wee_game_for_set(file->game, file->bytes, file->size);
    wee_level_report report = {0};
    bool is_playable = !game || game->check_levels(file->bytes, file->size, &report);
    if (!is_playable) {
        wee_fail("%s: %s", path, report.problem);
    }
    return is_playable;
}

static bool check_cart(const char *path, sender_file *file) {
    wee_cart cart;
    const char *problem = host_inspect_cart(&cart, file->bytes, file->size);
    if (problem) {
        wee_fail("%s: %s", path, problem);
        return false;
    }
    *file = (sender_file){"cart", NULL, wee_game_title(&cart.game), file->bytes, file->size};
    return true;
}

static int send_file(const sender_file *file, const char *device) {
    sender transfer;
    sender_begin(&transfer, file);
    int port = open_port(device);
    if (port < 0) {
        return WEE_EXIT_FAILURE;
    }
    bool connected = carry(port, &transfer);
    close(port);
    if (!connected) {
        return wee_fail("%s was disconnected after %zu of %zu bytes; plug it in and send again",
                        device, transfer.sent, file->size);
    }
    if (transfer.state == SENDER_FAILED) {
        return wee_fail("%s: %s", device, transfer.problem);
    }
    if (strcmp(file->kind, "cart") == 0) {
        printf("Sent %s; it is in the board's launcher.\n", transfer.game);
    } else {
        printf("Sent %d level%s; the set is in the board's launcher.\n", transfer.level_count,
               transfer.level_count == 1 ? "" : "s");
    }
    return WEE_EXIT_OK;
}

int wee_send(int argc, char **argv) {
    static const struct option table[] = {
        {"port", required_argument, NULL, 'p'},
        {"game", required_argument, NULL, 'g'},
        {0},
    };
    const char *device = NULL;
    sender_file file = {.kind = "levels"};
    for (int option; (option = wee_next_option(argc, argv, table)) != WEE_OPTIONS_END;) {
        if (option == WEE_OPTION_WRONG || (option == 'p' && !wee_option_path("port", optarg))) {
            return WEE_EXIT_USAGE;
        }
        *(option == 'p' ? &device : &file.game) = optarg;
    }
    if (optind != argc - 1 || !device) {
        return wee_misuse("send needs one file and a port, as in: send FILE --port /dev/ttyUSB0");
    }
    const char *path = argv[optind];
    char *bytes = wee_read_file(path, WEE_FILE_SIZE_MAX, &file.size);
    file.name = wee_file_name(path);
    file.bytes = bytes;
    bool is_sound =
        bytes && (wee_is_cart(bytes, file.size) ? check_cart(path, &file) : check_set(path, &file));
    int status = is_sound ? send_file(&file, device) : WEE_EXIT_FAILURE;
    free(bytes);
    return status;
}

const wee_command wee_send_command = {
    .name = "send",
    .arguments = "FILE --port DEVICE [--game NAME]",
    .summary = "Put a cart or a level set in a board's launcher",
    .help = "Sends a cart or a level set to a running board, which keeps it.\n"
            "\n"
            "  --port DEVICE  the board's serial port, such as /dev/ttyUSB0\n"
            "  --game NAME    the game that a level set is for; by default the first that can\n"
            "                 play it\n",
    .run = wee_send,
};
