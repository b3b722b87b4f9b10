/* Finds a scene, and makes a game of it. */
#include <string.h>

#include "bench/scenes.h"

static const scene *shown;

static const scene *scene_at(int index) {
    if (index < PLAIN_SCENES) {
        return &plain_scenes[index];
    }
    return other_scenes[index - PLAIN_SCENES].name ? &other_scenes[index - PLAIN_SCENES] : NULL;
}

const scene *scene_named(const char *name) {
    int index = 0;
    while (scene_at(index) && strcmp(scene_at(index)->name, name) != 0) {
        index++;
    }
    return scene_at(index);
}

void scene_start(const scene *playing) {
    scene_seed(1);
    if (playing->start) {
        playing->start();
    }
}

void scene_update(const scene *playing, int tick) {
    if (playing->update) {
        playing->update(tick);
    }
}

static void start(void *tick) {
    *(int *)tick = 0;
    scene_start(shown);
}

static bool skip_title(void *tick) {
    (void)tick;
    return true;
}

static void update(void *tick) {
    scene_update(shown, ++*(int *)tick);
}

static void draw(const void *tick) {
    shown->draw(*(const int *)tick);
}

const wee_game *scene_as_game(const scene *playing) {
    static const wee_game game = {.name = "scene",
                                  .state_size = WEE_STATE(int),
                                  .start = start,
                                  .update_title = skip_title,
                                  .update = update,
                                  .draw = draw};
    shown = playing;
    return &game;
}
