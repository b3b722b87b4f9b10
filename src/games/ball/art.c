#include "art.h"

#include <stdio.h>
#include <string.h>

enum {
    STARS = 16,
    WALL_JOINT_PITCH = 24,
    CAPTION_HEIGHT = 9,
    BOUNCE_ROOM_MIN = 14,
};

wee_color wee_art_light(wee_color color) {
    static const uint8_t lights[WEE_COLORS] = {
        WEE_SLATE, WEE_SLATE,  WEE_GRAY,  WEE_GREEN, WEE_ORANGE, WEE_WHITE, WEE_WHITE, WEE_WHITE,
        WEE_PINK,  WEE_YELLOW, WEE_WHITE, WEE_PEACH, WEE_WHITE,  WEE_CYAN,  WEE_PINK,  WEE_PEACH};
    return lights[color];
}

wee_color wee_art_shade(wee_color color) {
    static const uint8_t shades[WEE_COLORS] = {
        WEE_BLACK, WEE_BLACK, WEE_NAVY,   WEE_NAVY,   WEE_SLATE, WEE_SLATE, WEE_BROWN, WEE_GRAY,
        WEE_BROWN, WEE_BROWN, WEE_ORANGE, WEE_FOREST, WEE_BLUE,  WEE_SLATE, WEE_SLATE, WEE_PURPLE};
    return shades[color];
}

void wee_art_block(int x, int y, int width, int height, wee_color color) {
    if (!wee_has_color() || height < 3) {
        wee_fill_rect(x, y, width, height, color);
        return;
    }
    wee_fill_rect(x, y, width, height - 1, color);
    wee_fill_rect(x, y + height - 1, width, 1, wee_art_shade(color));
    if (height > 3) {
        wee_fill_rect(x + 1, y + (height > 5), width / 3, 1, wee_art_light(color));
    }
}

static void draw_stars(int left, int top, int width, int height) {
    uint32_t noise = 7;
    int count = wee_has_color() ? STARS : 0;
    for (int i = 0; i < count; i++) {
        noise = noise * 1664525U + 1013904223U;
        wee_pixel(left + (i * 256 + (int)(noise >> 24)) * width / (256 * STARS),
                  top + (int)(noise >> 16 & 255) * height / 256, i % 5 ? WEE_SLATE : WEE_GRAY);
    }
}

static void draw_frame(const wee_court *court, int outset, int thickness, wee_color color) {
    int left = court->left - outset;
    int top = court->top - outset;
    int width = wee_court_width(court) + 2 * outset;
    wee_fill_rect(left, top, width, thickness, color);
    wee_fill_rect(left, top, thickness, wee_height(), color);
    wee_fill_rect(left + width - thickness, top, thickness, wee_height(), color);
}

void wee_art_court(const wee_court *court, wee_color walls) {
    int wall = court->wall;
    draw_frame(court, wall, wall, wall > 2 ? wee_art_shade(walls) : walls);
    if (wall > 2) {
        draw_frame(court, wall - 1, wall - 2, walls);
        for (int y = court->top + WALL_JOINT_PITCH / 2; y < wee_height(); y += WALL_JOINT_PITCH) {
            wee_fill_rect(court->left - wall, y, wall, 2, wee_art_light(walls));
            wee_fill_rect(court->right, y, wall, 2, wee_art_light(walls));
        }
    }
    wee_clip(court->left, court->top, wee_court_width(court), wee_height());
    int below_bricks = wee_cell_top(court, court->rows);
    draw_stars(court->left, below_bricks, wee_court_width(court), wee_height() - below_bricks);
}

void wee_art_rounded(int x, int y, int width, int height, wee_color color) {
    int cut = height > 3;
    wee_fill_rect(x + cut, y, width - 2 * cut, height, color);
    wee_fill_rect(x, y + cut, width, height - 2 * cut, color);
}

void wee_art_paddle(const wee_court *court, const wee_paddle *paddle, wee_color ends) {
    int x = wee_floor(paddle->x);
    int end = court->paddle_height;
    wee_art_rounded(x, court->paddle_top, paddle->width, court->paddle_height, ends);
    wee_art_block(x + end, court->paddle_top, paddle->width - 2 * end, court->paddle_height,
                  WEE_WHITE);
}

void wee_art_ball(const wee_court *court, const wee_ball *ball, wee_color color) {
    wee_art_rounded(wee_floor(ball->x), wee_floor(ball->y), court->ball_size, court->ball_size,
                    color);
}

void wee_art_score(int x, int y, int room, int score, wee_color color) {
    char text[16];
    (void)snprintf(text, sizeof text, "%d", score);
    if (wee_text_width(text, 0) <= room) {
        wee_text(x, y, text, color, 0);
        return;
    }
    for (const char *unit = "KM"; *unit && wee_text_width(text, WEE_SMALL) > room; unit++) {
        score /= 1000;
        (void)snprintf(text, sizeof text, "%d%c", score, *unit);
    }
    wee_text(x, y + 1, text, color, WEE_SMALL);
}

static void draw_logo(const wee_logo *logo, int top, int brick_height) {
    int columns = (int)strlen(logo->rows[0]);
    int brick_width = wee_min((wee_width() - 2) / columns, brick_height - 1);
    int left = (wee_width() - columns * brick_width) / 2;
    for (int row = 0; row < WEE_LOGO_ROWS; row++) {
        const char *line = logo->rows[row];
        for (int column = 0; column < columns; column++) {
            int run = (int)strspn(line + column, "#");
            wee_art_block(left + column * brick_width, top + row * brick_height, run * brick_width,
                          brick_height, logo->colors[row]);
            column += run;
        }
    }
}

static void draw_bounce(wee_court court, int top, int bottom) {
    int ticks = wee_ticks() % 720;
    court.paddle_top = bottom - court.paddle_height;
    wee_paddle paddle = wee_paddle_centered(&court);
    paddle.x = WEE_FIXED(wee_width() - paddle.width) / 2 + wee_sin(ticks / 2) * wee_width() / 4;
    wee_ball ball;
    wee_ball_seat(&ball, &court, &paddle, 0);
    ball.y -= wee_sin(ticks * 2 % 180) * (court.paddle_top - court.ball_size - top);
    wee_art_paddle(&court, &paddle, WEE_RED);
    wee_art_ball(&court, &ball, WEE_WHITE);
}

void wee_art_title(const wee_court *court, const wee_logo *logo, const char *caption) {
    int room = wee_height() * 3 / 4;
    int brick_height = wee_min(wee_max(room / 12, caption && room < 32 ? 3 : 4), wee_width() / 21);
    int top = room < 64 ? room / 16 : room / 6;
    int below = top + WEE_LOGO_ROWS * brick_height + wee_min(room / 16, 6);
    draw_stars(0, 0, wee_width(), room);
    draw_logo(logo, top, brick_height);
    if (caption) {
        wee_text(wee_width() / 2, below, caption, WEE_WHITE, WEE_SMALL | WEE_CENTER);
        below += CAPTION_HEIGHT;
    }
    if (room - below >= BOUNCE_ROOM_MIN) {
        draw_bounce(*court, below, room - 2);
    }
}
