/* Launcher icons and level previews, drawn by the code that draws them on a board. */
#include "gfx/canvas.h"
#include "runtime/cards.h"
#include "shell/library/library.h"
#include "web/glue/exports.h"
#include "weecade_system.h"

enum { SCREEN_WIDTH = 128, SCREEN_HEIGHT = 160, WALL_TOP = 10, WALL_HEIGHT = 112 };

static struct levels {
    const wee_game *game;
    const char *text;
    size_t size;
    int count;
    buffer places; /* where each level is, if the game can draw them */
} levels;

static void reply_with_canvas(int top, int width, int height) {
    const uint32_t *frame = wee_canvas_frame(WEE_FRAME_DRAWN);
    buffer *out = reply_begin();
    for (int y = top; y < top + height; y++) {
        for (int x = 0; x < width; x++) {
            buffer_add(out, &wee_default_palette[wee_canvas_read(frame, x, y)], sizeof(uint32_t));
        }
    }
}

void web_icon(int entry) {
    const wee_game *about = wee_library_entry(entry).game;
    wee_canvas_open(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    if (about->icon) {
        wee_draw_sprite(0, 0, about->icon, 0, 0);
    } else {
        const char initial[] = {wee_game_title(about)[0], '\0'};
        wee_text(WEE_ICON_SIZE / 2, 5, initial, WEE_YELLOW, WEE_DOUBLE | WEE_CENTER);
    }
    reply_with_canvas(0, WEE_ICON_SIZE, WEE_ICON_SIZE);
}

static bool draw_level_at(size_t *place, char title[WEE_TITLE_SIZE]) {
    wee_canvas_open(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    return levels.game->draw_level &&
           levels.game->draw_level(levels.text, levels.size, place, title);
}

bool web_levels_open(int game, const char *set, size_t size) {
    buffer_free(&levels.places);
    levels = (struct levels){.game = web_games[game], .text = set, .size = size};
    wee_level_report report = {0};
    if (set && !levels.game->check_levels(set, size, &report)) {
        return reply_unless(report.problem);
    }
    char title[WEE_TITLE_SIZE];
    for (size_t place = 0, next = 0; draw_level_at(&next, title); place = next) {
        buffer_add(&levels.places, &place, sizeof place);
    }
    levels.count = set ? report.count : (int)(levels.places.size / sizeof(size_t));
    return true;
}

int web_level_count(void) {
    return levels.count;
}

static bool draw_level(int index, char title[WEE_TITLE_SIZE]) {
    if ((size_t)index >= levels.places.size / sizeof(size_t)) {
        return false;
    }
    size_t place = ((const size_t *)levels.places.bytes)[index];
    return draw_level_at(&place, title);
}

void web_level_title(int index) {
    char title[WEE_TITLE_SIZE];
    buffer_print(reply_begin(), "%.*s", WEE_TITLE_SIZE - 1, draw_level(index, title) ? title : "");
}

void web_level_picture(int index) {
    reply_begin();
    char title[WEE_TITLE_SIZE];
    if (draw_level(index, title)) {
        reply_with_canvas(WALL_TOP, SCREEN_WIDTH, WALL_HEIGHT);
    }
}
