#include "colors.h"

#include "flappy.h"

void wee_flappy_set_colors(int sky) {
    static const struct {
        wee_color color;
        uint32_t rgb[WEE_FLAPPY_SKIES];
    } colors[] = {
        {WEE_FLAPPY_SKY_HIGH, {0x3898F0, 0x584098, 0x101840}},
        {WEE_FLAPPY_SKY_MIDDLE, {0x68C0F8, 0xC86090, 0x203068}},
        {WEE_FLAPPY_SKY_LOW, {0xB0E8F8, 0xF89868, 0x385090}},
        {WEE_FLAPPY_TOWN, {0x78B0D0, 0x784070, 0x182048}},
        {WEE_FLAPPY_BUSH, {0x40A868, 0x386058, 0x185050}},
        {WEE_FLAPPY_PIPE_SHADE, {0x388028, 0x387030, 0x287040}},
        {WEE_FLAPPY_PIPE, {0x68C830, 0x68B838, 0x48B058}},
        {WEE_FLAPPY_PIPE_SHINE, {0xC0F070, 0xD8E870, 0xA0E898}},
        {WEE_FLAPPY_SAND, {0xF0D898, 0xE8B880, 0xB0A898}},
        {WEE_FLAPPY_INK, {0x382030, 0x301830, 0x100818}},
    };
    for (size_t i = 0; i < sizeof colors / sizeof colors[0]; i++) {
        wee_set_color(colors[i].color, colors[i].rgb[sky]);
    }
}
