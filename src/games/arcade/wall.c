/* The bricks: building them from a level, and all that happens to them. */
#include <string.h>

#include "arcade.h"
#include "sounds.h"

enum {
    CELL_HEIGHT_MIN = 3, /* two pixels of brick and one of mortar */
    POINTS_PER_HIT = 10,
    ROUND_TICKS = 4, /* a round looks at every cell once */
    HEALING_ROUNDS = 4 * WEE_TICK_HZ / ROUND_TICKS,
    FUSE_ROUNDS = 3,
    SHOWER_BONUS = '1',
};

wee_court wee_arcade_court(void) {
    wee_court court = wee_court_for_screen(LEVEL_COLUMNS);
    int depth = court.paddle_top - court.top;
    court.rows = LEVEL_ROWS;
    court.cell_height = depth * 4 / 5 / LEVEL_ROWS;
    if (court.cell_height < CELL_HEIGHT_MIN) {
        /* Rows are folded together, in twos if that leaves room for patterns, or else in threes. */
        int room = depth * 2 / 3;
        court.rows = LEVEL_ROWS / (room / (LEVEL_ROWS / 2) > CELL_HEIGHT_MIN ? 2 : 3);
        court.cell_height = room / court.rows;
    }
    court.ball_size = wee_min(wee_min(court.cell_width, court.cell_height) - 1, 4);
    return court;
}

/* Of cells that are folded into one, the highest ranked is kept. An unbreakable brick ranks below
 * an empty cell, so that folding never closes a way through. */
static int rank(const arcade_level *level, int column, int row) {
    int brick = level->bricks[row][column];
    if (brick_must_be_cleared(brick)) {
        return level->bonuses[row][column] ? 3 : 2;
    }
    return brick ? 0 : 1;
}

static void lay_brick(arcade_state *game, arcade_cell *cell, uint8_t brick, uint8_t bonus) {
    *cell = (arcade_cell){brick, brick ? bonus : 0, .hits_left = wee_arcade_bricks[brick].hits};
    game->bricks_left += brick_must_be_cleared(brick);
}

void wee_arcade_build_wall(arcade_state *game, const arcade_level *level) {
    int fold = LEVEL_ROWS / game->court.rows;
    memset(game->cells, 0, sizeof game->cells);
    game->bricks_left = 0;
    for (int row = 0; row < game->court.rows; row++) {
        for (int column = 0; column < LEVEL_COLUMNS; column++) {
            int kept = row * fold;
            for (int other = kept + 1; other < (row + 1) * fold; other++) {
                kept = rank(level, column, other) > rank(level, column, kept) ? other : kept;
            }
            lay_brick(game, &game->cells[row][column], level->bricks[kept][column],
                      level->bonuses[kept][column]);
        }
    }
}

static void for_neighbors(arcade_state *game, int column, int row,
                          void (*visit)(arcade_state *game, int column, int row)) {
    for (int y = wee_max(row - 1, 0); y <= wee_min(row + 1, game->court.rows - 1); y++) {
        for (int x = wee_max(column - 1, 0); x <= wee_min(column + 1, LEVEL_COLUMNS - 1); x++) {
            if (x != column || y != row) {
                visit(game, x, y);
            }
        }
    }
}

/* Fuses live in the cells, so a chain of any length needs neither a queue nor recursion. */
static void light_fuse(arcade_state *game, int column, int row) {
    arcade_cell *cell = &game->cells[row][column];
    if (brick_must_be_cleared(cell->brick) && cell->fuse == 0) {
        cell->fuse = FUSE_ROUNDS;
    }
}

static void grow_brick(arcade_state *game, int column, int row) {
    arcade_cell *cell = &game->cells[row][column];
    bool free = cell->brick == 0 && cell->fuse == 0;
    for (int i = 0; i < game->ball_count && free; i++) {
        free = !wee_ball_in_cell(&game->balls[i].flight, &game->court, column, row);
    }
    if (free) {
        lay_brick(game, cell, (uint8_t)wee_random('F', 'K'), 0);
    }
}

static void break_brick(arcade_state *game, int column, int row, bool explodes) {
    arcade_cell *cell = &game->cells[row][column];
    const brick_kind *kind = &wee_arcade_bricks[cell->brick];
    int bonus = cell->bonus == 0 && arcade_has(game, EFFECT_SHOWER) ? SHOWER_BONUS : cell->bonus;
    bool sprouts = kind->nature == BRICK_GROWING;
    game->bricks_left -= brick_must_be_cleared(cell->brick) && !sprouts;
    *cell = (arcade_cell){.fuse = sprouts ? FUSE_ROUNDS : 0};
    game->broken++;
    game->ticks_without_progress = 0;
    wee_add_score(POINTS_PER_HIT * kind->hits);
    wee_sparks_from_cell(&game->sparks, &game->court, column, row, kind->color);
    arcade_play(SOUND_BRICK);
    if (bonus) {
        wee_arcade_drop(game, bonus, column, row);
    }
    if (explodes || kind->nature == BRICK_EXPLOSIVE) {
        for_neighbors(game, column, row, light_fuse);
        arcade_shake(game, row);
        arcade_play(SOUND_EXPLOSION);
    }
}

bool wee_arcade_hit(arcade_state *game, int column, int row, arcade_blow blow) {
    arcade_cell *cell = &game->cells[row][column];
    brick_nature nature = wee_arcade_bricks[cell->brick].nature;
    if (nature < (blow == BLOW_ENERGY ? BRICK_ARMORED : BRICK_PLAIN)) {
        return false;
    }
    game->brick_hits++;
    if (blow == BLOW_PLAIN && cell->hits_left > 1) {
        cell->hits_left--;
        cell->healing = nature == BRICK_HEALING ? HEALING_ROUNDS : 0;
        arcade_play(SOUND_DENT);
        return false;
    }
    break_brick(game, column, row, blow == BLOW_EXPLOSIVE);
    return true;
}

static void tend_cell(arcade_state *game, int column, int row) {
    arcade_cell *cell = &game->cells[row][column];
    if (cell->healing > 0 && --cell->healing == 0 &&
        ++cell->hits_left < wee_arcade_bricks[cell->brick].hits) {
        cell->healing = HEALING_ROUNDS;
    }
    if (cell->fuse == 0 || --cell->fuse > 0) {
        return;
    }
    if (cell->brick) {
        break_brick(game, column, row, false);
    } else {
        game->bricks_left--;
        for_neighbors(game, column, row, grow_brick);
    }
}

void wee_arcade_tend_wall(arcade_state *game) {
    for (int row = game->stage_ticks % ROUND_TICKS; row < game->court.rows; row += ROUND_TICKS) {
        for (int column = 0; column < LEVEL_COLUMNS; column++) {
            const arcade_cell *cell = &game->cells[row][column];
            if (cell->healing || cell->fuse) {
                tend_cell(game, column, row);
            }
        }
    }
}
