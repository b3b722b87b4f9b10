#include "ball.h"

#include <stdlib.h>

enum {
    STALENESS_LIMIT = 12,
    STALENESS_WHEN_UPRIGHT = 4, /* a ball going straight up and down is seen to be stuck sooner */
    NUDGE_DEGREES_MIN = 3,
    NUDGE_DEGREES_MAX = 9,
    SCATTER_DEGREES = 70,
};

#define UPRIGHT_DX (WEE_ONE / 16)
#define DX_MAX WEE_RATIO(965, 1000) /* leaves WEE_BALL_CLIMB_MIN for the vertical */

/* One axis of a move. Lengths are in the smallest steps of a wee_fixed. */
typedef struct axis {
    wee_fixed *position, *direction;
    wee_fixed remaining;
    wee_fixed origin, pitch; /* of the grid lines */
    wee_fixed edges[2];      /* of the paddle */
} axis;

static int sign_of(wee_fixed value) {
    return value < 0 ? -1 : 1;
}

/* The ball is never a whole cell outside the grid, so this rounds down. */
static int cell_at(const axis *along, wee_fixed position) {
    return (int)((position - along->origin + along->pitch) / along->pitch) - 1;
}

/* The ball's foremost point. */
static wee_fixed front_of(const axis *along, wee_fixed size) {
    return *along->position + (*along->direction < 0 ? 0 : size - 1);
}

/* How far the ball can go before its front crosses a grid line or an edge of the paddle. */
static wee_fixed clearance(const axis *along, wee_fixed size) {
    wee_fixed front = front_of(along, size);
    wee_fixed behind = along->origin + cell_at(along, front) * along->pitch;
    bool forward = *along->direction >= 0;
    wee_fixed room = forward ? behind + along->pitch - 1 - front : front - behind;
    for (int i = 0; i < 2; i++) {
        wee_fixed to_edge = forward ? along->edges[i] - 1 - front : front - along->edges[i];
        if (to_edge >= 0 && to_edge < room) {
            room = to_edge;
        }
    }
    return room;
}

static void advance(axis *along, wee_fixed length) {
    *along->position += sign_of(*along->direction) * length;
    along->remaining -= length;
}

/* Brings the ball up to the next line that it would cross, and returns the axis of that crossing.
 * Returns NULL if the move ends first. */
static axis *advance_to_line(axis *x, axis *y, wee_fixed size) {
    wee_fixed room_x = clearance(x, size);
    wee_fixed room_y = clearance(y, size);
    bool crosses_x = x->remaining > room_x;
    bool crosses_y = y->remaining > room_y;
    if (!crosses_x && !crosses_y) {
        advance(x, x->remaining);
        advance(y, y->remaining);
        return NULL;
    }
    bool x_first = !crosses_y ||
                   (crosses_x && (int64_t)room_x * y->remaining <= (int64_t)room_y * x->remaining);
    axis *first = x_first ? x : y;
    axis *other = x_first ? y : x;
    wee_fixed room = x_first ? room_x : room_y;
    advance(other, (wee_fixed)((int64_t)other->remaining * room / first->remaining));
    advance(first, room);
    return first;
}

static wee_surface strike_cell(const wee_ball_world *world, int column, int row) {
    if (column < 0 || column >= world->court->columns || row < 0) {
        return WEE_SURFACE_WALL;
    }
    return row < world->court->rows ? world->strike(world->game, column, row) : WEE_SURFACE_OPEN;
}

/* Strikes every cell along the ball's front, so two bricks on a seam give one answer. */
static wee_surface strike_front(const wee_ball_world *world, const axis *along, const axis *across,
                                bool sideways) {
    const wee_court *court = world->court;
    wee_fixed size = WEE_FIXED(court->ball_size);
    wee_fixed front = front_of(along, size);
    if (!sideways && world->has_floor &&
        front >= WEE_FIXED(court->paddle_top + court->paddle_height) && *along->direction > 0) {
        return WEE_SURFACE_WALL;
    }
    int ahead = cell_at(along, front);
    int last = cell_at(across, *across->position + size - 1);
    wee_surface met = WEE_SURFACE_OPEN;
    for (int beside = cell_at(across, *across->position); beside <= last; beside++) {
        wee_surface surface =
            sideways ? strike_cell(world, ahead, beside) : strike_cell(world, beside, ahead);
        met = surface > met ? surface : met;
    }
    return met;
}

static void set_slant(wee_ball *ball, wee_fixed dx, int vertical_sign) {
    ball->dx = wee_clamp(dx, -DX_MAX, DX_MAX);
    ball->dy = vertical_sign * wee_sqrt(WEE_ONE - wee_mul(ball->dx, ball->dx));
}

static int random_sign(void) {
    return wee_random(0, 1) ? 1 : -1;
}

static void nudge(wee_ball *ball) {
    int degrees = wee_random(NUDGE_DEGREES_MIN, NUDGE_DEGREES_MAX);
    degrees *= random_sign();
    wee_fixed dx = wee_mul(ball->dx, wee_sin(degrees + 90)) + wee_mul(ball->dy, wee_sin(degrees));
    /* The rest of this move may still go sideways, and a dx of 0 could not be reflected. */
    set_slant(ball, dx ? dx : 1, sign_of(ball->dy));
    ball->staleness = STALENESS_LIMIT / 2;
}

/* Keeps the ball going away from the face that it hit, and leaves the rest to chance. */
static void scatter(wee_ball *ball, bool sideways) {
    wee_fixed slant = wee_sin(wee_random(NUDGE_DEGREES_MAX, SCATTER_DEGREES));
    int side = random_sign();
    set_slant(ball, slant * (sideways ? sign_of(ball->dx) : side),
              sideways ? side : sign_of(ball->dy));
}

static bool is_upright(const wee_ball *ball) {
    return abs(ball->dx) < UPRIGHT_DX;
}

/* Follows a reflection. */
static void deflect(wee_ball *ball, wee_surface surface, bool sideways) {
    if (surface == WEE_SURFACE_SCATTER) {
        scatter(ball, sideways);
    } else if (surface == WEE_SURFACE_BRICK) {
        ball->staleness = 0;
    } else {
        ball->staleness += is_upright(ball) ? STALENESS_WHEN_UPRIGHT : 1;
        if (ball->staleness >= STALENESS_LIMIT) {
            nudge(ball);
        }
    }
}

/* A ball that meets an end of the paddle is scooped on to it. That is kind to the player, and
 * means that the paddle can never crush a ball against a wall. */
static unsigned leave_paddle(wee_ball *ball, const wee_ball_world *world) {
    const wee_court *court = world->court;
    ball->y = WEE_FIXED(court->paddle_top - court->ball_size);
    wee_ball_aim(ball, wee_mul(wee_ball_place(ball, court, world->paddle), world->spread));
    if (!is_upright(ball)) {
        ball->staleness = 0;
    }
    return WEE_BALL_HIT_PADDLE;
}

unsigned wee_ball_move(wee_ball *ball, const wee_ball_world *world, wee_fixed distance) {
    const wee_court *court = world->court;
    const wee_paddle *paddle = world->paddle;
    if (wee_ball_in_paddle(ball, court, paddle)) {
        return leave_paddle(ball, world);
    }
    axis x = {&ball->x,
              &ball->dx,
              abs(wee_mul(ball->dx, distance)),
              WEE_FIXED(court->left),
              WEE_FIXED(court->cell_width),
              {paddle->x, paddle->x + WEE_FIXED(paddle->width)}};
    axis y = {&ball->y,
              &ball->dy,
              abs(wee_mul(ball->dy, distance)),
              WEE_FIXED(court->top),
              WEE_FIXED(court->cell_height),
              {WEE_FIXED(court->paddle_top), WEE_FIXED(court->paddle_top + court->paddle_height)}};
    unsigned events = 0;
    axis *along;
    while ((along = advance_to_line(&x, &y, WEE_FIXED(court->ball_size))) != NULL) {
        bool sideways = along == &x;
        advance(along, 1);
        wee_surface surface = strike_front(world, along, sideways ? &y : &x, sideways);
        if (surface != WEE_SURFACE_OPEN) {
            *along->direction = -*along->direction;
            *along->position += sign_of(*along->direction);
            deflect(ball, surface, sideways);
            events |= surface == WEE_SURFACE_BRICK ? 0 : WEE_BALL_HIT_WALL;
        } else if (wee_ball_in_paddle(ball, court, paddle)) {
            return events | leave_paddle(ball, world);
        }
    }
    return events | (ball->y >= WEE_FIXED(wee_height()) ? WEE_BALL_LOST : 0);
}

void wee_ball_aim(wee_ball *ball, wee_fixed dx) {
    set_slant(ball, dx, -1);
}

void wee_ball_seat(wee_ball *ball, const wee_court *court, const wee_paddle *paddle,
                   wee_fixed place) {
    wee_fixed x =
        wee_paddle_middle(paddle) + (place * paddle->width - WEE_FIXED(court->ball_size)) / 2;
    ball->x = wee_clamp(x, WEE_FIXED(court->left), WEE_FIXED(court->right - court->ball_size));
    ball->y = WEE_FIXED(court->paddle_top - court->ball_size);
}

wee_fixed wee_ball_place(const wee_ball *ball, const wee_court *court, const wee_paddle *paddle) {
    wee_fixed offset = ball->x + WEE_FIXED(court->ball_size) / 2 - wee_paddle_middle(paddle);
    return wee_clamp(2 * offset / paddle->width, -WEE_ONE, WEE_ONE);
}

static bool overlaps(const wee_ball *ball, const wee_court *court, wee_fixed x, int y, int width,
                     int height) {
    wee_fixed size = WEE_FIXED(court->ball_size);
    return ball->y + size > WEE_FIXED(y) && ball->y < WEE_FIXED(y + height) && ball->x + size > x &&
           ball->x < x + WEE_FIXED(width);
}

bool wee_ball_in_cell(const wee_ball *ball, const wee_court *court, int column, int row) {
    return overlaps(ball, court, WEE_FIXED(wee_cell_left(court, column)), wee_cell_top(court, row),
                    court->cell_width, court->cell_height);
}

bool wee_ball_in_paddle(const wee_ball *ball, const wee_court *court, const wee_paddle *paddle) {
    return overlaps(ball, court, paddle->x, court->paddle_top, paddle->width, court->paddle_height);
}
