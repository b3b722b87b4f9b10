/* Joins the page's module, so that page.mjs can start a scene in it as well as a game. */
#include "bench/scenes.h"
#include "host/session.h"

__attribute__((visibility("default"))) bool bench_start(const char *name, const char *panel);

bool bench_start(const char *name, const char *panel) {
    static const wee_game *games[] = {WEE_BUILTIN_GAMES, NULL};
    static session_options options = {.games = games, .autoplay = true};
    if (scene_named(name)) {
        games[0] = scene_as_game(scene_named(name));
        name = games[0]->name;
    }
    options.setup = (run_setup){.game = name, .panel = panel, .has_seed = true, .seed = 1};
    return session_start(&options).problem == NULL;
}
