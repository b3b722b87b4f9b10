#include "desktop/watch/watch.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/run/rescue.h"

enum { LOOK_TICKS = 4, GAMES_MAX = 64, DRAWN_TICKS = 30 };

static struct {
    wee_watch_options options;
    char library[PATH_MAX];
    const wee_game *const *built;
    /* Copies of those, whose drawing can be left out while they catch up. */
    wee_game games[GAMES_MAX];
    const wee_game *list[GAMES_MAX + 1];
    /* What each build starts from, until one has caught up. */
    recording so_far;
    buffer save;
    uint32_t ticks;
    bool is_behind, is_halted;
} watch;

/* Older libraries stay loaded, as the session that is ending still points into one. */
static bool load_if_new(void) {
    char library[PATH_MAX];
    if (!realpath(watch.options.link, library) || strcmp(library, watch.library) == 0) {
        return false;
    }
    memcpy(watch.library, library, sizeof library);
    void *handle = dlopen(library, RTLD_NOW);
    const wee_game *const *built = handle ? dlsym(handle, "wee_watched_games") : NULL;
    if (!built) {
        wee_warn("the change cannot be loaded: %s", dlerror());
        return false;
    }
    watch.built = built;
    return true;
}

static void draw_nothing(const void *state) {
    (void)state;
}

static void copy_games(bool can_draw) {
    int count = 0;
    for (; count < GAMES_MAX && watch.built[count]; count++) {
        wee_game *game = &watch.games[count];
        *game = *watch.built[count];
        if (!can_draw) {
            game->draw = game->draw_title = draw_nothing;
            game->background = WEE_BLACK;
        }
        watch.list[count] = game;
    }
    watch.list[count] = NULL;
}

/* What the game logged the first time is not printed again. */
static void run_unheard(uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        wee_rescue_enter();
        session_run_ticks(1);
        wee_rescue_leave();
        for (char bytes[256]; sim_serial_receive(bytes, sizeof bytes) > 0;) {
        }
    }
}

static const char *take_over(void) {
    const run_setup setup = *session_get_setup();
    const recording *script = watch.options.first->script;
    buffer text = {0};
    watch.ticks = wee_system_ticks();
    watch.save.size = 0;
    session_write_handover(&text);
    session_write_save(&watch.save);
    session_stop();
    recording_free(&watch.so_far);
    const char *problem = recording_read(&watch.so_far, text.bytes, text.size);
    buffer_free(&text);
    watch.so_far.setup.has_length = setup.has_length;
    watch.so_far.setup.length = setup.length;
    /* Unless the run began as a replay, its flash is the player's own, and goes on being saved. */
    if (!script || !script->brings_flash) {
        watch.so_far.brings_flash = false;
        watch.save.size = 0;
        buffer_add(&watch.save, watch.so_far.save, watch.so_far.save_size);
    }
    return problem;
}

static const char *start_again(void) {
    session_options options = *watch.options.first;
    options.games = watch.list;
    options.setup = (run_setup){0};
    options.script = &watch.so_far;
    options.save = watch.save.bytes;
    options.save_size = watch.save.size;
    copy_games(false);
    wee_rescue_enter();
    const char *problem = session_start(&options).problem;
    wee_rescue_leave();
    return problem;
}

static void catch_up(void) {
    const char *problem = watch.is_behind ? NULL : take_over();
    watch.is_behind = true;
    problem = problem ? problem : start_again();
    watch.is_halted = problem != NULL;
    if (problem) {
        wee_warn("the changed game cannot start: %s; waiting for your next change", problem);
        return;
    }
    run_unheard(watch.ticks > DRAWN_TICKS ? watch.ticks - DRAWN_TICKS : 0);
    copy_games(true);
    run_unheard(watch.ticks - wee_system_ticks());
    watch.is_behind = false;
}

static void play(void) {
    while (watch.is_halted ? watch.options.stand_by() : watch.options.tick()) {
        if ((watch.is_halted || wee_system_ticks() % LOOK_TICKS == 0) && load_if_new()) {
            catch_up();
        }
    }
}

void wee_watch(const wee_watch_options *options) {
    watch.options = *options;
    for (const char *mishap; (mishap = wee_rescue_survive(play));) {
        watch.is_halted = true;
        wee_warn("the game %s at tick %lu; waiting for your next change", mishap,
                 (unsigned long)wee_system_ticks());
    }
}

bool wee_watch_is_halted(void) {
    return watch.is_halted;
}
