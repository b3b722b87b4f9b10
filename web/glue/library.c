/* What the launcher lists. */
#include "shell/library/library.h"

#include <string.h>

#include "shell/hardware/wirings.h"
#include "shell/library/launch.h"
#include "web/glue/exports.h"

bool web_entry(int index) {
    reply_begin();
    if (index < wee_library_count()) {
        wee_entry entry = wee_library_entry(index);
        reply_text(entry.name);
        reply_text(entry.title);
        reply_text(entry.game->name);
    }
    return index < wee_library_count();
}

void web_entry_levels(int index) {
    wee_entry entry = wee_library_entry(index);
    reply_begin();
    if (entry.level_set) {
        buffer_add(reply_begin(), entry.level_set, entry.level_set_size);
    }
}

static wee_buttons buttons_that_suit(const wee_game *game) {
    if (game->needs & WEE_ANY) {
        return game->needs | WEE_A;
    }
    if (game->restart_with_both) {
        return WEE_LEFT | WEE_RIGHT | WEE_A;
    }
    bool is_for_one_button = strcmp(game->name, wee_wiring_at(WEE_WIRING_OLED)->home_game) == 0;
    return is_for_one_button ? WEE_A : WEE_DPAD | WEE_A;
}

void web_open_entry(void) {
    wee_entry entry = wee_library_entry(wee_max(wee_launch_index(), 0));
    reply_begin();
    reply_text(entry.name);
    reply_number(buttons_that_suit(entry.game));
    reply_text(entry.game->instructions);
}
