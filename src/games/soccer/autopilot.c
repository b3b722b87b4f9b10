/* Soccer's autopilot: it joins the match, and shoots when it sees a way past the defenders. */
#include <stdlib.h>

#include "soccer.h"

enum {
    LANE = WEE_FIXED(9),    /* the room that a shot needs on each side */
    BEATEN = WEE_FIXED(12), /* a defender this close cannot react */
    LAST_MOMENT = WEE_MS(50),
    AIM_STEP = 5, /* degrees */
};

/* Greater is better: the room past the nearest defender, less any distance wide of the goal. */
static wee_fixed promise(const wee_soccer_state *game, int degrees) {
    wee_soccer_vector from = game->ball.at;
    wee_soccer_vector shot = wee_soccer_shot(&game->person, degrees);
    wee_fixed room = LANE;
    for (int i = WEE_SOCCER_TEAM_SIZE; i < WEE_SOCCER_PLAYERS; i++) {
        wee_soccer_vector defender = game->players[i].at;
        if (defender.x > from.x + BEATEN) {
            room =
                wee_min(room, abs(wee_soccer_crossing(game, from, shot, defender.x) - defender.y));
        }
    }
    wee_fixed arrival = wee_soccer_crossing(game, from, shot, WEE_FIXED(WEE_SOCCER_LENGTH));
    return room - wee_max(abs(arrival) - WEE_SOCCER_POST, 0);
}

/* In degrees. Of equal shots it takes the one nearest to the aim. */
static int best_aim(const wee_soccer_state *game) {
    int aim = game->person.aim / WEE_ONE;
    int best = 0;
    wee_fixed most = INT32_MIN;
    for (int degrees = -WEE_SOCCER_AIM_MAX; degrees <= WEE_SOCCER_AIM_MAX; degrees += AIM_STEP) {
        wee_fixed worth = promise(game, degrees) - abs(degrees - aim);
        if (worth > most) {
            most = worth;
            best = degrees;
        }
    }
    return best;
}

wee_buttons wee_soccer_autopilot(const void *state) {
    const wee_soccer_state *game = state;
    bool two_buttons = wee_soccer_aims_by_hand(game);
    wee_buttons tap = two_buttons ? WEE_RIGHT : WEE_A;
    if (!wee_soccer_joined(game)) {
        return wee_held(WEE_ANY) ? 0 : tap;
    }
    if (game->phase != WEE_SOCCER_OPEN_PLAY || game->person.carrier == WEE_SOCCER_NOBODY ||
        game->person.wind_up > 0) {
        return 0;
    }
    bool shoot =
        game->person.shield <= LAST_MOMENT || promise(game, game->person.aim / WEE_ONE) >= LANE;
    if (shoot) {
        return wee_held(WEE_ANY) ? 0 : tap;
    }
    if (!two_buttons) {
        return 0;
    }
    /* It never holds both buttons. Where it should turn back, it lets go, which kicks. */
    wee_buttons turn = best_aim(game) < game->person.aim / WEE_ONE ? WEE_LEFT : WEE_RIGHT;
    return wee_held(WEE_ANY & ~turn) ? 0 : turn;
}
