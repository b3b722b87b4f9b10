/* `file`, which receives, lists and removes files; and `levels`, its short form for level sets.
 * Programs follow a transfer by the values `received` and `stored`, never by an error's words. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../runtime/checksum.h"
#include "../library/launch.h"
#include "../library/library.h"
#include "../library/transfer.h"
#include "../screens/idle.h"
#include "../screens/receiving.h"
#include "../screens/screens.h"
#include "commands.h"
#include "reply.h"

enum { CHUNK_MAX = 320, HEX_CHUNK_MAX = 192 };

static const char hex_digits[] = "0123456789abcdefABCDEF";

/* ---- Reading the line ---- */

static bool next_count(const char **text, size_t *count) {
    int32_t number = 0;
    bool valid = wee_word_number(wee_next_word(text), &number) && number >= 0;
    *count = (size_t)number;
    return valid;
}

static bool next_checksum(const char **text, uint32_t *checksum) {
    wee_word word = wee_next_word(text);
    *checksum = (uint32_t)strtoul(word.text, NULL, 16);
    return strlen(word.text) == 8 && strspn(word.text, hex_digits) == 8;
}

static const wee_sent_kind *kind_named(const char *word) {
    for (int i = 0; wee_sent_kind_at(i); i++) {
        if (strcmp(wee_sent_kind_at(i)->word, word) == 0) {
            return wee_sent_kind_at(i);
        }
    }
    return NULL;
}

/* Decodes the rest of a line. Returns the number of bytes, or 0 if it is not such text. */
typedef size_t decoder(const char *text, uint8_t bytes[CHUNK_MAX]);

static size_t from_hex(const char *text, uint8_t bytes[CHUNK_MAX]) {
    text = wee_skip_gaps(text);
    size_t count = strspn(text, hex_digits) / 2;
    if (count > HEX_CHUNK_MAX || *wee_skip_gaps(text + 2 * count)) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        const char pair[] = {text[2 * i], text[2 * i + 1], '\0'};
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return count;
}

/* Five digits, from '!' to 'u', for four bytes; fewer at the end; and 'z' for four zeros. */
static size_t from_ascii85(const char *text, uint8_t bytes[CHUNK_MAX]) {
    size_t count = 0;
    for (text += strspn(text, " "); *text > ' ';) {
        uint32_t group = 0;
        size_t length = 4;
        if (*text == 'z') {
            text++;
        } else {
            size_t digits = 0;
            for (int i = 0; i < 5; i++) {
                digits += *text > ' ';
                group = group * 85 + (uint32_t)((*text > ' ' ? *text++ : 'u') - '!');
            }
            length = digits - 1;
        }
        if (count + length > CHUNK_MAX) {
            return 0;
        }
        for (size_t i = 0; i < length; i++) {
            bytes[count++] = (uint8_t)(group >> (24 - 8 * i));
        }
    }
    return count;
}

/* ---- A transfer ---- */

static bool is_under_way(void) {
    return wee_shown() == &wee_transfer_screen && wee_transfer_now()->kind;
}

static const char *end_with(const char *problem) {
    if (wee_shown() == &wee_transfer_screen) {
        wee_receiving_leave(false);
    }
    return problem;
}

static const char *begin(wee_transfer *file, const char *name) {
    name = wee_skip_gaps(name);
    (void)snprintf(file->name, sizeof file->name, "%.*s", WEE_FILE_NAME_MAX,
                   *name ? name : file->kind->title);
    const char *problem = wee_transfer_begin(file);
    if (problem) {
        return end_with(problem);
    }
    wee_receiving_show();
    return NULL;
}

static const char *take_chunk(const char *arguments, decoder *decode, const char *usage) {
    wee_receiving_show();
    size_t offset;
    uint32_t checksum;
    uint8_t bytes[CHUNK_MAX];
    bool has_heading = next_count(&arguments, &offset) && next_checksum(&arguments, &checksum);
    size_t count = has_heading ? decode(arguments, bytes) : 0;
    if (count == 0) {
        return usage;
    }
    if (wee_crc32(0, bytes, count) != checksum) {
        return "the chunk does not match its checksum; send it again";
    }
    const char *problem = wee_transfer_take(offset, bytes, count);
    return is_under_way() ? problem : end_with(problem);
}

static const char *store(const char **owner) {
    int count = 0;
    bool is_cart = wee_transfer_now()->kind->kind == WEE_FILE_CART;
    const char *problem = wee_transfer_store(owner, &count);
    if (problem) {
        return end_with(problem);
    }
    if (count > 0) {
        wee_serial_print("levels: %d", count);
    }
    if (wee_launch_follow_files()) {
        wee_show(&wee_launcher_screen);
    } else {
        wee_receiving_leave(true);
    }
    /* Whoever sends a cart wants to play it, but not at the cost of another game in progress. */
    int index = wee_library_find(*owner);
    bool is_in_progress = wee_launch_is_paused_in_play() && !wee_stage_game()->plays_itself;
    if (is_cart && index >= 0 && (!is_in_progress || index == wee_launch_index())) {
        wee_show(&wee_game_screen);
        wee_launch(index);
    }
    return NULL;
}

static const char *remove_file(const wee_file *file) {
    if (file && !wee_file_remove(file)) {
        return "the flash is failing, so the file stays";
    }
    if (wee_launch_follow_files() || !wee_game_is_shown()) {
        wee_show(&wee_launcher_screen);
    }
    return NULL;
}

/* ---- file ---- */

/* Erasing first keeps the longest stalls away from the chunks, which come without a pause. */
static bool erase_ahead(int line) {
    (void)line;
    if (is_under_way()) {
        wee_receiving_show();
        if (wee_file_erase_ahead()) {
            return true;
        }
    }
    wee_serial_print("received: %s", is_under_way() ? "0" : "none");
    return false;
}

static const char *file_begin(const char *arguments) {
    wee_transfer file = {.kind = kind_named(wee_next_word(&arguments).text)};
    wee_word owner = wee_next_word(&arguments);
    if (!next_count(&arguments, &file.size) || !next_checksum(&arguments, &file.checksum)) {
        return "type 'file begin KIND GAME SIZE CHECKSUM NAME'";
    }
    if (!file.kind) {
        return "this firmware does not take that kind of file";
    }
    if (!wee_word_is(owner, "*")) {
        (void)snprintf(file.owner, sizeof file.owner, "%.*s", WEE_FILE_OWNER_MAX, owner.text);
    }
    const char *problem = begin(&file, arguments);
    if (!problem) {
        wee_reply_with(erase_ahead);
    }
    return problem;
}

static const char *file_data(const char *arguments) {
    const char *problem = take_chunk(
        arguments, from_ascii85, "type 'file data OFFSET CHECKSUM ASCII85', with up to 320 bytes");
    if (is_under_way()) {
        wee_serial_print("received: %d", (int)wee_transfer_now()->received);
    } else {
        wee_serial_print("stored: no");
    }
    return problem;
}

static const char *file_end(void) {
    const char *problem = wee_transfer_verify();
    if (problem) {
        wee_serial_print("received: none");
        return end_with(problem);
    }
    const char *owner;
    problem = store(&owner);
    if (!problem) {
        wee_serial_print("game: %s", owner);
    }
    wee_serial_print("stored: %s", problem ? "no" : "yes");
    return problem;
}

static bool list_file(int line) {
    if (line == wee_file_count()) {
        wee_serial_print("room: %d", (int)wee_files_room(WEE_FILE_LEVELS));
        wee_serial_print("capacity: %d", (int)wee_files_capacity(WEE_FILE_LEVELS));
    }
    if (line >= wee_file_count()) {
        return false;
    }
    wee_file file = wee_file_at(line);
    for (int i = 0; wee_sent_kind_at(i); i++) {
        if (wee_sent_kind_at(i)->kind == file.kind) {
            wee_serial_print("file: %s %s %d %s", wee_sent_kind_at(i)->word, file.owner,
                             (int)file.size, file.name);
        }
    }
    return true;
}

static const char *file_remove(const char *arguments) {
    const wee_sent_kind *kind = kind_named(wee_next_word(&arguments).text);
    wee_word owner = wee_next_word(&arguments);
    wee_file file;
    return kind && wee_file_find(kind->kind, owner.text, &file)
               ? remove_file(&file)
               : "there is no such file; type 'file remove KIND GAME', as 'file list' gives them";
}

const char *wee_command_file(const char *arguments) {
    wee_word action = wee_next_word(&arguments);
    wee_idle_wake();
    if (wee_word_is(action, "begin")) {
        return file_begin(arguments);
    }
    if (wee_word_is(action, "remove")) {
        return file_remove(arguments);
    }
    if (wee_word_is(action, "list")) {
        wee_reply_with(list_file);
        return NULL;
    }
    if (!wee_word_is(action, "data") && !wee_word_is(action, "end")) {
        return "file needs list, remove, begin, data or end; 'weecade send' sends one for you";
    }
    if (!is_under_way()) {
        wee_serial_print("received: none");
        return "no transfer is under way; start with 'file begin'";
    }
    return wee_word_is(action, "data") ? file_data(arguments) : file_end();
}

/* ---- levels, which is also how the recordings of 0.1.0 send a set ---- */

static const char *levels_begin(const char *arguments) {
    wee_transfer file = {.kind = kind_named("levels")};
    return file.kind && next_count(&arguments, &file.size) &&
                   next_checksum(&arguments, &file.checksum)
               ? begin(&file, arguments)
               : "type 'levels begin SIZE CHECKSUM NAME'";
}

static const char *levels_end(void) {
    const char *problem = wee_transfer_verify();
    const char *owner;
    return problem ? end_with(problem) : store(&owner);
}

static const char *levels_remove(void) {
    int index = wee_library_find(WEE_LEVELS_ENTRY);
    const char *owner = index < 0 ? NULL : wee_library_entry(index).game->name;
    wee_file file;
    return remove_file(wee_file_find(WEE_FILE_LEVELS, owner, &file) ? &file : NULL);
}

const char *wee_command_levels(const char *arguments) {
    wee_word action = wee_next_word(&arguments);
    wee_idle_wake();
    if (wee_word_is(action, "begin")) {
        return levels_begin(arguments);
    }
    if (wee_word_is(action, "remove")) {
        return levels_remove();
    }
    if (!wee_word_is(action, "data") && !wee_word_is(action, "end")) {
        return "levels needs begin, data, end or remove; 'weecade send' types them for you";
    }
    if (!is_under_way()) {
        return "no transfer is under way; start with 'levels begin'";
    }
    return wee_word_is(action, "end")
               ? levels_end()
               : take_chunk(arguments, from_hex,
                            "type 'levels data OFFSET CHECKSUM HEX', with up to 192 bytes");
}
