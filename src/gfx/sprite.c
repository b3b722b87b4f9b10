#include "sprite.h"

void wee_draw_sprite(int x, int y, const wee_sprite *sprite, int frame, wee_style style) {
    if (!sprite) {
        return;
    }
    int frames = wee_max(sprite->frames, 1);
    int scale = wee_style_scale(style);
    wee_placement at = {.sprite = sprite,
                        .frame = frame % frames + (frame % frames < 0 ? frames : 0),
                        .x = wee_style_left(x, sprite->width * scale, style),
                        .y = wee_screen_y(y),
                        .scale = scale,
                        .flip = (style & WEE_FLIP) != 0,
                        .upside_down = (style & WEE_FLIP_Y) != 0};
    if (!sprite->pixels ||
        !wee_visible(at.x, at.y, sprite->width * scale, sprite->height * scale, &at.box)) {
        return;
    }
    if (wee_paint.canvas.color) {
        wee_copy_sprite_color(&at);
    } else {
        wee_copy_sprite_mono(&at);
    }
}
