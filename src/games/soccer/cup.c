/* The cup's course, from round to round. */
#include "cup.h"

#include "art/art.h"
#include "colors.h"
#include "view.h"

enum {
    MATCH_SECONDS = 60,
    GOAL_POINTS = 100,
    MARGIN_POINTS = 100,
    WIN_POINTS = 500,
    TROPHIES_MAX = 999,
};

const cup_round wee_cup_rounds[CUP_ROUNDS] = {
    {"FIRST ROUND", "OTTERS", 0x42DBF7, 0x2171FF, {.reflex = WEE_MS(330), .finish = 20}},
    {"QUARTER-FINAL", "WASPS", 0xFFE321, 0x202020, {.reflex = WEE_MS(250), .finish = 32}},
    {"SEMI-FINAL", "WOLVES", 0xD0D8E8, 0x9445E7, {.reflex = WEE_MS(200), .finish = 45}},
    {"THE FINAL", "RAVENS", 0x383050, 0xFF8A10, {5, WEE_MS(100), WEE_MS(150), 55}},
};

static const char title_tune[] = "Cup:d=8,o=5,b=144:g,g,4c6,e6,c6,4g6,e6,p,f6,e6,4d6,b,g,4c6,p,"
                                 "g,a,b,4c6,a,c6,4f6,4e6,d6,c6,d6,e6,2c6,2p";
static const char anthem[] = "Anthem:d=8,o=6,b=132,l=1:g5,c,e,4g,e,2g,a,g,f,4e,4d,2c";

static void start(void *state) {
    cup_state *cup = state;
    wee_soccer_view view = wee_soccer_fit_screen();
    wee_soccer_prepare(&cup->match, wee_soccer_breadth(&view));
    cup->match.needs_winner = true;
    cup->round = wee_clamp(wee_first_level(), 1, CUP_ROUNDS) - 1;
}

static void start_match(cup_state *cup) {
    cup->match.people = cup->mode == CUP_ALONE ? 1 : 2;
    if (cup->mode == CUP_ALONE) {
        cup->match.skills[WEE_SOCCER_RIGHT] = wee_cup_rounds[cup->round].skill;
    }
    wee_soccer_start_match(&cup->match, MATCH_SECONDS);
    wee_soccer_brief(&cup->match);
}

static bool update_title(void *state) {
    cup_state *cup = state;
    bool has_chosen = wee_choose(&cup->mode, wee_button_count() == 2 ? CUP_MODES : 1);
    if (has_chosen) {
        start_match(cup); /* now, as the pitch is drawn before the first update */
    }
    return has_chosen;
}

static void follow_cup(cup_state *cup, wee_soccer_news news) {
    int lead = wee_soccer_lead(&cup->match);
    if (news == WEE_SOCCER_SCORED && cup->match.scorers == WEE_SOCCER_LEFT) {
        wee_add_score(GOAL_POINTS);
    } else if (news == WEE_SOCCER_FULL_TIME && lead > 0) {
        wee_add_score((WIN_POINTS + MARGIN_POINTS * lead) * (cup->round + 1));
    } else if (news == WEE_SOCCER_ALL_OVER && lead < 0) {
        wee_finish(WEE_OVER);
    } else if (news == WEE_SOCCER_ALL_OVER && cup->round + 1 < CUP_ROUNDS) {
        cup->round++;
        start_match(cup);
    } else if (news == WEE_SOCCER_ALL_OVER) {
        wee_remember(CUP_MEMORY_TROPHIES,
                     wee_min(wee_recall(CUP_MEMORY_TROPHIES), TROPHIES_MAX - 1) + 1);
        wee_music(anthem);
        cup->ceremony = 1;
    }
}

static void update(void *state) {
    cup_state *cup = state;
    if (cup->ceremony > 0) {
        wee_rest();
        if (++cup->ceremony == CUP_CEREMONY_TICKS) {
            wee_finish(WEE_WON);
        }
        return;
    }
    wee_soccer_news news = wee_soccer_update(&cup->match);
    if (cup->mode == CUP_ALONE) {
        follow_cup(cup, news);
    } else if (news == WEE_SOCCER_ALL_OVER) {
        cup->round++; /* two people play on for as long as they like */
        start_match(cup);
    }
}

static void report(const void *state, wee_stat *stats) {
    const cup_state *cup = state;
    stats[0] = (wee_stat){"goals", {cup->match.all_goals[0], cup->match.all_goals[1]}, true};
    stats[1] = (wee_stat){.name = "level", .values = {cup->round + 1}};
}

const wee_game wee_cup = {
    .name = "cup",
    .title = "SOCCER CUP",
    .state_size = WEE_STATE(cup_state),
    .start = start,
    .update = update,
    .draw = wee_cup_draw,
    .draw_title = wee_cup_draw_title,
    .autopilot = wee_soccer_autopilot,
    .report = report,
    .icon = &cup_icon_sprite,
    .background = WEE_SOCCER_GRASS,
    .update_title = update_title,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Aim each kick, and win four rounds.",
};
