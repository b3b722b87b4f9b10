/* The card for a cart that has stopped, and the list from which carts are removed. */
#include <stdio.h>

#include "../../gfx/canvas.h"
#include "../../runtime/cards.h"
#include "../../runtime/labels.h"
#include "../../runtime/serial.h"
#include "../../runtime/sound.h"
#include "../library/launch.h"
#include "../library/store/files.h"
#include "menu.h"
#include "screens.h"

/* ---- Stopped ---- */

/* So that a press that was meant for the game does not dismiss it. */
enum { GUARD_TICKS = WEE_MS(500) };

static int guard_ticks;

static void enter_stopped(void) {
    const wee_cart_trouble *trouble = wee_launch_trouble();
    WEE_WARN("%s stopped: %s in %s%s%s", wee_stage_game()->name, trouble->what, trouble->where,
             trouble->caller[0] ? ", from " : "", trouble->caller);
    wee_sound_stop();
    guard_ticks = GUARD_TICKS;
}

static void tick_stopped(void) {
    guard_ticks -= guard_ticks > 0;
    if (guard_ticks == 0 && wee_input_intent() != WEE_INTENT_NONE) {
        wee_show(&wee_launcher_screen);
    }
}

static void draw_stopped(void) {
    const wee_cart_trouble *trouble = wee_launch_trouble();
    char where[sizeof "in " + WEE_CART_NAME_SIZE];
    (void)snprintf(where, sizeof where, "in %s", trouble->where);
    char caller[sizeof "from " + WEE_CART_NAME_SIZE];
    (void)snprintf(caller, sizeof caller, "from %s", trouble->caller);
    wee_style size = wee_screen_is_tiny() ? WEE_SMALL : 0;
    const wee_label lines[] = {
        {wee_screen_is_tiny() ? NULL : wee_game_title(wee_stage_game()), WEE_GRAY, WEE_SMALL},
        {"STOPPED", WEE_YELLOW, size},
        {trouble->what, WEE_WHITE, size},
        {where, WEE_WHITE, size},
        {trouble->caller[0] && !wee_screen_is_tiny() ? caller : NULL, WEE_GRAY, WEE_SMALL},
        {"PRESS: GAMES", WEE_GRAY, WEE_SMALL},
    };
    wee_canvas_reset_palette();
    wee_clear(WEE_BLACK);
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}

const wee_screen wee_stopped_screen = {
    .name = "stopped", .tick = tick_stopped, .draw = draw_stopped, .enter = enter_stopped};

/* ---- Removing ---- */

/* clang-format off */
static const uint32_t icon_pixels[] = {
    0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000,
    0x00005555, 0x55555555, 0x55550000,
    0x00055555, 0x55555555, 0x55555000,
    0x00055222, 0x22222222, 0x22255000,
    0x00055555, 0x55555555, 0x55555000,
    0x00055222, 0x22222222, 0x22255000,
    0x00055555, 0x55555555, 0x55555000,
    0x00055000, 0x00000000, 0x00055000,
    0x000550AA, 0xAAAAAAAA, 0xAA055000,
    0x000550AA, 0xAA0AAAAA, 0xAA055000,
    0x000550AA, 0xAA000AAA, 0xAA055000,
    0x000550AA, 0xAA00000A, 0xAA055000,
    0x000550AA, 0xAA000AAA, 0xAA055000,
    0x000550AA, 0xAA0AAAAA, 0xAA055000,
    0x000550AA, 0xAAAAAAAA, 0xAA055000,
    0x00055000, 0x00000000, 0x00055000,
    0x00055555, 0x55555555, 0x55555000,
    0x00055555, 0x55555555, 0x55555000,
    0x00000000, 0x00000000, 0x00000000,
    0x00000990, 0x99099099, 0x09900000,
    0x00000990, 0x99099099, 0x09900000,
    0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000,
};
/* clang-format on */
const wee_sprite wee_carts_icon = {WEE_ICON_SIZE, WEE_ICON_SIZE, .pixels = icon_pixels};

enum { KEEP, REMOVE, ANSWERS };

static struct list {
    int first, count; /* among the files, which are in order of kind */
    int selected;
    bool is_asking;
    int answer;
} list;

static void enter_list(void) {
    list = (struct list){0};
    for (int i = wee_file_count() - 1; i >= 0; i--) {
        if (wee_file_at(i).kind == WEE_FILE_CART) {
            list.first = i;
            list.count++;
        }
    }
}

/* The way back comes first, so that no slip of a finger leads further in. */
static wee_menu_row cart_row(int index) {
    if (index == 0) {
        return (wee_menu_row){.label = "BACK"};
    }
    wee_file file = wee_file_at(list.first + index - 1);
    wee_menu_row row = {.label = file.name};
    (void)snprintf(row.detail, sizeof row.detail, "%d KB", (int)((file.size + 1023) / 1024));
    return row;
}

static wee_menu_row answer_row(int index) {
    return index == KEEP ? (wee_menu_row){.label = "KEEP IT"}
                         : (wee_menu_row){.label = "REMOVE IT", .detail = "SAVES STAY"};
}

static wee_menu menu(void) {
    return list.is_asking ? (wee_menu){cart_row(list.selected).label, ANSWERS, .row = answer_row}
                          : (wee_menu){"REMOVE A CART", list.count + 1, .row = cart_row};
}

static void remove_selected(void) {
    wee_file file = wee_file_at(list.first + list.selected - 1);
    if (!wee_file_remove(&file)) {
        WEE_WARN("the flash is failing, so the cart stays");
    }
    wee_launch_follow_files();
    wee_show(&wee_launcher_screen);
}

static void tick_list(void) {
    wee_intent intent = wee_menu_tick(menu(), list.is_asking ? &list.answer : &list.selected);
    bool chooses = intent == WEE_INTENT_CHOOSE;
    if (!chooses && intent != WEE_INTENT_LEAVE) {
        return;
    }
    if (list.is_asking && chooses && list.answer == REMOVE) {
        remove_selected();
    } else if (list.is_asking || (chooses && list.selected > 0)) {
        list.is_asking = !list.is_asking;
        list.answer = KEEP;
    } else {
        wee_show(&wee_launcher_screen);
    }
}

static void draw_list(void) {
    wee_menu_draw(menu(), list.is_asking ? list.answer : list.selected);
}

const wee_screen wee_carts_screen = {
    .name = "carts", .tick = tick_list, .draw = draw_list, .enter = enter_list};
