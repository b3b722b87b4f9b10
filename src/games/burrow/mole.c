/* How the mole moves. Speeds are in pixels a tick.
 *
 * Its jumps forgive: one counts a little after an edge and a little before a landing, it slips
 * round a corner that it only clips, and only the heart of a danger hurts. */
#include "art/art.h"
#include "burrow.h"

enum {
    RUN = WEE_RATIO(55, 100),
    GROUND_GRIP = WEE_RATIO(5, 100),
    AIR_GRIP = WEE_RATIO(35, 1000),
    GRAVITY = WEE_RATIO(35, 1000),
    CUT_GRAVITY = WEE_RATIO(90, 1000),
    JUMP = -WEE_RATIO(142, 100),
    SPRING = -WEE_RATIO(210, 100),
    FASTEST_FALL = WEE_RATIO(160, 100),
    SLIDE = WEE_RATIO(25, 100),
    STEAM_PUSH = WEE_RATIO(80, 1000),
    STEAM_SPEED = -WEE_RATIO(90, 100),

    GRACE_TICKS = WEE_MS(110),
    EAGER_TICKS = WEE_MS(110),
    KICK_TICKS = WEE_MS(130),
    DIG_TICKS = WEE_MS(140),
    CORNER = 3, /* pixels, as are the next two */
    STOMP_DEPTH = 6,
    MERCY = 2,
};

static wee_kinds kinds_at(const burrow_view *view, int x, int y) {
    return wee_tile_at(view->map, &view->game->changes, x, y).kinds;
}

static void run(burrow_mole *mole, int way) {
    if (mole->kick > 0) {
        mole->kick--;
        return;
    }
    wee_fixed grip = mole->grace == GRACE_TICKS ? GROUND_GRIP : AIR_GRIP;
    mole->body.dx += wee_clamp(way * RUN - mole->body.dx, -grip, grip);
    mole->facing = way ? way : mole->facing;
}

static void rise(burrow_mole *mole, wee_fixed speed, bool can_cut) {
    mole->body.dy = speed;
    mole->can_cut = can_cut;
    mole->grace = mole->eagerness = 0;
    mole->riding = -1;
}

/* From the ground, or else off the roots that it holds, and away from them. */
static bool try_to_jump(burrow_mole *mole) {
    if (mole->eagerness == 0 || (mole->grace == 0 && mole->grip == 0)) {
        return false;
    }
    if (mole->grace == 0) {
        mole->facing = -mole->grip;
        mole->body.dx = mole->facing * RUN;
        mole->kick = KICK_TICKS;
    }
    rise(mole, JUMP, true);
    return true;
}

static void fall(burrow_mole *mole, wee_buttons held) {
    wee_body *body = &mole->body;
    if (body->touched & KIND_STEAM) {
        body->dy = wee_max(body->dy - STEAM_PUSH, wee_min(body->dy + GRAVITY, STEAM_SPEED));
        mole->can_cut = false;
        return;
    }
    bool is_cut = body->dy < 0 && mole->can_cut && !(held & WEE_A);
    body->dy =
        wee_min(body->dy + (is_cut ? CUT_GRAVITY : GRAVITY), mole->grip ? SLIDE : FASTEST_FALL);
}

/* Nudges a rising mole sideways, if only the edge of its head would hit the roof. */
static void slip_round_corner(const burrow_view *view, wee_body *body) {
    wee_box box = body->box;
    bool left = kinds_at(view, box.x, box.y - 2) & WEE_SOLID;
    bool right = kinds_at(view, box.x + box.width - 1, box.y - 2) & WEE_SOLID;
    int inner = left ? box.x + CORNER : box.x + box.width - 1 - CORNER;
    if (left != right && !(kinds_at(view, inner, box.y - 2) & WEE_SOLID)) {
        wee_body nudged = {box, .dx = WEE_FIXED(left ? 1 : -1)};
        wee_move(view->map, &view->game->changes, &nudged);
        body->box = nudged.box;
    }
}

/* Moves the mole along with the platform that it stands on. */
static void ride(const burrow_view *view, burrow_mole *mole, int clock) {
    wee_box before = wee_burrow_place(view->game, mole->riding, clock - 1);
    wee_box now = wee_burrow_place(view->game, mole->riding, clock);
    wee_body carried = {mole->body.box, .dx = WEE_FIXED(now.x - before.x),
                        .dy = WEE_FIXED(now.y - before.y)};
    wee_move(view->map, &view->game->changes, &carried);
    mole->body.box = carried.box;
}

static int grip_of(const burrow_view *view, wee_box box) {
    int y = box.y + box.height / 2;
    if (kinds_at(view, box.x - 1, y) & KIND_ROOTS) {
        return -1;
    }
    return kinds_at(view, box.x + box.width, y) & KIND_ROOTS ? 1 : 0;
}

/* Digging, gripping, spikes and springs. Returns the events that come of them. */
static unsigned meet_tiles(const burrow_view *view, burrow_mole *mole, wee_buttons held) {
    wee_body *body = &mole->body;
    wee_box box = body->box;
    bool is_pushing =
        (body->hit & (WEE_HIT_LEFT | WEE_HIT_RIGHT)) &&
        (kinds_at(view, mole->facing < 0 ? box.x - 1 : box.x + box.width, box.y + box.height / 2) &
         KIND_SOFT);
    bool is_delving = (held & WEE_DOWN) && (body->bumped & KIND_SOFT);
    mole->digging = is_pushing || is_delving ? mole->digging + 1 : 0;
    mole->grip = body->hit & WEE_HIT_FLOOR ? 0 : grip_of(view, box);
    if ((kinds_at(view, box.x + box.width / 2, box.y + MERCY + 1) & KIND_DEADLY) ||
        box.y > view->map->rows * view->map->cell_height) {
        return BURROW_HURT;
    }
    if (body->dy >= 0 && (body->touched & KIND_SPRING)) {
        body->hit &= (uint16_t)~WEE_HIT_FLOOR;
        rise(mole, SPRING, false);
        return BURROW_SPRANG;
    }
    return mole->digging > 0 && mole->digging % DIG_TICKS == 0 ? BURROW_DUG : 0;
}

static bool lands_on(burrow_mole *mole, wee_box platform, int feet_before) {
    wee_body *body = &mole->body;
    wee_box sole = {body->box.x, body->box.y + body->box.height, body->box.width, 1};
    if (body->dy < 0 || feet_before > platform.y + MERCY || !wee_overlap(sole, platform)) {
        return false;
    }
    body->box.y = platform.y - body->box.height;
    body->dy = body->part_y = 0;
    body->hit |= WEE_HIT_FLOOR;
    return true;
}

/* A soft one is flattened by a fall on to its back. Any other touch of a creature's heart hurts. */
static void meet_creature(burrow_mole *mole, int thing, int type, wee_box box, burrow_step *step) {
    wee_box heart = {box.x + MERCY, box.y + MERCY, box.width - 2 * MERCY, box.height - MERCY};
    bool is_soft = type == OBJECT_BEETLE || type == OBJECT_BAT;
    bool is_on_top = is_soft && mole->body.box.y + mole->body.box.height - box.y <= STOMP_DEPTH;
    if (is_on_top && mole->body.dy > 0) {
        rise(mole, JUMP, true);
        step->met = thing;
    } else if (wee_overlap(mole->body.box, heart) && !(is_on_top && mole->body.dy < 0)) {
        step->events |= BURROW_HURT;
    }
}

bool wee_burrow_is_held_up(const burrow_mole *mole) {
    return (mole->body.hit & WEE_HIT_FLOOR) || (mole->body.touched & KIND_STEAM);
}

static bool is_platform(int type) {
    return type == OBJECT_LIFT || type == OBJECT_CRUMBLE || type == OBJECT_GLIMMER;
}

/* A trail is an unseen mark that shows the autopilot the way. It counts only in its turn, and only
 * once the mole has come to rest on it. */
static void pass_trail(burrow_mole *mole, int thing) {
    if (thing == mole->reached + 1 && wee_burrow_is_held_up(mole)) {
        mole->reached = thing;
    }
}

static void meet_things(const burrow_view *view, burrow_mole *mole, int feet_before, int clock,
                        burrow_step *step) {
    mole->riding = -1;
    for (int i = 0; i < view->count; i++) {
        int thing = view->things[i];
        const wee_object *it = &view->map->objects[thing];
        const wee_box area = {it->x, it->y, it->width, it->height};
        const wee_box body = mole->body.box;
        if (it->type == OBJECT_SIGN || body.x >= area.x + area.width ||
            body.x + body.width <= area.x) {
            continue;
        }
        wee_box box = wee_burrow_place(view->game, thing, clock);
        if (!wee_burrow_is_on_the_way(it)) {
            if (wee_overlap(body, box)) {
                meet_creature(mole, thing, it->type, box, step);
            }
        } else if (is_platform(it->type)) {
            if (lands_on(mole, box, feet_before)) {
                mole->riding = step->met = thing;
                mole->reached = wee_max(mole->reached, thing);
            }
        } else if (wee_overlap(body, area)) {
            if (it->type == OBJECT_TRAIL) {
                pass_trail(mole, thing);
            } else { /* a lantern, a key, an acorn or the door, unless it has been taken */
                step->met = box.width > 0 ? thing : step->met;
                mole->reached = wee_max(mole->reached, thing);
            }
        }
    }
}

burrow_step wee_burrow_step(const burrow_view *view, burrow_mole *mole, wee_buttons held,
                            int clock) {
    wee_body *body = &mole->body;
    burrow_step step = {.met = -1};
    mole->eagerness = held & ~mole->held & WEE_A ? EAGER_TICKS : wee_max(mole->eagerness - 1, 0);
    mole->held = held;
    if (mole->riding >= 0) {
        ride(view, mole, clock);
    }
    run(mole, ((held & WEE_RIGHT) != 0) - ((held & WEE_LEFT) != 0));
    step.events |= try_to_jump(mole) ? BURROW_JUMPED : 0;
    fall(mole, held);
    if (body->dy < 0) {
        slip_round_corner(view, body);
    }

    int feet_before = body->box.y + body->box.height;
    body->passes = held & WEE_DOWN ? WEE_LEDGE : 0;
    wee_move(view->map, &view->game->changes, body);
    body->box.x =
        wee_clamp(body->box.x, 0, view->map->columns * view->map->cell_width - body->box.width);
    step.events |= meet_tiles(view, mole, held);
    meet_things(view, mole, feet_before, clock, &step);

    bool is_down = body->hit & WEE_HIT_FLOOR;
    step.events |= is_down && mole->grace == 0 ? BURROW_LANDED : 0;
    mole->grace = is_down ? GRACE_TICKS : wee_max(mole->grace - 1, 0);
    return step;
}
