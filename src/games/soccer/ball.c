/* How the ball moves. */
#include "soccer.h"

enum {
    RADIUS = WEE_FIXED(WEE_SOCCER_BALL_RADIUS),
    LENGTH = WEE_FIXED(WEE_SOCCER_LENGTH),
    SPEED_MIN = WEE_RATIO(15, 10),
    DRAG = WEE_RATIO(8, 1000), /* the part of its speed that it loses in a step */

    SERVE_SPEED = WEE_FIXED(2),
    SERVE_SLANT_MIN = WEE_RATIO(8, 10),
    SERVE_SLANT_MAX = WEE_RATIO(19, 10),

    /* Pauses after a kick, in steps, which keep the ball from being pinned. Nobody kicks it while
     * it is in flight; if it comes straight back it passes the kicker; and a second kick from the
     * same spot flies clear of the scrum. */
    FLIGHT = WEE_FIXED(4),
    CLEARING_FLIGHT = WEE_FIXED(9),
    RECOVERY = WEE_FIXED(18),
    SCRUM = WEE_FIXED(16), /* pixels */
};

void wee_soccer_serve(wee_soccer_state *game, int towards_team) {
    wee_fixed slant = wee_random(SERVE_SLANT_MIN, SERVE_SLANT_MAX);
    game->ball = (wee_soccer_ball){
        .at = {LENGTH / 2, 0},
        .velocity = {-wee_soccer_forward(towards_team) * SERVE_SPEED,
                     wee_random(0, 1) ? slant : -slant},
        .kicker = WEE_SOCCER_NOBODY,
    };
}

void wee_soccer_kick(wee_soccer_state *game, int player, wee_soccer_vector velocity) {
    wee_fixed gained = game->ball.at.x - game->ball.kicked_at;
    bool scrum = game->ball.kicker != WEE_SOCCER_NOBODY && gained > -SCRUM && gained < SCRUM;
    game->ball.velocity = velocity;
    game->ball.flight = scrum ? CLEARING_FLIGHT : FLIGHT;
    game->ball.kicked_at = game->ball.at.x;
    game->ball.kicker = player;
    game->players[player].recovery = RECOVERY;
    game->person.kicked = player == game->person.carrier;
    game->person.carrier = WEE_SOCCER_NOBODY;
    wee_tone(wee_soccer_team_of(player) == WEE_SOCCER_LEFT ? 520 : 390, 15);
}

static void bounce(wee_fixed *place, wee_fixed *speed, wee_fixed low, wee_fixed high) {
    if (*place < low || *place > high) {
        *place = 2 * wee_clamp(*place, low, high) - *place;
        *speed = -*speed;
    }
}

static void slow_down(wee_soccer_vector *velocity, wee_fixed tick) {
    wee_fixed kept = WEE_ONE - wee_mul(DRAG, tick);
    wee_fixed x = wee_mul(velocity->x, kept);
    wee_fixed y = wee_mul(velocity->y, kept);
    if (wee_mul(x, x) + wee_mul(y, y) >= wee_mul(SPEED_MIN, SPEED_MIN)) {
        *velocity = (wee_soccer_vector){x, y};
    }
}

int wee_soccer_roll(wee_soccer_state *game) {
    wee_soccer_ball *ball = &game->ball;
    bool between_posts = ball->at.x < RADIUS || ball->at.x > LENGTH - RADIUS;
    wee_fixed side = between_posts ? WEE_SOCCER_POST : game->side - RADIUS;

    ball->flight = wee_max(ball->flight - game->tick, 0);
    ball->at.x += wee_mul(ball->velocity.x, game->tick);
    ball->at.y += wee_mul(ball->velocity.y, game->tick);
    bounce(&ball->at.y, &ball->velocity.y, -side, side);
    if (ball->at.y < -WEE_SOCCER_POST || ball->at.y > WEE_SOCCER_POST) {
        bounce(&ball->at.x, &ball->velocity.x, RADIUS, LENGTH - RADIUS);
    }
    slow_down(&ball->velocity, game->tick);

    if (ball->at.x <= 0) {
        return WEE_SOCCER_RIGHT;
    }
    return ball->at.x >= LENGTH ? WEE_SOCCER_LEFT : WEE_SOCCER_NOBODY;
}

wee_fixed wee_soccer_crossing(const wee_soccer_state *game, wee_soccer_vector from,
                              wee_soccer_vector velocity, wee_fixed x) {
    wee_fixed side = game->side - RADIUS;
    wee_fixed y = from.y + wee_mul(x - from.x, wee_div(velocity.y, velocity.x));
    while (y < -side || y > side) {
        bounce(&y, &velocity.y, -side, side);
    }
    return y;
}
