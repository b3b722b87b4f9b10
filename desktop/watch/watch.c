#include "desktop/watch/watch.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/run/rescue.h"

enum { LOOK_TICKS = 4, GAMES_MAX = 64, DRAWN_TICKS = 30 };

static struct {
    char library[PATH_MAX];
    const wee_game *const *built;
    /* Copies of those, whose drawing can be left out while they catch up. */
    wee_game games[GAMES_MAX];
    const wee_game *list[GAMES_MAX + 1];
    recording so_far;
} watch;

/* Older libraries stay loaded, as the session that is ending still points into one. */
static bool load_if_new(const char *link) {
    char library[PATH_MAX];
    if (!realpath(link, library) || strcmp(library, watch.library) == 0) {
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

static const char *replay(const session_options *first) {
    const uint32_t ticks = wee_system_ticks();
    const run_setup setup = *session_get_setup();
    buffer text = {0};
    buffer save = {0};
    session_write_recording(&text);
    session_write_save(&save);
    session_stop();
    recording_free(&watch.so_far);
    const char *problem = recording_read(&watch.so_far, text.bytes, text.size);
    /* The run goes on from here, and may now end otherwise. */
    watch.so_far.setup.has_length = setup.has_length;
    watch.so_far.setup.length = setup.length;
    copy_games(false);
    session_options options = *first;
    options.games = watch.list;
    options.script = &watch.so_far;
    options.setup = (run_setup){.has_length = setup.has_length, .length = setup.length};
    options.save = save.bytes;
    options.save_size = save.size;
    wee_rescue_enter();
    problem = problem ? problem : session_start(&options).problem;
    wee_rescue_leave();
    buffer_free(&text);
    buffer_free(&save);
    if (!problem) {
        run_unheard(ticks > DRAWN_TICKS ? ticks - DRAWN_TICKS : 0);
        copy_games(true);
        run_unheard(ticks - wee_system_ticks());
    }
    return problem;
}

bool wee_watch(const char *link, const session_options *first) {
    if (!link || wee_system_ticks() % LOOK_TICKS != 0 || !load_if_new(link)) {
        return true;
    }
    const char *problem = replay(first);
    if (problem) {
        wee_fail("the changed game cannot go on from here: %s", problem);
    }
    return !problem;
}
