#include "soak/thumbs.h"

#include "runtime/checksum.h"
#include "weecade_system.h"

enum { SPELL_MAX = WEE_MS(20000) };
enum { CHATTER, TAPS, HOLDS, HANDS_OFF, HABITS };

int soak_roll(uint32_t *dice, int sides) {
    *dice = wee_crc32(0, dice, sizeof *dice) * 2654435761U + 1;
    return (int)((uint64_t)*dice * (uint32_t)sides >> 32);
}

soak_thumbs soak_thumbs_for(uint32_t seed) {
    soak_thumbs thumbs = {.dice = seed};
    thumbs.skill = 50 * soak_roll(&thumbs.dice, 3);
    return thumbs;
}

/* The longest holds are enough to pause, and to choose from a menu with one button. */
static int longest_hold(int habit) {
    static const int ticks[HABITS] = {3, WEE_MS(400), WEE_MS(1700), WEE_MS(1000)};
    return ticks[habit];
}

static wee_buttons choose_buttons(uint32_t *dice) {
    if (soak_roll(dice, 50) == 0) {
        return WEE_MENU;
    }
    wee_buttons among = wee_controls() & WEE_UP ? WEE_ANY : WEE_LEFT | WEE_RIGHT | WEE_A;
    return (wee_buttons)soak_roll(dice, (int)among) + 1;
}

wee_buttons soak_thumbs_tick(soak_thumbs *thumbs, bool in_play) {
    if (--thumbs->spell < 0) {
        thumbs->piloted = soak_roll(&thumbs->dice, 100) < thumbs->skill;
        thumbs->habit = soak_roll(&thumbs->dice, HABITS);
        thumbs->spell = soak_roll(&thumbs->dice, SPELL_MAX);
    }
    if (in_play && thumbs->piloted) {
        return wee_system_autopilot();
    }
    /* Titles, results and menus get presses of every length, so that play soon goes on. */
    int habit = in_play ? thumbs->habit : TAPS + soak_roll(&thumbs->dice, 3) / 2;
    if (--thumbs->hold < 0) {
        bool press = !thumbs->held || soak_roll(&thumbs->dice, 4) == 0;
        thumbs->held = press ? choose_buttons(&thumbs->dice) : 0;
        thumbs->hold = soak_roll(&thumbs->dice, longest_hold(habit));
    }
    return habit == HANDS_OFF ? 0 : thumbs->held;
}
