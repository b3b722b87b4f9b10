/* The list of games, with the ways to the settings and the carts at its end. */
#include <stdio.h>

#include "../../gfx/canvas.h"
#include "../../runtime/pause.h"
#include "../../runtime/stage.h"
#include "../library/launch.h"
#include "../library/library.h"
#include "../library/store/files.h"
#include "gauge.h"
#include "icon_grid.h"
#include "obstacle.h"
#include "screens.h"

/* clang-format off */
static const uint32_t gear_pixels[] = {
    0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00555500, 0x00000000,
    0x00000000, 0x00555500, 0x00000000,
    0x00000550, 0x00555500, 0x05500000,
    0x00005555, 0x55555555, 0x55550000,
    0x00005555, 0x55555555, 0x55550000,
    0x00000555, 0x55777755, 0x55500000,
    0x00000555, 0x77777777, 0x55500000,
    0x00000555, 0x77000077, 0x55500000,
    0x00555557, 0x70000007, 0x75555500,
    0x00555557, 0x70000007, 0x75555500,
    0x00555557, 0x70000007, 0x75555500,
    0x00555557, 0x70000007, 0x75555500,
    0x00000555, 0x77000077, 0x55500000,
    0x00000555, 0x77777777, 0x55500000,
    0x00000555, 0x55777755, 0x55500000,
    0x00005555, 0x55555555, 0x55550000,
    0x00005555, 0x55555555, 0x55550000,
    0x00000550, 0x00555500, 0x05500000,
    0x00000000, 0x00555500, 0x00000000,
    0x00000000, 0x00555500, 0x00000000,
    0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000,
};
/* clang-format on */
static const wee_sprite gear = {WEE_ICON_SIZE, WEE_ICON_SIZE, .pixels = gear_pixels};

static int selected;
static int selected_best; /* kept, as the store is too slow to ask in every frame */

static void select_row(int index) {
    selected = index;
    selected_best = index < wee_library_count() ? wee_launch_best(index) : 0;
}

static void enter(void) {
    wee_canvas_reset_palette();
    select_row(wee_max(wee_launch_index(), 0));
}

static wee_menu_row row(int index) {
    if (index == wee_library_count()) {
        return (wee_menu_row){.label = "SETTINGS", .icon = &gear};
    }
    if (index > wee_library_count()) {
        return (wee_menu_row){.label = "CARTS", .detail = "REMOVE ONE", .icon = &wee_carts_icon};
    }
    wee_entry entry = wee_library_entry(index);
    wee_menu_row content = {.label = entry.title, .icon = entry.game->icon};
    wee_obstacle obstacle = wee_game_obstacle(entry.game);
    content.is_dimmed = obstacle.text[0];
    if (content.is_dimmed) {
        (void)snprintf(content.detail, sizeof content.detail, "%s", obstacle.text);
    } else if (index == selected) {
        (void)snprintf(content.detail, sizeof content.detail, "BEST %d", selected_best);
    }
    return content;
}

static wee_menu menu(void) {
    bool has_carts = wee_file_find(WEE_FILE_CART, NULL, &(wee_file){0});
    return (wee_menu){"weecade", wee_library_count() + 1 + has_carts, row, wee_icon_grid_at};
}

static bool can_play(const wee_game *game) {
    return !wee_game_obstacle(game).text[0];
}

static void choose(void) {
    if (selected >= wee_library_count()) {
        wee_show(selected == wee_library_count() ? &wee_settings_screen : &wee_carts_screen);
        return;
    }
    if (!can_play(wee_library_entry(selected).game)) {
        return;
    }
    if (selected == wee_launch_index() && wee_launch_is_paused_in_play()) {
        wee_show(&wee_resume_screen);
    } else {
        wee_launch(selected);
        wee_show(&wee_game_screen);
    }
}

static void tick(void) {
    int next = selected;
    int rows_down = wee_held(WEE_DOWN) - wee_held(WEE_UP);
    wee_intent intent = wee_menu_tick(menu(), &next);
    if (next != selected) {
        select_row(rows_down != 0 ? wee_icon_grid_below(menu(), selected, rows_down) : next);
    }
    if (intent == WEE_INTENT_CHOOSE) {
        choose();
    } else if (intent == WEE_INTENT_LEAVE && wee_pause_is_on() && can_play(wee_stage_game())) {
        wee_show(&wee_pause_screen);
    }
}

static void draw(void) {
    wee_icon_grid_draw(menu(), selected);
    wee_draw_battery();
}

const wee_screen wee_launcher_screen = {
    .name = "launcher", .tick = tick, .draw = draw, .enter = enter};
