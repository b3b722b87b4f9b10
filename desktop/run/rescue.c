#include "desktop/run/rescue.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "desktop/base/messages.h"

enum {
    STUCK_SECONDS = 5,    /* of processor time, so that a debugger can stop a game for any time */
    PATIENCE_SECONDS = 1, /* after a signal to stop */
    SAVING_SECONDS = 10,
    STACK_SIZE = 512 * 1024, /* the game may have used up the usual one */
};

static const struct {
    int number;
    const char *what;
} crashes[] = {
    {SIGSEGV, "crashed on a bad pointer or endless recursion"},
    {SIGBUS, "crashed on a bad pointer"},
    {SIGFPE, "crashed on a division by zero"},
    {SIGILL, "crashed on an illegal instruction"},
    {SIGTRAP, "crashed on a trap"},
    {SIGABRT, "aborted"},
};
enum { CRASHES = sizeof crashes / sizeof *crashes };

static struct sigaction earlier[CRASHES];
static void (*save)(const char *what);
static volatile sig_atomic_t interrupted, in_game, seconds_in_game;
static sigjmp_buf way_out;
static bool has_way_out;
static const char *volatile mishap;

/* Little of this is safe in a signal handler, but a game holds none of the C library's locks, and
 * the alarm ends the program if it ever does. */
static void rescue(const char *what) {
    in_game = 0;
    if (has_way_out) {
        mishap = what;
        siglongjmp(way_out, 1);
    }
    signal(SIGALRM, SIG_DFL);
    alarm(SAVING_SECONDS);
    save(what);
    fflush(NULL);
}

/* The crash then goes on as it would have, to a debugger, a sanitizer or a core file. */
static void on_crash(int number) {
    for (int i = 0; i < CRASHES; i++) {
        if (crashes[i].number == number) {
            if (in_game) {
                rescue(crashes[i].what);
            }
            sigaction(number, &earlier[i], NULL);
        }
    }
    raise(number);
}

static void on_second(int number) {
    if (in_game && (number == SIGALRM || ++seconds_in_game > STUCK_SECONDS)) {
        rescue("is stuck in a loop");
        _exit(WEE_EXIT_FAILURE);
    }
}

static void on_stop(int number) {
    (void)number;
    interrupted = 1;
    if (in_game) {
        alarm(PATIENCE_SECONDS);
    }
}

void wee_rescue_start(void (*save_run)(const char *what)) {
    static char stack[STACK_SIZE];
    save = save_run;
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (int i = 0; i < CRASHES; i++) {
        struct sigaction crash = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
        sigaction(crashes[i].number, &crash, &earlier[i]);
    }
    struct sigaction second = {.sa_handler = on_second, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(SIGALRM, &second, NULL);
    sigaction(SIGVTALRM, &second, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{.tv_sec = 1}, {.tv_sec = 1}}, NULL);

    struct sigaction stop = {.sa_handler = on_stop};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    if (signal(SIGHUP, on_stop) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); /* under nohup */
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void wee_rescue_enter(void) {
    seconds_in_game = 0;
    in_game = 1;
}

void wee_rescue_leave(void) {
    in_game = 0;
}

const char *wee_rescue_survive(void (*work)(void)) {
    mishap = NULL;
    if (sigsetjmp(way_out, true) == 0) {
        has_way_out = true;
        work();
    }
    has_way_out = false;
    return mishap;
}

bool wee_rescue_is_interrupted(void) {
    return interrupted;
}
