/* A person's team: a player who reaches the ball keeps it, and dribbles until the buttons kick it
 * or a defender takes it. */
#include "soccer.h"

enum {
    SHIELD = WEE_MS(1400),
    FAST_SHIELD = WEE_MS(1000),
    LEAST_SHIELD = WEE_MS(800),
    SWING_SPEED = WEE_RATIO(110, WEE_TICK_HZ), /* degrees a tick */
    AIM_MAX = WEE_FIXED(WEE_SOCCER_AIM_MAX),
    /* A hurried shot is a weak one, so pressing blindly does not pay. */
    WIND_UP = WEE_MS(500),
    SHOT_MIN = WEE_RATIO(25, 10),
    SHOT_MAX = WEE_RATIO(44, 10),

    DRIBBLE_SPEED = WEE_RATIO(45, 100),
    DRIBBLE_END = WEE_FIXED(WEE_SOCCER_LENGTH - 28), /* nobody walks the ball into the net */
    AT_FEET = WEE_FIXED(WEE_SOCCER_PLAYER_RADIUS + WEE_SOCCER_BALL_RADIUS + 1),
    GATHER_TICKS = 6,
    BALL_MIN = WEE_FIXED(WEE_SOCCER_BALL_RADIUS),
    BALL_MAX = WEE_FIXED(WEE_SOCCER_LENGTH - WEE_SOCCER_BALL_RADIUS),
};

void wee_soccer_trap(wee_soccer_state *game, int player) {
    wee_soccer_person *person = &game->person;
    person->carrier = player;
    int pressing = game->skills[WEE_SOCCER_RIGHT - wee_soccer_team_of(player)].pressing;
    person->shield = wee_max((wee_fast_pace() ? FAST_SHIELD : SHIELD) - pressing, LEAST_SHIELD);
    person->wind_up = WIND_UP;
    person->aim = 0;
    person->swing = game->ball.at.y > 0 ? -1 : 1;
    game->ball.velocity = (wee_soccer_vector){0, 0};
    game->ball.kicker = player;
    game->players[player].strides = 0;
    game->players[player].rethink = 0;
    wee_tone(1047, 25);
}

wee_soccer_vector wee_soccer_shot(const wee_soccer_person *person, int degrees) {
    wee_fixed speed = SHOT_MAX - (SHOT_MAX - SHOT_MIN) * person->wind_up / WIND_UP;
    int forward = wee_soccer_forward(wee_soccer_team_of(person->carrier));
    return (wee_soccer_vector){forward * wee_mul(speed, wee_sin(degrees + 90)),
                               wee_mul(speed, wee_sin(degrees))};
}

static void dribble(wee_soccer_state *game) {
    wee_soccer_player *carrier = &game->players[game->person.carrier];
    wee_soccer_vector *ball = &game->ball.at;
    int team = wee_soccer_team_of(game->person.carrier);
    int forward = wee_soccer_forward(team);
    carrier->strides = wee_soccer_upfield(team, carrier->at.x) < DRIBBLE_END;
    carrier->stride = (wee_soccer_vector){forward * wee_mul(DRIBBLE_SPEED, game->tick), 0};
    carrier->at.x += carrier->strides * carrier->stride.x;

    wee_fixed feet = wee_clamp(carrier->at.x + forward * AT_FEET, BALL_MIN, BALL_MAX);
    ball->x += (feet - ball->x) / GATHER_TICKS;
    /* A ball saved on the line comes out of the goal before it moves past a post. */
    if (ball->x >= BALL_MIN && ball->x <= BALL_MAX) {
        ball->y += (carrier->at.y - ball->y) / GATHER_TICKS;
    }
}

bool wee_soccer_aims_by_hand(const wee_soccer_state *game) {
    return wee_button_count() == 2 && game->people < 2;
}

/* With one button the aim swings to and fro. With two, each turns it its own way. */
static void swing_aim(wee_soccer_state *game) {
    wee_soccer_person *person = &game->person;
    int way =
        wee_soccer_aims_by_hand(game) ? wee_held(WEE_RIGHT) - wee_held(WEE_LEFT) : person->swing;
    person->aim = wee_clamp(person->aim + way * SWING_SPEED, -AIM_MAX, AIM_MAX);
    if (person->aim == person->swing * AIM_MAX) {
        person->swing = -person->swing;
    }
}

static bool wants_to_kick(const wee_soccer_state *game) {
    if (game->people == 2) {
        bool is_left = wee_soccer_team_of(game->person.carrier) == WEE_SOCCER_LEFT;
        return wee_pressed(is_left ? WEE_LEFT : WEE_RIGHT | WEE_A);
    }
    bool let_go = wee_released(WEE_LEFT | WEE_RIGHT) && !wee_held(WEE_LEFT | WEE_RIGHT);
    return let_go || wee_pressed(WEE_A);
}

void wee_soccer_carry(wee_soccer_state *game) {
    wee_soccer_person *person = &game->person;
    if (wants_to_kick(game)) {
        wee_soccer_kick(game, person->carrier, wee_soccer_shot(person, person->aim / WEE_ONE));
        return;
    }
    person->shield = wee_max(person->shield - 1, 0);
    person->wind_up = wee_max(person->wind_up - 1, 0);
    swing_aim(game);
    dribble(game);
}
