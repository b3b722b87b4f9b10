/* Games that do with their score and memories whatever a test tells them to. */
#ifndef TESTS_STORE_DIARY_H
#define TESTS_STORE_DIARY_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/checksum.h"
#include "shell/library/launch.h"
#include "shell/library/store/files.h"
#include "support/maker.h"
#include "support/test.h"

static void (*each_tick)(void);

static void diary_update(void *state) {
    (void)state;
    if (each_tick) {
        each_tick();
    }
}

static void diary_draw(const void *state) {
    (void)state;
}

/* A set is for the game whose name it starts with. */
static bool check_for(char initial, const char *text, size_t size, wee_level_report *report) {
    *report = (wee_level_report){1, wee_crc32(0, text, size), .problem = "it is another game's"};
    return size > 0 && text[0] == initial;
}

static bool check_diary(const char *text, size_t size, wee_level_report *report) {
    return check_for('d', text, size, report);
}

static bool check_other(const char *text, size_t size, wee_level_report *report) {
    return check_for('o', text, size, report);
}

static const wee_game diary = {.name = "diary",
                               .update = diary_update,
                               .draw = diary_draw,
                               .check_levels = check_diary,
                               .plays_itself = true};
static const wee_game other = {
    .name = "other", .update = diary_update, .draw = diary_draw, .check_levels = check_other};
static const wee_game *const diary_games[] = {&diary, &other, NULL};

static unsigned missing_areas;
static size_t area_limit;

static void fit_areas(sim_hardware *hardware) {
    hardware->missing_areas = missing_areas;
    hardware->area_limit = area_limit;
}

/* The game is in play from its first tick, and never rests. */
static inline void boot_diary(bool keep_flash) {
    each_tick = NULL;
    maker_boot((session_options){.games = diary_games,
                                 .setup = {.board = "oled"},
                                 .keep_flash = keep_flash,
                                 .adjust_hardware = fit_areas});
}

static inline void play_ticks(void (*tick)(void), int ticks) {
    each_tick = tick;
    session_run_ticks((uint32_t)ticks);
    each_tick = NULL;
}

/* Types a short set at the console, and returns the last answer. */
static inline const char *send_text(const char *game, const char *text) {
    char line[200];
    uint32_t checksum = wee_crc32(0, text, strlen(text));
    (void)snprintf(line, sizeof line, "file begin levels %s %zu %08x Set", game, strlen(text),
                   checksum);
    const char *answer = maker_type(line);
    if (strstr(answer, "error: ")) {
        return answer;
    }
    int length = sprintf(line, "levels data 0 %08x ", checksum);
    for (; *text; text++) {
        length += sprintf(line + length, "%02x", *text);
    }
    maker_type(line);
    return maker_type("file end");
}

/* An exact copy of the flash, to come back to. */
typedef struct flash_copy {
    sim_flash flash;
    uint8_t areas[WEE_AREAS][512 * 1024];
} flash_copy;

static inline void copy_flash(flash_copy *copy) {
    copy->flash = *sim_get_flash();
    for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
        copy->flash.areas[area] =
            memcpy(copy->areas[area], copy->flash.areas[area], copy->flash.used[area]);
    }
}

#endif
