/* Where the players run, and how they kick when nobody tells them. */
#include "soccer.h"

enum {
    RUN_SPEED = WEE_RATIO(9, 10),
    REACH = 7,
    CHASE_RETHINK = WEE_MS(100),
    DRIFT_RETHINK_MIN = WEE_MS(400),
    DRIFT_RETHINK_MAX = WEE_MS(900),

    /* Distances from a team's own goal line. */
    START_MIN = WEE_FIXED(10),
    START_MAX = WEE_FIXED(55),
    DRIFT_MIN = WEE_FIXED(8),
    DRIFT_MAX = WEE_FIXED(85),
    KEEPER_MAX = WEE_FIXED(16),
    SAVE_MAX = WEE_FIXED(24),
    SHOOTING_RANGE = WEE_FIXED(72),
    PLACING_RANGE = WEE_FIXED(40),

    KICK_MIN = WEE_RATIO(22, 10),
    KICK_MAX = WEE_RATIO(39, 10),
    SLANT_MIN = WEE_RATIO(4, 10),
    SLANT_MAX = WEE_RATIO(17, 10),
    PLACED_SPEED = WEE_RATIO(44, 10),
    INSIDE_POST = WEE_SOCCER_POST - WEE_FIXED(2),

    LEAD = 4,                  /* steps by which a chaser runs ahead of the ball */
    STAND_OFF = WEE_FIXED(11), /* how far in front of a shielded ball a defender waits */
    MARGIN = WEE_FIXED(WEE_SOCCER_PLAYER_RADIUS + 1),
    FINE = 16, /* parts of a pixel in which distances are compared */
};

static int32_t distance_squared(wee_soccer_vector a, wee_soccer_vector b) {
    int32_t x = (a.x - b.x) / (WEE_ONE / FINE);
    int32_t y = (a.y - b.y) / (WEE_ONE / FINE);
    return x * x + y * y;
}

static wee_soccer_vector random_point(int team, wee_fixed near, wee_fixed far, wee_fixed side) {
    wee_fixed x = wee_soccer_upfield(team, wee_random(near, far));
    return (wee_soccer_vector){x, wee_random(-side, side)};
}

void wee_soccer_line_up(wee_soccer_state *game) {
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        wee_soccer_vector at =
            random_point(wee_soccer_team_of(i), START_MIN, START_MAX, game->side - MARGIN);
        game->players[i] = (wee_soccer_player){.at = at, .target = at};
    }
}

static const wee_soccer_skill *skill_of(const wee_soccer_state *game, int player) {
    return &game->skills[wee_soccer_team_of(player)];
}

static void head_for(wee_soccer_state *game, int index, wee_soccer_vector target) {
    wee_soccer_player *player = &game->players[index];
    wee_fixed speed = RUN_SPEED * (100 + skill_of(game, index)->pace) / 100;
    target.x = wee_clamp(target.x, MARGIN, WEE_FIXED(WEE_SOCCER_LENGTH) - MARGIN);
    target.y = wee_clamp(target.y, MARGIN - game->side, game->side - MARGIN);
    wee_soccer_vector way = {target.x - player->at.x, target.y - player->at.y};
    wee_fixed ticks = wee_div(wee_length(way.x, way.y), wee_mul(speed, game->tick));
    player->target = target;
    player->strides = wee_floor(ticks);
    if (player->strides > 0) {
        player->stride = (wee_soccer_vector){wee_div(way.x, ticks), wee_div(way.y, ticks)};
    }
}

static bool is_keeper(int player) {
    return player % WEE_SOCCER_TEAM_SIZE == 0;
}

/* Whether the ball is on its way to this player's goal, and has yet to pass the player. */
static bool is_threatened(const wee_soccer_state *game, int player) {
    int forward = wee_soccer_forward(wee_soccer_team_of(player));
    return forward * game->ball.velocity.x < 0 &&
           forward * (game->ball.at.x - game->players[player].at.x) > 0;
}

static wee_fixed ball_crossing(const wee_soccer_state *game, wee_fixed x) {
    return wee_soccer_crossing(game, game->ball.at, game->ball.velocity, x);
}

/* A keeper steps into the path of a shot; the others run at the ball. */
static void chase(wee_soccer_state *game, int index) {
    wee_soccer_player *player = &game->players[index];
    const wee_soccer_ball *ball = &game->ball;
    wee_soccer_vector target = {ball->at.x + LEAD * ball->velocity.x,
                                ball->at.y + LEAD * ball->velocity.y};
    if (is_keeper(index) && is_threatened(game, index)) {
        target = (wee_soccer_vector){player->at.x, ball_crossing(game, player->at.x)};
    } else if (game->person.carrier != WEE_SOCCER_NOBODY && game->person.shield > 0) {
        target.x += wee_soccer_forward(wee_soccer_team_of(game->person.carrier)) * STAND_OFF;
    }
    head_for(game, index, target);
    player->rethink = CHASE_RETHINK;
}

/* A keeper drifts only across the goal mouth, and covers a shot once it is noticed. */
static void drift(wee_soccer_state *game, int index) {
    int team = wee_soccer_team_of(index);
    wee_soccer_vector target = is_keeper(index)
                                   ? random_point(team, DRIFT_MIN, KEEPER_MAX, WEE_SOCCER_POST)
                                   : random_point(team, DRIFT_MIN, DRIFT_MAX, game->side - MARGIN);
    if (is_keeper(index) && is_threatened(game, index)) {
        target.y = wee_clamp(ball_crossing(game, target.x), -WEE_SOCCER_POST, WEE_SOCCER_POST);
    }
    head_for(game, index, target);
    game->players[index].rethink = wee_random(DRIFT_RETHINK_MIN, DRIFT_RETHINK_MAX);
}

static int nearest_of_team(const wee_soccer_state *game, int team) {
    int nearest = WEE_SOCCER_NOBODY;
    int32_t least = INT32_MAX;
    for (int i = team * WEE_SOCCER_TEAM_SIZE; i < (team + 1) * WEE_SOCCER_TEAM_SIZE; i++) {
        int32_t distance = distance_squared(game->players[i].at, game->ball.at);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void wee_soccer_run(wee_soccer_state *game) {
    const int chasers[2] = {nearest_of_team(game, WEE_SOCCER_LEFT),
                            nearest_of_team(game, WEE_SOCCER_RIGHT)};
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        wee_soccer_player *player = &game->players[i];
        if (i == game->person.carrier) {
            continue;
        }
        bool chasing = i == chasers[wee_soccer_team_of(i)];
        if (is_keeper(i) && skill_of(game, i)->reflex > 0 && is_threatened(game, i)) {
            player->rethink = wee_min(player->rethink, skill_of(game, i)->reflex);
        }
        if (--player->rethink <= 0 || chasing != player->chasing) {
            player->chasing = chasing;
            if (chasing) {
                chase(game, i);
            } else {
                drift(game, i);
            }
        }
        if (player->strides > 0) {
            player->strides--;
            player->at.x += player->stride.x;
            player->at.y += player->stride.y;
        }
        player->recovery = wee_max(player->recovery - game->tick, 0);
    }
}

/* A keeper close to goal can stop a shot at any time. Other kicks must wait out both pauses. */
static bool can_play(const wee_soccer_state *game, int player) {
    int team = wee_soccer_team_of(player);
    if (game->person.carrier != WEE_SOCCER_NOBODY) {
        return team != wee_soccer_team_of(game->person.carrier) && game->person.shield == 0;
    }
    if (is_keeper(player) && is_threatened(game, player) &&
        wee_soccer_upfield(team, game->players[player].at.x) < SAVE_MAX) {
        return true;
    }
    return game->ball.flight == 0 && game->players[player].recovery == 0;
}

int wee_soccer_challenger(const wee_soccer_state *game) {
    int nearest = WEE_SOCCER_NOBODY;
    int32_t least = REACH * FINE * REACH * FINE + 1;
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        int32_t distance = distance_squared(game->players[i].at, game->ball.at);
        if (distance < least && can_play(game, i)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* Near the other goal a player shoots; farther back, passes to the team-mate who is farthest up. */
static wee_soccer_vector choose_mark(const wee_soccer_state *game, int player) {
    int team = wee_soccer_team_of(player);
    wee_fixed front = wee_soccer_upfield(team, game->ball.at.x) + WEE_FIXED(2 * REACH);
    wee_soccer_vector mark = {wee_soccer_upfield(team, WEE_FIXED(WEE_SOCCER_LENGTH)),
                              wee_random(-WEE_SOCCER_POST, WEE_SOCCER_POST)};
    for (int i = team * WEE_SOCCER_TEAM_SIZE; i < (team + 1) * WEE_SOCCER_TEAM_SIZE; i++) {
        wee_fixed upfield = wee_soccer_upfield(team, game->players[i].at.x);
        if (front < SHOOTING_RANGE && upfield > front) {
            front = upfield;
            mark = game->players[i].at;
        }
    }
    return mark;
}

static bool places_shot(const wee_soccer_state *game, int player) {
    int finish = skill_of(game, player)->finish;
    return finish > 0 &&
           wee_soccer_upfield(wee_soccer_team_of(player), game->ball.at.x) > PLACING_RANGE &&
           wee_random(1, 100) <= finish;
}

/* Hard, and just inside the post that is farther from the keeper. */
static wee_soccer_vector placed_shot(const wee_soccer_state *game, int team) {
    wee_fixed keeper_y = game->players[(WEE_SOCCER_RIGHT - team) * WEE_SOCCER_TEAM_SIZE].at.y;
    wee_fixed x = wee_soccer_upfield(team, WEE_FIXED(WEE_SOCCER_LENGTH)) - game->ball.at.x;
    wee_fixed y = (keeper_y > 0 ? -INSIDE_POST : INSIDE_POST) - game->ball.at.y;
    wee_fixed distance = wee_length(x, y);
    return (wee_soccer_vector){wee_div(wee_mul(x, PLACED_SPEED), distance),
                               wee_div(wee_mul(y, PLACED_SPEED), distance)};
}

wee_soccer_vector wee_soccer_choose_kick(const wee_soccer_state *game, int player) {
    if (places_shot(game, player)) {
        return placed_shot(game, wee_soccer_team_of(player));
    }
    wee_soccer_vector mark = choose_mark(game, player);
    wee_fixed along =
        wee_soccer_forward(wee_soccer_team_of(player)) * wee_random(KICK_MIN, KICK_MAX);
    wee_fixed across = wee_mul(along, wee_div(mark.y - game->ball.at.y, mark.x - game->ball.at.x));
    return (wee_soccer_vector){along, across < 0 ? wee_clamp(across, -SLANT_MAX, -SLANT_MIN)
                                                 : wee_clamp(across, SLANT_MIN, SLANT_MAX)};
}
