/* Sets Arcade up in the middle of a rally, on a level that a test has drawn. */
#ifndef TESTS_ARCADE_SCENE_H
#define TESTS_ARCADE_SCENE_H

#include "games/arcade/arcade.h"
#include "support/ball_games.h"
#include "support/test.h"
#include "weecade_system.h"

/* The state of the open game. */
extern arcade_state *game;

/* Writes a clean level at `out`, and returns its length. Each grid is given as rows that end in
 * '|', from the top; whatever is left out is empty. */
size_t write_level(char *out, const char *bricks, const char *bonuses);

/* Opens the game and leaves its title. */
void begin(rig_options options);

/* Runs until this stage, with no button held. */
void run_to(arcade_stage stage);

/* Starts a rally on the first of three copies of a level, with the ball resting on the paddle. */
void scene(const char *bricks, const char *bonuses);
void scene_with(rig_options options, const char *bricks, const char *bonuses);

/* Runs ticks with no button held, and checks the invariants after each. */
void run(int ticks);

/* Makes the first ball stay on the paddle for the next ticks. */
void park_ball(void);

/* Runs ticks with that ball out of the way. */
void run_parked(int ticks);

/* Puts the first ball at a pixel, heading some degrees clockwise from straight up. */
void put_ball(int x, int y, int degrees);

/* Sends it into the bottom of a cell, for one tick. */
void shoot(int column, int row);

/* Lets it fall past the paddle. */
void miss(void);

/* Drops a bonus on to the paddle, for one tick. */
void catch_bonus(char symbol);

wee_color cell_color(int column, int row);

#endif
