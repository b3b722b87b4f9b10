#include "desktop/window/face.h"

#include <string.h>

#include "gfx/font.h"

/* Lengths are in the layout's units. */
enum {
    GLYPH_WIDTH = WEE_FONT_WIDTH + 1,
    MARGIN = 8,
    BEZEL = 3,
    BOARD_SIDE = 10,
    BOARD_TOP = 27,
    BOARD_BOTTOM = 19,
    KEY_HEIGHT = 17,
    KEYS_GAP = 9,
    LINE_HEIGHT = 12,
    FOOTER = KEYS_GAP + KEY_HEIGHT + 7 + 2 * LINE_HEIGHT - 4,
    FOOTER_WIDTH = 43 * GLYPH_WIDTH,
    AROUND_WIDTH = 2 * (MARGIN + BOARD_SIDE),
    AROUND_HEIGHT = 2 * MARGIN + BOARD_TOP + BOARD_BOTTOM + FOOTER,
};

enum {
    DESK = 0x14161E,
    SHADOW = 0x0A0B10,
    TFT_BOARD = 0x8C1D26,
    OLED_BOARD = 0x17447F,
    FRAME = 0x23252C,
    GOLD = 0xD9B45B,
    SILK = 0xE9E6DF,
    KEY_TOP = 0xD5D9E2,
    KEY_SIDE = 0x7B8294,
    KEY_DOWN = 0xFFD84A,
    HINT = 0xC3C8D6,
    FAINT = 0x858CA0,
};

typedef struct pen {
    SDL_Surface *surface;
    int x, y; /* the origin, in window pixels */
    int unit;
} pen;

static SDL_Rect area(pen at, int x, int y, int width, int height) {
    return (SDL_Rect){at.x + x * at.unit, at.y + y * at.unit, width * at.unit, height * at.unit};
}

static void fill(pen at, SDL_Rect rect, uint32_t rgb) {
    SDL_FillRect(at.surface, &rect,
                 SDL_MapRGB(at.surface->format, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb));
}

static SDL_Rect grown(SDL_Rect rect, int x, int y) {
    return (SDL_Rect){rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y};
}

static void fill_rounded(pen at, SDL_Rect rect, int corner, uint32_t rgb) {
    for (int step = 0; step <= corner; step++) {
        fill(at, grown(rect, -step * at.unit, (step - corner) * at.unit), rgb);
    }
}

static void write_centered(pen at, int middle, int top, const char *text, uint32_t rgb) {
    int left = middle - ((int)strlen(text) * GLYPH_WIDTH - 1) / 2;
    for (; *text; text++, left += GLYPH_WIDTH) {
        for (int y = 0; y < WEE_FONT_HEIGHT; y++) {
            for (int x = 0; x < WEE_FONT_WIDTH; x++) {
                if (wee_glyph(*text, false)[y * WEE_GLYPH_PITCH] >> (WEE_FONT_WIDTH - 1 - x) & 1) {
                    fill(at, area(at, left + x, top + y, 1, 1), rgb);
                }
            }
        }
    }
}

static void draw_pad(pen at, int x, int y) {
    fill_rounded(at, area(at, x - 3, y - 3, 7, 7), 2, GOLD);
    fill(at, area(at, x - 1, y - 1, 3, 3), SHADOW);
}

static void draw_header(pen at, const wee_face *face, int board_width) {
    static const char *const oled[] = {"GND", "VCC", "SCL", "SDA", NULL};
    static const char *const tft[] = {"GND", "VCC", "SCK", "SDA", "RES", "DC", "CS", "BL", NULL};
    const char *const *names = face->is_oled ? oled : tft;
    int count = 0;
    while (names[count]) {
        count++;
    }
    enum { LABELLED_PITCH = 26 };
    int pitch = wee_min(LABELLED_PITCH, (board_width - 2 * BOARD_SIDE) / count);
    for (int i = 0; i < count; i++) {
        int x = (2 * i + 1 - count) * pitch / 2;
        draw_pad(at, x, pitch == LABELLED_PITCH ? 7 : 12);
        if (pitch == LABELLED_PITCH) {
            write_centered(at, x, 14, names[i], SILK);
        }
    }
}

static void draw_module(SDL_Surface *surface, const wee_face *face, wee_face_layout layout) {
    int unit = layout.unit;
    SDL_Rect glass = layout.glass;
    SDL_Rect board = {glass.x - BOARD_SIDE * unit, glass.y - BOARD_TOP * unit,
                      glass.w + 2 * BOARD_SIDE * unit, glass.h + (BOARD_TOP + BOARD_BOTTOM) * unit};
    pen top = {surface, surface->w / 2, board.y, unit};
    pen bottom = {surface, surface->w / 2, glass.y + glass.h, unit};
    fill_rounded(top, (SDL_Rect){board.x, board.y + 3 * unit, board.w, board.h}, 3, SHADOW);
    fill_rounded(top, board, 3, face->is_oled ? OLED_BOARD : TFT_BOARD);
    fill_rounded(top, grown(glass, BEZEL * unit, BEZEL * unit), 1, FRAME);
    draw_header(top, face, board.w / unit);
    write_centered(bottom, 0, BEZEL + 4, face->panel, SILK);
}

/* Returns how far the key has sunk. */
static int draw_key(pen at, int middle, int width, bool down) {
    int sunk = down ? 2 : 0;
    fill_rounded(at, area(at, middle - width / 2, 2, width, KEY_HEIGHT - 2), 1, KEY_SIDE);
    fill_rounded(at, area(at, middle - width / 2, sunk, width, KEY_HEIGHT - 3), 1,
                 down ? KEY_DOWN : KEY_TOP);
    return sunk;
}

static void draw_arrow_key(pen at, int middle, wee_buttons way, wee_buttons held) {
    int y = draw_key(at, middle, 25, held & way) + 6;
    int sign = way & (WEE_LEFT | WEE_UP) ? -1 : 1;
    bool is_level = way & (WEE_LEFT | WEE_RIGHT);
    fill(at, is_level ? area(at, middle - 4, y, 9, 2) : area(at, middle - 1, y - 3, 2, 9), DESK);
    for (int step = 0; step < 4; step++) {
        int along = sign * (4 - step);
        fill(at,
             is_level ? area(at, middle + along, y - step, 1, 2 + 2 * step)
                      : area(at, middle - 1 - step, y + 1 + along, 2 + 2 * step, 1),
             DESK);
    }
}

static void draw_named_key(pen at, int middle, int width, const char *name, bool down) {
    write_centered(at, middle, draw_key(at, middle, width, down) + 4, name, DESK);
}

static pen footer_pen(SDL_Surface *surface, wee_face_layout layout) {
    int top = layout.glass.y + layout.glass.h + (BOARD_BOTTOM + KEYS_GAP) * layout.unit;
    return (pen){surface, surface->w / 2, top, layout.unit};
}

SDL_Rect wee_face_draw_keys(SDL_Surface *surface, const wee_face *face, wee_face_layout layout) {
    pen at = footer_pen(surface, layout);
    SDL_Rect row = area(at, -FOOTER_WIDTH / 2, 0, FOOTER_WIDTH, KEY_HEIGHT);
    fill(at, row, DESK);
    if (face->controls & WEE_UP) {
        static const wee_buttons ways[] = {WEE_LEFT, WEE_UP, WEE_DOWN, WEE_RIGHT};
        for (int i = 0; i < 4; i++) {
            draw_arrow_key(at, -114 + 28 * i, ways[i], face->held);
        }
        draw_named_key(at, 32, 71, "A: SPACE", face->held & WEE_A);
        draw_named_key(at, 99, 53, "B: X", face->held & WEE_B);
    } else if (face->controls & WEE_LEFT) {
        draw_arrow_key(at, -56, WEE_LEFT, face->held);
        draw_arrow_key(at, -28, WEE_RIGHT, face->held);
        draw_named_key(at, 32, 71, "A: SPACE", face->held & WEE_A);
    } else {
        draw_named_key(at, 0, 81, "SPACE", face->held & WEE_A);
    }
    return row;
}

SDL_Point wee_face_size(const wee_face *face, int scale, int unit) {
    return (SDL_Point){
        wee_max(face->width * scale + AROUND_WIDTH * unit, (FOOTER_WIDTH + 2 * MARGIN) * unit),
        face->height * scale + AROUND_HEIGHT * unit};
}

static bool fits(const SDL_Surface *surface, const wee_face *face, int scale, int unit) {
    SDL_Point size = wee_face_size(face, scale, unit);
    return size.x <= surface->w && size.y <= surface->h;
}

static wee_face_layout lay_out(const SDL_Surface *surface, const wee_face *face) {
    /* The surroundings grow only once the glass has the larger share. */
    int unit = 1;
    while (fits(surface, face, unit == 1 ? 2 : 2 * (unit + 1), unit + 1)) {
        unit++;
    }
    int scale = 1;
    while (fits(surface, face, scale + 1, unit)) {
        scale++;
    }
    int width = face->width * scale, height = face->height * scale;
    int spare = surface->h - wee_face_size(face, scale, unit).y;
    int top = wee_max(0, spare / 2 + (MARGIN + BOARD_TOP) * unit);
    return (wee_face_layout){{(surface->w - width) / 2, top, width, height}, scale, unit};
}

wee_face_layout wee_face_draw(SDL_Surface *surface, const wee_face *face) {
    wee_face_layout layout = lay_out(surface, face);
    pen at = footer_pen(surface, layout);
    fill(at, (SDL_Rect){0, 0, surface->w, surface->h}, DESK);
    draw_module(surface, face, layout);
    wee_face_draw_keys(surface, face, layout);
    write_centered(at, 0, KEY_HEIGHT + 7, "P: pause and launcher", HINT);
    write_centered(at, 0, KEY_HEIGHT + 7 + LINE_HEIGHT,
                   "F11 full screen  Esc quit  Mouse or gamepad", FAINT);
    return layout;
}
