#include "tests/desktop/command_line.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/files/files.h"

enum { JOBS_MAX = 16, COMMAND_MAX = 2048, OUTPUT_MAX = 1 << 24, PATIENCE_MS = 120000 };

static char scratch[64];
static pid_t jobs[JOBS_MAX];

int enter_scratch(void **state) {
    (void)state;
    snprintf(scratch, sizeof scratch, "/tmp/weecade-test-XXXXXX");
    assert_non_null(mkdtemp(scratch));
    assert_int_equal(chdir(scratch) || mkdir("home", 0700) || chdir("home"), 0);
    char home[sizeof scratch + 8];
    snprintf(home, sizeof home, "%s/home", scratch);
    setenv("HOME", home, 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("LSAN_OPTIONS", "print_suppressions=0:suppressions='" KNOWN_LEAKS "'", 1);
    static const char *const unwanted[] = {"DISPLAY",         "WAYLAND_DISPLAY",
                                           "SDL_VIDEODRIVER", "XDG_DATA_HOME",
                                           "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"};
    for (int i = 0; i < COUNT_OF(unwanted); i++) {
        unsetenv(unwanted[i]);
    }
    return 0;
}

static int remove_entry(const char *path, const struct stat *found, int kind, struct FTW *walk) {
    (void)found;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch(void **state) {
    (void)state;
    for (int i = 0; i < JOBS_MAX; i++) {
        if (jobs[i]) {
            kill(jobs[i], SIGTERM);
            waitpid(jobs[i], NULL, 0);
            jobs[i] = 0;
        }
    }
    return chdir("/") || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static job spawn(const char *prefix, const char *command) {
    int number = 0;
    while (number < JOBS_MAX - 1 && jobs[number]) {
        number++;
    }
    char script[2 * COMMAND_MAX];
    snprintf(script, sizeof script, "PATH='%s':$PATH; exec </dev/null >../out%d 2>../err%d; %s%s",
             PROGRAM_FOLDERS, number, number, prefix, command);
    jobs[number] = fork();
    if (jobs[number] == 0) {
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    assert_true(jobs[number] > 0);
    return (job){jobs[number], number};
}

job start(const char *program) {
    return spawn("exec ", program);
}

static const char *reread(char **text, const char *stream, int number) {
    char path[16];
    size_t size;
    snprintf(path, sizeof path, "../%s%d", stream, number);
    free(*text);
    *text = wee_read_file(path, OUTPUT_MAX, &size);
    return *text;
}

outcome finish(job running) {
    static char *out, *err;
    int status;
    assert_int_equal(waitpid(running.process, &status, 0), running.process);
    jobs[running.number] = 0;
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     reread(&out, "out", running.number), reread(&err, "err", running.number)};
}

outcome shell(const char *format, ...) {
    char command[COMMAND_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    return finish(spawn("", command));
}

const char *succeed(const char *format, ...) {
    char command[COMMAND_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    outcome result = finish(spawn("set -e; ", command));
    if (result.status != 0 || result.err[0]) {
        fail_msg("%s\nended with %d: %s%s", command, result.status, result.out, result.err);
    }
    return result.out;
}

void assert_refused(const char *command, int status, const char *words) {
    outcome result = shell("%s", command);
    if (result.status != status || count_of(result.err, "\n") != 1 || !strstr(result.err, words)) {
        fail_msg("%s\nshould end with %d and one line about \"%s\", but gave %d: %s", command,
                 status, words, result.status, result.err);
    }
}

void wait_until(const char *condition) {
    int64_t deadline = wee_clock_ms() + PATIENCE_MS;
    while (shell("%s", condition).status != 0) {
        if (wee_clock_ms() > deadline) {
            fail_msg("gave up waiting for: %s", condition);
        }
        usleep(20000);
    }
}

int open_terminal(void) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    setenv("PORT", ptsname(terminal), 1);
    return terminal;
}

char read_byte(int terminal) {
    char byte = 0;
    assert_int_equal(poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, PATIENCE_MS), 1);
    assert_int_equal(read(terminal, &byte, 1), 1);
    return byte;
}

void assert_has(const char *text, const char *words) {
    if (!strstr(text, words)) {
        fail_msg("no \"%s\" in: %s", words, text);
    }
}

int count_of(const char *text, const char *words) {
    int count = 0;
    for (; (text = strstr(text, words)); text += strlen(words)) {
        count++;
    }
    return count;
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

long stat_of(const char *json, const char *name) {
    char key[32];
    snprintf(key, sizeof key, "\"%s\":", name);
    assert_has(json, key);
    return strtol(strstr(json, key) + strlen(key), NULL, 10);
}
