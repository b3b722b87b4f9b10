#include "scenarios.h"

#include <stdio.h>
#include <string.h>

#include "player.h"
#include "runtime/checksum.h"
#include "tiny_board.h"

enum {
    SEED = 7,
    HOME_TICKS = 20 * WEE_TICK_HZ,
    AWAY_TICKS = 3 * WEE_TICK_HZ,
    CHUNK_BYTES = 192,
    LEVEL_ROWS = 18,
};

static void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        player_tick();
    }
}

static void report(const char *name) {
    wee_system_save();
    wee_status status = wee_system_status();
    player_print("%s on %s: %s, score %d, state %08lx, %lu bytes, wire %08lx, serial %08lx\n", name,
                 status.panel, status.state, status.score, (unsigned long)status.hash,
                 (unsigned long)board.wire_bytes, (unsigned long)board.wire_hash,
                 (unsigned long)board.serial_hash);
}

static void play_game(const player_setup *setup, int ticks) {
    player_boot(setup, SEED);
    play(ticks);
    report(setup->game);
}

/* One level with every kind of brick, over chains of explosions, and many kinds of bonus. */
static size_t write_level_set(char *text) {
    static const char *const bricks[] = {"dEabcvxyz!#@Kd", "**************", "d*e*f*g*h*i*j*"};
    static const char *const bonuses[] = {"0g+-sfp~bm*Wc>", "<lwdj?!&}{bbbb", "bbbbbbbbbbbbbb"};
    char *end = text + sprintf(text, "Level:\r\nweecade\r\nAll sorts\r\n");
    for (int row = 0; row < 2 * LEVEL_ROWS; row++) {
        const char *const *cells = row < LEVEL_ROWS ? bricks : bonuses;
        int y = row % LEVEL_ROWS;
        if (y == 0) {
            end += sprintf(end, "%s:\r\n", cells == bricks ? "Bricks" : "Bonus");
        }
        end += sprintf(end, "%s\r\n", y < 9 ? cells[y % 3] : "..............");
    }
    return (size_t)(end - text);
}

static void send_level_set(void) {
    static char text[1024];
    static char line[512];
    int size = (int)write_level_set(text);
    sprintf(line, "levels begin %d %08lx sorts\n", size, (unsigned long)wee_crc32(0, text, size));
    player_command(line);
    for (int offset = 0; offset < size; offset += CHUNK_BYTES) {
        int count = wee_min(CHUNK_BYTES, size - offset);
        unsigned long checksum = wee_crc32(0, text + offset, count);
        char *end = line + sprintf(line, "levels data %d %08lx ", offset, checksum);
        for (int i = 0; i < count; i++) {
            end += sprintf(end, "%02x", (unsigned)text[offset + i]);
        }
        sprintf(end, "\n");
        player_command(line);
    }
    player_command("levels end\n");
}

static void use_console(const player_setup *setup) {
    static const char *const commands[] = {
        "help\n",       "status\n",        "get\n",           "set rotation 180 pace fast\n",
        "screenshot\n", "scores\n",        "press a 2000\n",  "play\n",
        "press a\n",    "press a 1000\n",  "set buzzer 27\n", "play soccer\n",
        "status\n",     "levels remove\n", "factory reset\n",
    };
    player_boot(setup, SEED);
    send_level_set();
    player_command("play levels\n");
    play(HOME_TICKS);
    report("a level set");
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        player_command(commands[i]);
        play(WEE_TICK_HZ / 4);
    }
    report("the console");
}

void scenarios_run(void) {
    static const player_setup away[] = {
        {NULL, "tft", "st7735-80x160", NULL},
        {NULL, "tft", "st7789-135x240", NULL},
        {NULL, "tft", "ili9341", NULL},
        {NULL, "oled", "sh1106", NULL},
    };
    for (int game = 0; game < PLAYER_HOMES; game++) {
        play_game(&player_homes[game], HOME_TICKS);
        for (size_t i = 0; i < sizeof away / sizeof away[0]; i++) {
            player_setup setup = away[i];
            setup.game = player_homes[game].game;
            setup.buttons = player_homes[game].buttons;
            play_game(&setup, AWAY_TICKS);
        }
    }
    use_console(&player_homes[0]);
    use_console(&player_homes[2]);
}
