#include "launch.h"

#include <string.h>

#include "../../gfx/canvas.h"
#include "../../runtime/checksum.h"
#include "../../runtime/input.h"
#include "../../runtime/pause.h"
#include "../../runtime/stage.h"
#include "../hardware/hardware.h"
#include "keeper.h"
#include "library.h"
#include "store/files.h"
#include "store/ledger.h"
#include "weecade_display.h"

static const char last_played_key[] = "last";

/* What a game may have laid itself out for when it started. */
typedef struct layout {
    int width, height;
    bool has_color;
    wee_buttons buttons;
} layout;

static struct launch {
    uint32_t seed;
    bool practice;
    wee_entry entry;
    layout layout;
} launch;

static layout current_layout(void) {
    const wee_game *game = launch.entry.game;
    bool has_own_size =
        game->canvas_width > 0 && wee_display_fits(game->canvas_width, game->canvas_height);
    return (layout){
        .width = has_own_size ? game->canvas_width : wee_width(),
        .height = has_own_size ? game->canvas_height : wee_height() + wee_canvas_reserved(),
        .has_color = wee_has_color(),
        .buttons = wee_input_controls() & ~(wee_buttons)WEE_MENU,
    };
}

/* What is left for the game is a size that other panels have too. */
static int rows_for_drawn_buttons(const wee_game *game) {
    bool draws_buttons =
        wee_input_controls() & WEE_TOUCH && game->needs & WEE_ANY & ~wee_input_controls();
    int height = wee_canvas_get()->height;
    if (!draws_buttons || game->canvas_width > 0 || height < 120) {
        return 0;
    }
    return height < 160 ? 35 : 40;
}

void wee_launch_fit_canvas(bool for_game) {
    const wee_game *game = launch.entry.game;
    if (!for_game || !wee_display_fit(game->canvas_width, game->canvas_height)) {
        wee_display_fit(0, 0);
    }
    wee_canvas_reserve(for_game ? rows_for_drawn_buttons(game) : 0);
}

static void open_entry(int index, int first_level) {
    launch.entry = wee_library_entry(index);
    const wee_cart *cart = launch.entry.cart;
    wee_launch_fit_canvas(true);
    launch.layout = current_layout();
    wee_keeper_open(launch.entry.key);
    wee_stage_open(&(wee_stage_options){
        .game = launch.entry.game,
        .memory = cart ? wee_library_carts()->open(cart) : (wee_stage_memory){0},
        .level_set = launch.entry.level_set,
        .level_set_size = launch.entry.level_set_size,
        .first_level = first_level,
        .seed = launch.seed,
        .fast_pace = wee_hardware_value(WEE_SET_PACE),
    });
    /* So that the next game that is opened differs. */
    launch.seed = wee_crc32(launch.seed, "", 1);
}

/* Names the entry in a record, whatever its place in a later firmware's list. */
static int32_t fingerprint(int index) {
    const char *name = wee_library_entry(index).name;
    return (int32_t)wee_crc32(0, name, strlen(name));
}

static void remember(int index) {
    int32_t last = fingerprint(index);
    wee_record record;
    if (!launch.practice && wee_record_read(last_played_key, &record) != WEE_ERROR_STORE) {
        wee_record_put(&record, WEE_PART_UNNAMED, &last, 1);
        wee_record_write(last_played_key, &record);
    }
}

static bool is_a_home_game(const char *name) {
    for (int id = 0; wee_wiring_at(id); id++) {
        if (strcmp(wee_wiring_at(id)->home_game, name) == 0) {
            return true;
        }
    }
    return false;
}

/* A maker who puts a game of their own at the head of the list wants to see that one. */
static int home_index(void) {
    int wirings_own = wee_max(wee_library_find(wee_hardware_wiring()->home_game), 0);
    return is_a_home_game(wee_library_entry(0).name) ? wirings_own : 0;
}

static int last_played_index(void) {
    int32_t last = 0;
    wee_record record;
    wee_record_read(last_played_key, &record);
    wee_record_get(&record, WEE_PART_UNNAMED, &last, 1);
    for (int i = 0; i < wee_library_count(); i++) {
        if (fingerprint(i) == last) {
            return i;
        }
    }
    return home_index();
}

/* For an entry that may have left the library. */
static int or_home(int index) {
    return index < 0 ? home_index() : index;
}

void wee_launch_at_boot(const wee_options *options, uint32_t seed) {
    launch = (struct launch){.seed = seed, .practice = options->practice};
    wee_keeper_start(options->practice);
    int index = options->start ? or_home(wee_library_find(options->start)) : last_played_index();
    if (options->start) {
        remember(index);
    }
    open_entry(options->level_set ? or_home(wee_library_find(WEE_LEVELS_ENTRY)) : index,
               options->first_level);
}

void wee_launch(int index) {
    remember(index);
    open_entry(index, 0);
}

void wee_launch_again(void) {
    open_entry(or_home(wee_launch_index()), 0);
}

bool wee_launch_misfits(void) {
    layout now = current_layout();
    const layout *then = &launch.layout;
    return now.width != then->width || now.height != then->height ||
           now.has_color != then->has_color || now.buttons != then->buttons;
}

bool wee_launch_is_paused_in_play(void) {
    return wee_pause_is_on() && wee_current_phase() == WEE_PLAY && !wee_launch_trouble();
}

int wee_launch_index(void) {
    return launch.entry.level_set ? wee_library_find_set(launch.entry.game)
                                  : wee_library_find(launch.entry.name);
}

const wee_cart_trouble *wee_launch_trouble(void) {
    return launch.entry.cart ? wee_library_carts()->trouble() : NULL;
}

int wee_launch_best(int index) {
    return wee_keeper_best(wee_library_entry(index).key);
}

bool wee_launch_follow_files(void) {
    wee_library_reload();
    int index = wee_launch_index();
    bool is_stale = index < 0 || wee_library_entry(index).game != launch.entry.game ||
                    wee_library_entry(index).level_set != launch.entry.level_set;
    if (is_stale) {
        wee_launch_again();
    }
    return is_stale;
}

bool wee_launch_reset_scores(void) {
    wee_keeper_save();
    bool saved = wee_ledger_reset_bests();
    wee_keeper_abandon(); /* or a best score that could not be saved would come back */
    wee_launch_again();
    return saved;
}

bool wee_launch_erase_all(void) {
    wee_keeper_abandon();
    bool erased = wee_board_store_write(NULL, NULL, 0) == WEE_OK;
    for (int i = wee_file_count() - 1; i >= 0; i--) {
        wee_file file = wee_file_at(i);
        erased &= wee_file_remove(&file);
    }
    wee_files_open();
    wee_library_reload();
    return erased;
}

void wee_launch_home(void) {
    open_entry(home_index(), 0);
}
