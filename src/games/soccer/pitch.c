/* Draws the ground, the players and the ball. */
#include "art/art.h"
#include "colors.h"
#include "view.h"

enum {
    LENGTH = WEE_FIXED(WEE_SOCCER_LENGTH),
    BREADTH_MAX = 88,
    BOX_DEPTH = WEE_FIXED(5),
    CIRCLE_RADIUS = 10,
    STRIPES = 10,
    NET_DEPTH = 5, /* pixels, as are the next two */
    VERGE = 3,
    STAND = 5,
    AIM_DOTS = 6,
};

enum { STANDING, STRIDING, PASSING, PUSHING, KICKING, CHEERING }; /* a kit's frames */

typedef struct point {
    int x, y;
} point;

typedef struct scene {
    const wee_soccer_state *game;
    const wee_soccer_view *view;
} scene;

static bool has_stands(void) {
    return wee_has_color() && wee_height() >= 120;
}

wee_soccer_view wee_soccer_fit_screen(void) {
    wee_soccer_view view = {.header = wee_height() < 64 ? 6 : 8};
    view.upright = wee_height() > wee_width();
    if (wee_has_color()) {
        view.header = wee_height() < 128 ? 12 : 18;
        view.footer = 7;
        view.x = view.upright ? VERGE : NET_DEPTH + 1;
        view.y = (view.upright ? NET_DEPTH + 1 : VERGE) + (has_stands() ? STAND : 0);
    }
    view.width = wee_width() - 2 * view.x;
    view.height = wee_height() - view.header - view.footer - 2 * view.y;
    view.y += view.header;
    return view;
}

static int pixels_along(const wee_soccer_view *view) {
    return view->upright ? view->height : view->width;
}

static int pixels_across(const wee_soccer_view *view) {
    return view->upright ? view->width : view->height;
}

int wee_soccer_breadth(const wee_soccer_view *view) {
    return wee_clamp(WEE_SOCCER_LENGTH * pixels_across(view) / pixels_along(view),
                     WEE_SOCCER_HOME_BREADTH, BREADTH_MAX);
}

/* The nearest of `pixels` that are spread from 0 to `span`. */
static int spread(wee_fixed value, wee_fixed span, int pixels) {
    return wee_floor(value / (span / 256) * (pixels - 1) * 256 + WEE_ONE / 2);
}

static point project(scene on, wee_fixed x, wee_fixed y) {
    const wee_soccer_view *view = on.view;
    int along = spread(x, LENGTH, pixels_along(view));
    int across = spread(y + on.game->side, 2 * on.game->side, pixels_across(view));
    return view->upright ? (point){view->x + across, view->y + view->height - 1 - along}
                         : (point){view->x + along, view->y + across};
}

typedef void shape(int x, int y, int width, int height, wee_color color);

/* Draws the part of the pitch from x0 to x1 that is within `half` of its long axis. */
static void draw_zone(scene on, shape *draw, wee_fixed x0, wee_fixed x1, wee_fixed half,
                      wee_color color) {
    point a = project(on, x0, -half);
    point b = project(on, x1, half);
    int x = wee_min(a.x, b.x);
    int y = wee_min(a.y, b.y);
    draw(x, y, wee_max(a.x, b.x) - x + 1, wee_max(a.y, b.y) - y + 1, color);
}

static void draw_net(int x, int y, int width, int height, wee_color color) {
    wee_fill_rect(x, y, width, height, WEE_SOCCER_SHADOW);
    for (int row = 0; row < height; row += 2) {
        wee_fill_rect(x, y + row, width, 1, WEE_GRAY);
    }
    for (int column = 0; column < width; column += 2) {
        wee_fill_rect(x + column, y, 1, height, WEE_GRAY);
    }
    wee_rect(x, y, width, height, color);
}

static void draw_dashes(int x, int y, int width, int height, wee_color color) {
    for (int i = 1; i < width + height - 2; i += 4) {
        wee_fill_rect(width > 1 ? x + i : x, width > 1 ? y : y + i, wee_min(width, 2),
                      wee_min(height, 2), color);
    }
}

static void draw_stand(int y, int frame) {
    wee_fill_rect(0, y, wee_width(), STAND, WEE_NAVY);
    for (int x = 0; x < wee_width(); x += crowd_sprite.width) {
        wee_draw_sprite(x, y, &crowd_sprite, frame, 0);
    }
}

static void draw_ground(scene on) {
    const wee_soccer_state *game = on.game;
    int top = on.view->header;
    int bottom = wee_height() - on.view->footer;
    for (int i = 0; i < STRIPES; i += 2) {
        draw_zone(on, wee_fill_rect, LENGTH / STRIPES * i, LENGTH / STRIPES * (i + 1), game->side,
                  WEE_SOCCER_MOWN_GRASS);
    }
    if (has_stands()) {
        int frame = game->phase == WEE_SOCCER_GOAL ? game->waited / WEE_MS(200) : 0;
        draw_stand(top, frame);
        draw_stand(bottom - STAND + 1, frame + 1);
    }
}

static void draw_markings(scene on) {
    const wee_soccer_state *game = on.game;
    wee_color chalk = WEE_SOCCER_CHALK;
    point centre = project(on, LENGTH / 2, 0);
    int radius = CIRCLE_RADIUS * pixels_across(on.view) / wee_floor(2 * game->side);
    draw_zone(on, wee_rect, 0, LENGTH, game->side, chalk);
    draw_zone(on, draw_dashes, LENGTH / 2, LENGTH / 2, game->side, chalk);
    wee_circle(centre.x, centre.y, radius, chalk);

    for (int team = WEE_SOCCER_LEFT; team <= WEE_SOCCER_RIGHT; team++) {
        wee_fixed line = wee_soccer_upfield(team, 0);
        draw_zone(on, wee_rect, line, wee_soccer_upfield(team, BOX_DEPTH), WEE_SOCCER_POST, chalk);
        if (wee_has_color()) {
            wee_fixed net = wee_soccer_upfield(team, -NET_DEPTH * LENGTH / pixels_along(on.view));
            draw_zone(on, wee_rect, line, wee_soccer_upfield(team, 3 * BOX_DEPTH),
                      WEE_SOCCER_POST + 2 * BOX_DEPTH, chalk);
            draw_zone(on, draw_net, line, net, WEE_SOCCER_POST, WEE_WHITE);
        } else {
            draw_zone(on, wee_fill_rect, line, line, WEE_SOCCER_POST - WEE_ONE, WEE_BLACK);
        }
    }
}

/* A pitch squeezed on to few rows has smaller players. */
static const wee_sprite *kit_of(int team, bool is_small) {
    static const wee_sprite *const kits[][2] = {
        {&whites_sprite, &blacks_sprite},
        {&small_whites_sprite, &small_blacks_sprite},
        {&reds_sprite, &blues_sprite},
    };
    return kits[wee_has_color() ? 2 : is_small][team];
}

static void draw_figure(point at, const wee_sprite *kit, int frame, bool faces_left) {
    wee_draw_sprite(at.x - kit->width / 2, at.y - kit->height / 2 - 1, kit, frame,
                    faces_left ? WEE_FLIP : 0);
}

void wee_soccer_draw_badge(int x, int y, int team) {
    draw_figure((point){x, y + 1}, kit_of(team, true), STANDING, team == WEE_SOCCER_RIGHT);
}

static int pose_of(const wee_soccer_state *game, int index) {
    static const uint8_t run[] = {STRIDING, PASSING, PUSHING, PASSING};
    int beat = (game->played + game->waited) / WEE_MS(125) + index;
    if (game->phase == WEE_SOCCER_GOAL) {
        return wee_soccer_team_of(index) == game->scorers ? CHEERING : STANDING;
    }
    if (game->phase != WEE_SOCCER_OPEN_PLAY) {
        return STANDING;
    }
    if (index == game->ball.kicker && game->ball.flight > 0) {
        return KICKING;
    }
    return game->players[index].strides > 0 ? run[beat % 4] : STANDING;
}

static void draw_player(scene on, int index) {
    const wee_soccer_state *game = on.game;
    point at = project(on, game->players[index].at.x, game->players[index].at.y);
    bool faces_left = project(on, game->ball.at.x, game->ball.at.y).x < at.x;
    int pose = pose_of(game, index);
    if (wee_has_color()) {
        wee_fill_rect(at.x - 2, at.y + 3, 6, 2, WEE_SOCCER_SHADOW);
    }
    at.y -= pose == CHEERING ? (game->waited / WEE_MS(150) + index) % 2 * 2 : 0;
    bool is_small = pixels_across(on.view) < WEE_SOCCER_HOME_BREADTH;
    draw_figure(at, kit_of(wee_soccer_team_of(index), is_small), pose, faces_left);
}

static void draw_ball(scene on) {
    point at = project(on, on.game->ball.at.x, on.game->ball.at.y);
    const wee_sprite *ball = wee_has_color() ? &ball_sprite : &mono_ball_sprite;
    if (wee_has_color()) {
        wee_fill_rect(at.x - 1, at.y + 2, 4, 2, WEE_SOCCER_SHADOW);
    }
    wee_draw_sprite(at.x - 2, at.y - 2, ball, (at.x + at.y) / 6, 0);
}

/* Dots along the start of the shot. They spread as it winds up, and go out as a tackle nears. */
static void draw_aim(scene on) {
    const wee_soccer_state *game = on.game;
    wee_soccer_vector shot = wee_soccer_shot(&game->person, game->person.aim / WEE_ONE);
    int dots = wee_min(AIM_DOTS, 2 + game->person.shield / WEE_MS(100));
    int size = wee_has_color() ? 2 : 1;
    for (int i = 0; i < dots; i++) {
        wee_fixed x = game->ball.at.x + shot.x * (2 * i + 3) / 2;
        point at = project(on, x, wee_soccer_crossing(game, game->ball.at, shot, x));
        wee_fill_rect(at.x, at.y, size, size, WEE_YELLOW);
    }
}

void wee_soccer_draw_pitch(const wee_soccer_state *game, const wee_soccer_view *view) {
    scene on = {game, view};
    if (wee_has_color()) {
        draw_ground(on);
    }
    draw_markings(on);
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        draw_player(on, i);
    }
    if (game->person.carrier != WEE_SOCCER_NOBODY) {
        draw_aim(on);
    }
    draw_ball(on);
}
