/* Burrow's autopilot. It heads for the next thing on the way through the level, and tries a few
 * plans on a copy of the mole to see which gets there. If none does yet, it keeps safe. */
#include <stdlib.h>

#include "art/art.h"
#include "burrow.h"

enum { SIGHT = 144, LONGEST_TRY = WEE_MS(2800), SAFE_TICKS = WEE_MS(300) };

/* Stay put; take one short step; go to the goal; or jump from roots to roots up to it. */
typedef enum gait { STAND, EDGE, WALK, CLIMB } gait;

typedef struct plan {
    gait gait;
    wee_buttons jump; /* WEE_A, held throughout, or 0 */
    bool goes_back;   /* to the last thing that it reached */
} plan;

static wee_buttons head_for(const burrow_mole *mole, wee_box goal) {
    wee_box box = mole->body.box;
    int coast = wee_floor(mole->body.dx * 6);
    int off = goal.x + goal.width / 2 - (box.x + box.width / 2 + coast);
    if (abs(off) > 1) {
        return off < 0 ? WEE_LEFT : WEE_RIGHT;
    }
    return goal.y >= box.y + box.height && mole->grace > 0 ? WEE_DOWN : 0;
}

/* The buttons that a plan holds, `ticks` into it. */
static wee_buttons follow(const burrow_view *view, plan how, const burrow_mole *mole, int goal,
                          int ticks) {
    const wee_object *area = &view->map->objects[goal];
    wee_box box = wee_burrow_place(view->game, goal, view->game->clock + ticks);
    box.width = box.width ? box.width : area->width;
    if (how.gait == STAND || (how.gait == EDGE && ticks > 0)) {
        return how.jump;
    }
    if (how.gait == CLIMB && mole->body.box.y > box.y + box.height) {
        bool needs_release = mole->grip && (mole->held & WEE_A) && mole->kick == 0;
        return (mole->facing < 0 ? WEE_LEFT : WEE_RIGHT) | (needs_release ? 0 : WEE_A);
    }
    return head_for(mole, box) | how.jump;
}

/* Whether the mole would come to rest unhurt, and if `must_arrive`, at its goal. */
static bool works(const burrow_view *view, plan how, int goal, bool must_arrive) {
    burrow_mole mole = view->game->mole;
    wee_buttons held = 0;
    int calm = 0, still = 0;
    for (int ticks = 0; ticks < LONGEST_TRY && still < SAFE_TICKS + BURROW_BEAT; ticks++) {
        wee_box before = mole.body.box;
        held = ticks % BURROW_BEAT ? held : follow(view, how, &mole, goal, ticks);
        burrow_step step = wee_burrow_step(view, &mole, held, view->game->clock + ticks + 1);
        if (step.events & BURROW_HURT) {
            return false;
        }
        bool has_arrived = !must_arrive || mole.reached >= goal;
        calm += has_arrived && wee_burrow_is_held_up(&mole);
        still = before.x == mole.body.box.x && before.y == mole.body.box.y ? still + 1 : 0;
        if (calm >= SAFE_TICKS || (step.events & BURROW_DUG)) {
            return how.gait != EDGE || mole.body.box.y <= view->game->mole.body.box.y + 8;
        }
    }
    return false;
}

wee_buttons wee_burrow_autopilot(const void *state) {
    static const plan bold[] = {{WALK, 0, false}, {WALK, WEE_A, false}, {CLIMB, WEE_A, false}};
    static const plan wary[] = {{EDGE, 0, false},    {STAND, 0, false},     {WALK, 0, true},
                                {WALK, WEE_A, true}, {STAND, WEE_A, false}, {WALK, WEE_A, false}};
    const burrow_state *game = state;
    if (game->scene != BURROW_PLAYING) {
        return 0;
    }
    if (wee_ticks() % BURROW_BEAT != 0) {
        return game->mole.held;
    }
    const burrow_view view = wee_burrow_look_around(game, SIGHT);
    int goal = game->mole.reached + 1;
    for (size_t i = 0; i < sizeof bold / sizeof *bold; i++) {
        if (works(&view, bold[i], goal, true)) {
            return follow(&view, bold[i], &game->mole, goal, 0);
        }
    }
    for (size_t i = 0; i < sizeof wary / sizeof *wary; i++) {
        int refuge = wary[i].goes_back ? game->mole.reached : goal;
        if (works(&view, wary[i], refuge, false)) {
            return follow(&view, wary[i], &game->mole, refuge, 0);
        }
    }
    return follow(&view, bold[1], &game->mole, goal, 0);
}
