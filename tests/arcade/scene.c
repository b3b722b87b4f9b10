#include "arcade/scene.h"

#include <stdio.h>
#include <string.h>

#include "support/invariants.h"

arcade_state *game;

static char *write_grid(char *out, const char *keyword, const char *rows) {
    out += sprintf(out, "%s:\n", keyword);
    for (int row = 0; row < LEVEL_ROWS; row++) {
        int length = (int)strcspn(rows, "|");
        out += sprintf(out, "%.*s%.*s\n", length, rows, LEVEL_COLUMNS - length, "..............");
        rows += length + (rows[length] == '|');
    }
    return out;
}

size_t write_level(char *out, const char *bricks, const char *bonuses) {
    char *end = out + sprintf(out, "Level:\nAuthor\nTitle\n");
    return (size_t)(write_grid(write_grid(end, "Bricks", bricks), "Bonus", bonuses) - out);
}

void begin(rig_options options) {
    game = rig_open(&wee_arcade, options);
    hold_for(WEE_A, 2);
}

void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_tick(0);
        const char *broken = arcade_invariants(game);
        if (broken) {
            fail_msg("%s", broken);
        }
    }
}

void run_to(arcade_stage stage) {
    for (int ticks = 0; game->stage != (int)stage; ticks++) {
        run(1);
        assert_true(ticks < 5 * WEE_TICK_HZ);
    }
}

void park_ball(void) {
    game->balls[0].stuck_ticks = WEE_MS(2000);
    game->balls[0].place = 0;
}

void run_parked(int ticks) {
    for (int i = 0; i < ticks; i++) {
        park_ball();
        run(1);
    }
}

void scene_with(rig_options options, const char *bricks, const char *bonuses) {
    static char set[2000];
    options.level_set = set;
    for (int i = 0; i < 3; i++) {
        options.level_set_size += write_level(set + options.level_set_size, bricks, bonuses);
    }
    begin(options);
    run_to(STAGE_RALLY);
    run_parked(1);
}

void scene(const char *bricks, const char *bonuses) {
    scene_with((rig_options){0}, bricks, bonuses);
}

void put_ball(int x, int y, int degrees) {
    game->balls[0] = (arcade_ball){
        .flight = {WEE_FIXED(x), WEE_FIXED(y), wee_sin(degrees), .dy = -wee_sin(degrees + 90)}};
}

void shoot(int column, int row) {
    put_ball(wee_cell_left(&game->court, column) + 2, wee_cell_top(&game->court, row + 1), 0);
    run(1);
}

void miss(void) {
    put_ball(game->court.left, wee_height() - 1, 180);
    run(3);
}

void catch_bonus(char symbol) {
    game->drops[0] =
        (arcade_drop){wee_paddle_middle(&game->paddle), WEE_FIXED(game->court.paddle_top), symbol};
    run_parked(1);
}

wee_color cell_color(int column, int row) {
    return drawn_pixel(wee_cell_left(&game->court, column), wee_cell_top(&game->court, row) + 1);
}
