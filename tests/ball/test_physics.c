/* The swept physics on a court of the test's own, against a slow reference in floating point. */
#include <stdlib.h>
#include <string.h>

#include "games/ball/forecast.h"
#include "support/invariants/ball.h"
#include "support/rig.h"
#include "support/test.h"

enum { COLUMNS = 12, ROWS = 12, CELL_WIDTH = 10, CELL_HEIGHT = 6, SIZE = 4, PADDLE_TOP = 150 };

static const wee_court court = {
    .left = 4,
    .right = 4 + COLUMNS * CELL_WIDTH,
    .top = 10,
    .columns = COLUMNS,
    .rows = ROWS,
    .cell_width = CELL_WIDTH,
    .cell_height = CELL_HEIGHT,
    .paddle_top = PADDLE_TOP,
    .paddle_height = 4,
    .ball_size = SIZE,
};

static wee_surface cells[ROWS][COLUMNS];
static wee_paddle paddle;
static int looks, strikes;

static wee_surface strike(void *game, int column, int row) {
    (void)game;
    looks++;
    strikes += cells[row][column] != WEE_SURFACE_OPEN;
    return cells[row][column];
}

static bool is_solid(const void *game, int column, int row) {
    (void)game;
    return cells[row][column] != WEE_SURFACE_OPEN;
}

static const wee_ball_world world = {&court, &paddle, WEE_RATIO(70, 100), .strike = strike};

static void nothing(void *state) {
    (void)state;
}

static int open_court(void **cmocka_state) {
    (void)cmocka_state;
    static const wee_game empty = {.name = "empty", .update = nothing};
    rig_open(&empty, (rig_options){.seed = 1});
    memset(cells, 0, sizeof cells);
    paddle = (wee_paddle){.x = WEE_FIXED(50), .width = 28};
    return 0;
}

/* Degrees run clockwise from straight up. */
static wee_ball ball_at(wee_fixed x, wee_fixed y, int degrees) {
    return (wee_ball){x, y, wee_sin(degrees), .dy = -wee_sin(degrees + 90)};
}

static unsigned move(wee_ball *ball, wee_fixed distance) {
    looks = strikes = 0;
    unsigned events = wee_ball_move(ball, &world, distance);
    const char *broken = ball_invariants(&court, &paddle, ball, is_solid, NULL);
    if (broken) {
        fail_msg("%s", broken);
    }
    return events;
}

static bool is_playable(int degrees) {
    return abs(wee_sin(degrees + 90)) > WEE_BALL_CLIMB_MIN;
}

typedef struct contact {
    double distance; /* along the path; negative for none */
    bool sideways;
    bool is_close_call; /* a graze or an exact corner, where either answer is right */
} contact;

static double real(wee_fixed value) {
    return value / (double)WEE_ONE;
}

static void slab(double start, double step, double low, double high, double *in, double *out) {
    step = step == 0 ? 1e-12 : step;
    *in = ((step > 0 ? low - SIZE : high) - start) / step;
    *out = ((step > 0 ? high : low - SIZE) - start) / step;
}

static bool is_near(double a, double b) {
    return a - b < 0.01 && b - a < 0.01;
}

/* Where a straight path first meets a rectangle, by the slab method. */
static contact meet(const wee_ball *ball, double reach, int x, int y, int width, int height) {
    double in_x;
    double out_x;
    double in_y;
    double out_y;
    slab(real(ball->x), real(ball->dx), x, x + width, &in_x, &out_x);
    slab(real(ball->y), real(ball->dy), y, y + height, &in_y, &out_y);
    double in = in_x > in_y ? in_x : in_y;
    double out = out_x < out_y ? out_x : out_y;
    return (contact){in >= 0 && in < out && in < reach ? in : -1, in_x > in_y,
                     is_near(in, out) || is_near(in, reach) || is_near(in_x, in_y)};
}

/* Calls `check` for each playable angle and several speeds, from points all round a rectangle.
 * Returns how many of those paths meet it. */
static int sweep(int x, int y, int width, int height, void (*check)(wee_ball, int, contact)) {
    int met = 0;
    for (int i = 0; i < 150; i++) {
        wee_fixed from_x = wee_random(WEE_FIXED(x - SIZE - 8), WEE_FIXED(x + width + 8));
        wee_fixed from_y = wee_random(WEE_FIXED(y - SIZE - 8), WEE_FIXED(y + height + 1));
        wee_ball probe = {.x = from_x, .y = from_y, .dy = WEE_ONE};
        if (ball_invariants(&court, &paddle, &probe, is_solid, NULL)) {
            continue;
        }
        for (int degrees = 0; degrees < 360; degrees++) {
            for (int speed = 1; speed <= 12 && is_playable(degrees); speed++) {
                wee_ball ball = ball_at(from_x, from_y, degrees);
                contact expected = meet(&ball, speed, x, y, width, height);
                if (expected.is_close_call) {
                    move(&ball, WEE_FIXED(speed));
                } else {
                    check(ball, speed, expected);
                    met += expected.distance >= 0;
                }
            }
        }
    }
    return met;
}

static void check_block(wee_ball before, int speed, contact expected) {
    wee_ball ball = before;
    move(&ball, WEE_FIXED(speed));
    bool hit = expected.distance >= 0;
    assert_int_equal(strikes > 0, hit);
    bool flips_x = hit && expected.sideways;
    bool flips_y = hit && !expected.sideways;
    assert_int_equal(ball.dx, flips_x ? -before.dx : before.dx);
    assert_int_equal(ball.dy, flips_y ? -before.dy : before.dy);
    double mirrored = 2 * expected.distance - speed;
    assert_true(is_near(real(ball.x - before.x), real(before.dx) * (flips_x ? mirrored : speed)));
    assert_true(is_near(real(ball.y - before.y), real(before.dy) * (flips_y ? mirrored : speed)));
}

static void sweep_block(int columns, int rows) {
    for (int i = 0; i < columns * rows; i++) {
        cells[5 + i / columns][5 + i % columns] = WEE_SURFACE_BRICK;
    }
    int met = sweep(wee_cell_left(&court, 5), wee_cell_top(&court, 5), columns * CELL_WIDTH,
                    rows * CELL_HEIGHT, check_block);
    assert_true(met > 10000);
}

TEST(the_first_face_reached_decides_at_every_side_and_corner) {
    sweep_block(1, 1);
}

TEST(bricks_that_touch_bounce_like_one_block) {
    sweep_block(2, 2);
}

TEST(both_bricks_on_a_seam_are_struck_for_one_bounce) {
    cells[5][5] = cells[5][6] = WEE_SURFACE_BRICK;
    wee_ball ball =
        ball_at(WEE_FIXED(wee_cell_left(&court, 6) - 2), WEE_FIXED(wee_cell_top(&court, 6) + 1), 0);
    move(&ball, WEE_FIXED(2));
    assert_int_equal(strikes, 2);
    assert_int_equal(ball.dy, WEE_ONE);
}

static void check_paddle(wee_ball ball, int speed, contact expected) {
    bool hit = move(&ball, WEE_FIXED(speed)) & WEE_BALL_HIT_PADDLE;
    assert_int_equal(hit, expected.distance >= 0);
    assert_true(!hit || (ball.dy < 0 && ball.y == WEE_FIXED(PADDLE_TOP - SIZE)));
}

TEST(no_path_goes_through_the_paddle_or_its_ends) {
    assert_true(sweep(50, PADDLE_TOP, 28, 4, check_paddle) > 10000);
}

TEST(a_paddle_that_slides_into_a_ball_by_the_wall_scoops_it_up) {
    wee_ball ball = ball_at(WEE_FIXED(court.left), WEE_FIXED(PADDLE_TOP + 1), 180);
    paddle.x = WEE_FIXED(court.left + 1);
    assert_true(move(&ball, WEE_ONE) & WEE_BALL_HIT_PADDLE);
    assert_true(ball.dy < 0);
}

TEST(walls_and_the_ceiling_reflect) {
    wee_ball ball = ball_at(WEE_FIXED(court.left + 1), WEE_FIXED(court.top + 2), -40);
    wee_ball before = ball;
    assert_int_equal(move(&ball, WEE_FIXED(6)), WEE_BALL_HIT_WALL);
    assert_int_equal(ball.dx, -before.dx);
    assert_int_equal(ball.dy, -before.dy);
    ball = ball_at(WEE_FIXED(court.right - SIZE - 1), WEE_FIXED(100), 40);
    move(&ball, WEE_FIXED(6));
    assert_int_equal(ball.dx, -wee_sin(40));
}

TEST(only_cells_on_the_path_are_looked_at) {
    wee_ball ball = ball_at(WEE_FIXED(30), WEE_FIXED(60), 30);
    move(&ball, WEE_FIXED(12));
    assert_in_range(looks, 1, 6);
    ball = ball_at(WEE_FIXED(30), WEE_FIXED(120), 30);
    move(&ball, WEE_FIXED(12));
    assert_int_equal(looks, 0);
}

static wee_ball random_ball_below_the_grid(void) {
    wee_fixed x = wee_random(WEE_FIXED(court.left), WEE_FIXED(court.right - SIZE));
    return ball_at(x, WEE_FIXED(100), wee_random(-74, 74));
}

TEST(a_fast_ball_stays_out_of_every_brick_of_a_random_maze) {
    paddle = (wee_paddle){.x = WEE_FIXED(court.left), .width = wee_court_width(&court)};
    for (int maze = 0; maze < 200; maze++) {
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            cells[i / COLUMNS][i % COLUMNS] = wee_random(0, 3) ? 0 : wee_random(1, 3);
        }
        wee_ball ball = random_ball_below_the_grid();
        for (int tick = 0; tick < 1000; tick++) {
            assert_false(move(&ball, wee_random(1, WEE_FIXED(12))) & WEE_BALL_LOST);
        }
    }
}

TEST(a_fast_ball_never_crosses_a_diagonal_of_bricks_that_touch_at_their_corners) {
    paddle = (wee_paddle){.x = WEE_FIXED(court.left), .width = wee_court_width(&court)};
    for (int i = 0; i < COLUMNS; i++) {
        cells[i][i] = WEE_SURFACE_WALL;
    }
    wee_ball ball = random_ball_below_the_grid();
    for (int tick = 0; tick < 100000; tick++) {
        move(&ball, WEE_FIXED(12));
        int column = (wee_floor(ball.x) - court.left) / CELL_WIDTH;
        assert_true(ball.y >= WEE_FIXED(wee_cell_top(&court, column + 1)));
    }
}

TEST(a_ball_does_not_go_straight_up_and_down_for_ever) {
    wee_ball ball = ball_at(0, 0, 0);
    wee_ball_seat(&ball, &court, &paddle, 0);
    int returns = 0;
    while (ball.dx == 0 && returns < 10) {
        returns += (move(&ball, WEE_ONE) & WEE_BALL_HIT_PADDLE) != 0;
    }
    assert_in_range(returns, 1, 3);
    assert_in_range(abs(ball.dx), 1, wee_sin(10));
}

TEST(a_cycle_among_unbreakable_bricks_is_broken) {
    /* A room whose only door is far from the ball's path. */
    for (int column = 1; column < COLUMNS; column++) {
        cells[4][column] = WEE_SURFACE_WALL;
    }
    for (int trial = 0; trial < 100; trial++) {
        wee_ball ball = ball_at(WEE_FIXED(20 + trial), WEE_FIXED(20), 0);
        int ticks = 0;
        while (ball.y < WEE_FIXED(50)) {
            move(&ball, WEE_ONE);
            assert_true(++ticks < 60 * WEE_TICK_HZ);
        }
    }
}

TEST(a_ball_that_is_nudged_upright_in_mid_move_stays_out_of_the_wall) {
    for (int i = 0; i < 200; i++) {
        wee_ball ball =
            ball_at(WEE_FIXED(court.right - SIZE) - WEE_ONE / 8, WEE_FIXED(court.top), 3 + i % 7);
        ball.staleness = 100;
        move(&ball, WEE_FIXED(12));
    }
}

TEST(a_forecast_names_the_place_where_the_ball_lands) {
    paddle = (wee_paddle){.x = WEE_FIXED(court.left), .width = wee_court_width(&court)};
    cells[11][3] = cells[11][4] = cells[10][8] = WEE_SURFACE_BRICK;
    for (int degrees = 130; degrees <= 230; degrees++) {
        wee_ball ball = ball_at(WEE_FIXED(60), WEE_FIXED(85), degrees);
        wee_landing landing = wee_forecast_landing(&ball, &court, is_solid, NULL);
        int ticks = 1;
        while (!(move(&ball, WEE_ONE) & WEE_BALL_HIT_PADDLE)) {
            ticks++;
        }
        assert_true(abs(landing.x - ball.x - WEE_FIXED(SIZE) / 2) < WEE_ONE / 8);
        assert_true(abs(landing.distance - WEE_FIXED(ticks)) <= WEE_FIXED(2));
    }
}

#define COURT_TEST(name) cmocka_unit_test_setup(name, open_court)

int main(void) {
    const struct CMUnitTest tests[] = {
        COURT_TEST(the_first_face_reached_decides_at_every_side_and_corner),
        COURT_TEST(bricks_that_touch_bounce_like_one_block),
        COURT_TEST(both_bricks_on_a_seam_are_struck_for_one_bounce),
        COURT_TEST(no_path_goes_through_the_paddle_or_its_ends),
        COURT_TEST(a_paddle_that_slides_into_a_ball_by_the_wall_scoops_it_up),
        COURT_TEST(walls_and_the_ceiling_reflect),
        COURT_TEST(only_cells_on_the_path_are_looked_at),
        COURT_TEST(a_fast_ball_stays_out_of_every_brick_of_a_random_maze),
        COURT_TEST(a_fast_ball_never_crosses_a_diagonal_of_bricks_that_touch_at_their_corners),
        COURT_TEST(a_ball_does_not_go_straight_up_and_down_for_ever),
        COURT_TEST(a_cycle_among_unbreakable_bricks_is_broken),
        COURT_TEST(a_ball_that_is_nudged_upright_in_mid_move_stays_out_of_the_wall),
        COURT_TEST(a_forecast_names_the_place_where_the_ball_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
