/* Launcher icons and level previews, drawn by the code that draws them on a board. */
#include "games/arcade/arcade.h"
#include "gfx/canvas.h"
#include "web/glue/exports.h"
#include "weecade_system.h"

enum { SCREEN_WIDTH = 128, SCREEN_HEIGHT = 160, WALL_TOP = 10, WALL_HEIGHT = 112 };

static int level_count;
static buffer bookmarks; /* a level_reader for the start of each level */

static void reply_with_canvas(int top, int width, int height) {
    const uint32_t *frame = wee_canvas_frame(WEE_FRAME_DRAWN);
    buffer *out = reply_begin();
    for (int y = top; y < top + height; y++) {
        for (int x = 0; x < width; x++) {
            buffer_add(out, &wee_default_palette[wee_canvas_read(frame, x, y)], sizeof(uint32_t));
        }
    }
}

void web_icon(int game) {
    const wee_game *about = web_games[game];
    wee_canvas_open(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    if (about->icon) {
        wee_draw_sprite(0, 0, about->icon, 0, 0);
    } else {
        const char initial[] = {(about->title ? about->title : about->name)[0], '\0'};
        wee_text(WEE_ICON_SIZE / 2, 5, initial, WEE_YELLOW, WEE_DOUBLE | WEE_CENTER);
    }
    reply_with_canvas(0, WEE_ICON_SIZE, WEE_ICON_SIZE);
}

bool web_levels_open(int game, const char *set, size_t size) {
    bool is_arcade = web_games[game] == &wee_arcade;
    if (!set && is_arcade) {
        set = wee_arcade_own_levels;
        size = wee_arcade_own_levels_size;
    }
    wee_level_report report = {0};
    if (set && !web_games[game]->check_levels(set, size, &report)) {
        return reply_unless(report.problem);
    }
    level_count = report.count;
    level_reader reader = {.text = wee_level_text_open(set, size)};
    arcade_level level;
    for (int i = 0; is_arcade && i < level_count; i++) {
        buffer_add(&bookmarks, &reader, sizeof reader);
        wee_level_read(&reader, &level);
    }
    return true;
}

int web_level_count(void) {
    return level_count;
}

static bool read_level(int index, arcade_level *level) {
    if ((size_t)index >= bookmarks.size / sizeof(level_reader)) {
        return false;
    }
    level_reader reader = ((const level_reader *)bookmarks.bytes)[index];
    return wee_level_read(&reader, level);
}

void web_level_title(int index) {
    arcade_level level;
    buffer_print(reply_begin(), "%s", read_level(index, &level) ? level.title : "");
}

void web_level_picture(int index) {
    arcade_level level;
    reply_begin();
    if (read_level(index, &level)) {
        wee_canvas_open(SCREEN_WIDTH, SCREEN_HEIGHT, true);
        wee_arcade_draw_preview(&level);
        reply_with_canvas(WALL_TOP, SCREEN_WIDTH, WALL_HEIGHT);
    }
}
