/* Receiving a level set: the console's `levels`, and the screen that holds the game meanwhile,
 * since each flash write stalls the chip. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../runtime/checksum.h"
#include "../../runtime/labels.h"
#include "../library/launch.h"
#include "../library/level_store.h"
#include "../library/library.h"
#include "../screens/idle.h"
#include "../screens/screens.h"
#include "commands.h"

enum { CHUNK_MAX = 192, SILENCE_TICKS = 10 * WEE_TICK_HZ };

static const char hex_digits[] = "0123456789abcdefABCDEF";

static struct transfer {
    wee_stored_set set;
    size_t received;
    int silent_ticks;
    const wee_screen *way_back;
} transfer;

static bool next_count(const char **text, size_t *count) {
    int32_t number;
    bool valid = wee_word_number(wee_next_word(text), &number) && number >= 0;
    *count = (size_t)number;
    return valid;
}

static bool next_checksum(const char **text, uint32_t *checksum) {
    wee_word word = wee_next_word(text);
    *checksum = (uint32_t)strtoul(word.text, NULL, 16);
    return strlen(word.text) == 8 && strspn(word.text, hex_digits) == 8;
}

static bool last_bytes(const char *text, uint8_t bytes[CHUNK_MAX], size_t *count) {
    text = wee_skip_gaps(text);
    *count = strspn(text, hex_digits) / 2;
    if (*count == 0 || *count > CHUNK_MAX || *wee_skip_gaps(text + 2 * *count)) {
        return false;
    }
    for (size_t i = 0; i < *count; i++) {
        const char pair[] = {text[2 * i], text[2 * i + 1], '\0'};
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return true;
}

static const char *begin(const char *arguments) {
    wee_stored_set set = {.slot = wee_level_store_spare_slot()};
    if (!next_count(&arguments, &set.size) || !next_checksum(&arguments, &set.checksum)) {
        return "type 'levels begin SIZE CHECKSUM NAME'";
    }
    if (!wee_board_slot(set.slot)) {
        return "this board's partition table has no room for level sets";
    }
    if (set.size > WEE_SLOT_SIZE) {
        return wee_problem("the set is too large: the limit is %d bytes", WEE_SLOT_SIZE);
    }
    const char *name = wee_skip_gaps(arguments);
    (void)snprintf(set.name, sizeof set.name, "%.16s", *name ? name : "LEVEL SET");

    const wee_screen *way_back = wee_shown() == &wee_transfer_screen ? transfer.way_back
                                 : wee_game_is_shown()               ? &wee_pause_screen
                                                                     : &wee_launcher_screen;
    transfer = (struct transfer){.set = set, .way_back = way_back};
    wee_show(&wee_transfer_screen);
    return NULL;
}

static const char *take_chunk(const char *arguments) {
    size_t offset;
    uint32_t checksum;
    uint8_t bytes[CHUNK_MAX];
    size_t count;
    if (!next_count(&arguments, &offset) || !next_checksum(&arguments, &checksum) ||
        !last_bytes(arguments, bytes, &count)) {
        return wee_problem("type 'levels data OFFSET CHECKSUM HEX', with up to %d bytes",
                           CHUNK_MAX);
    }
    if (wee_crc32(0, bytes, count) != checksum) {
        return "the chunk does not match its checksum; send it again";
    }
    if (offset + count <= transfer.received) {
        return NULL; /* our acknowledgement was lost */
    }
    if (offset != transfer.received || offset + count > transfer.set.size) {
        return wee_problem("the next chunk starts at %d, and the set ends at %d",
                           (int)transfer.received, (int)transfer.set.size);
    }
    if (wee_board_slot_write(transfer.set.slot, offset, bytes, count) < 0) {
        wee_show(transfer.way_back);
        return "the flash could not be written";
    }
    transfer.received += count;
    return NULL;
}

static const char *keep(const wee_stored_set *set) {
    if (!wee_level_store_keep(set)) {
        return "the store is full or failing, so the previous set stays";
    }
    bool was_playing_set = wee_launch_index() == wee_library_find(WEE_LEVELS_ENTRY);
    wee_library_reload_levels();
    if (was_playing_set) {
        wee_launch_again();
    }
    if (set || was_playing_set || !wee_game_is_shown()) {
        wee_show(&wee_launcher_screen);
    }
    return NULL;
}

static const char *end(void) {
    wee_show(transfer.way_back);
    if (transfer.received < transfer.set.size) {
        return wee_problem("only %d of %d bytes arrived", (int)transfer.received,
                           (int)transfer.set.size);
    }
    const char *text = wee_level_store_text(&transfer.set);
    if (!text) {
        return "the set does not match its checksum";
    }
    int count;
    const char *problem = wee_library_check_levels(text, transfer.set.size, &count);
    problem = problem ? problem : keep(&transfer.set);
    if (!problem) {
        wee_serial_print("levels: %d", count);
    }
    return problem;
}

const char *wee_command_levels(const char *arguments) {
    wee_word action = wee_next_word(&arguments);
    wee_idle_wake();
    transfer.silent_ticks = 0;
    if (wee_word_is(action, "begin")) {
        return begin(arguments);
    }
    if (wee_word_is(action, "remove")) {
        return keep(NULL);
    }
    if (!wee_word_is(action, "data") && !wee_word_is(action, "end")) {
        return "levels needs begin, data, end or remove; 'weecade levels send' types them for you";
    }
    if (wee_shown() != &wee_transfer_screen) {
        return "no transfer is under way; start with 'levels begin'";
    }
    return wee_word_is(action, "data") ? take_chunk(arguments) : end();
}

static void tick(void) {
    if (++transfer.silent_ticks >= SILENCE_TICKS) {
        WEE_LOG("the level transfer went silent; the previous set stays");
        wee_show(transfer.way_back);
    }
}

static void draw(void) {
    char percent[16];
    (void)snprintf(percent, sizeof percent, "%d%%",
                   (int)transfer.received * 100 / wee_max((int)transfer.set.size, 1));
    const wee_label lines[] = {
        {"RECEIVING", WEE_YELLOW, 0},
        {transfer.set.name, WEE_GRAY, 0},
        {percent, WEE_WHITE, wee_screen_is_tiny() ? 0 : WEE_DOUBLE},
    };
    wee_clear(WEE_BLACK);
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}

const wee_screen wee_transfer_screen = {.name = "receiving", .tick = tick, .draw = draw};
