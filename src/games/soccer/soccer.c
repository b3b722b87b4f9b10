/* Soccer: friendly matches that play by themselves, until someone joins the left team. */
#include <stdio.h>

#include "art/art.h"
#include "colors.h"
#include "view.h"

enum {
    PATIENCE = WEE_MS(10000),
    GOAL_POINTS = 100,
    CONCEDED_POINTS = -50,
    WIN_POINTS = 200,
};

static void start(void *state) {
    wee_soccer_view view = wee_soccer_fit_screen();
    wee_soccer_prepare(state, wee_soccer_breadth(&view));
    wee_soccer_start_match(state, WEE_SOCCER_MINUTES);
}

/* Only open play wears out a person's patience: there is nothing to press during a goal. */
static void notice_person(wee_soccer_state *game) {
    bool open_play = game->phase == WEE_SOCCER_OPEN_PLAY;
    if (wee_soccer_joined(game)) {
        game->patience = wee_held(WEE_ANY) ? PATIENCE : game->patience - open_play;
    } else if (wee_pressed(WEE_ANY)) {
        game->patience = PATIENCE;
        if (open_play) {
            wee_soccer_brief(game);
        }
    }
    game->people = game->patience > 0;
}

static int points_for_goal(const wee_soccer_state *game) {
    if (game->scorers == WEE_SOCCER_LEFT) {
        return game->person.kicked ? GOAL_POINTS : 0;
    }
    return wee_soccer_joined(game) ? CONCEDED_POINTS : 0;
}

static void update(void *state) {
    wee_soccer_state *game = state;
    notice_person(game);
    wee_soccer_news news = wee_soccer_update(game);
    if (news == WEE_SOCCER_SCORED) {
        wee_add_score(points_for_goal(game));
    } else if (news == WEE_SOCCER_FULL_TIME) {
        /* Points in hand show that the person had a part in the win. */
        bool won = wee_soccer_joined(game) && wee_score() > 0 && wee_soccer_lead(game) > 0;
        wee_add_score(won ? WIN_POINTS : 0);
    } else if (news == WEE_SOCCER_ALL_OVER) {
        wee_add_score(-wee_score());
        wee_soccer_start_match(game, WEE_SOCCER_MINUTES);
    }
}

static void draw(const void *state) {
    const wee_soccer_state *game = state;
    if (wee_has_color()) {
        wee_soccer_set_colors();
    }
    wee_soccer_view view = wee_soccer_draw_match(game);
    if (game->phase == WEE_SOCCER_BRIEFING) {
        wee_soccer_draw_briefing(game, &view);
    } else if (game->phase == WEE_SOCCER_RESULT) {
        wee_soccer_text note = {"FULL TIME"};
        if (wee_soccer_joined(game)) {
            (void)snprintf(note.text, sizeof note.text, "%d PTS BEST %d", wee_score(), wee_best());
        }
        wee_soccer_draw_result(game, &view, wee_soccer_team_name(WEE_SOCCER_RIGHT), note.text);
    }
}

static void report(const void *state, wee_stat *stats) {
    const wee_soccer_state *game = state;
    stats[0] = (wee_stat){
        .name = "goals",
        .values = {game->all_goals[WEE_SOCCER_LEFT], game->all_goals[WEE_SOCCER_RIGHT]},
        .is_pair = true,
    };
}

const wee_game wee_soccer = {
    .name = "soccer",
    .title = "SOCCER",
    .state_size = WEE_STATE(wee_soccer_state),
    .start = start,
    .update = update,
    .draw = draw,
    .autopilot = wee_soccer_autopilot,
    .report = report,
    .icon = &icon_sprite,
    .background = WEE_SOCCER_GRASS,
    .plays_itself = true,
    .author = "weecade",
    .instructions = "Press to join in. Aim, then kick.",
};
