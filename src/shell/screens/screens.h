/* What has the panel and the buttons: the game, or one of the shell's screens. */
#ifndef WEE_SHELL_SCREENS_SCREENS_H
#define WEE_SHELL_SCREENS_SCREENS_H

#include "../../runtime/input.h"

typedef struct wee_screen {
    const char *name;
    void (*tick)(void);
    void (*draw)(void);
    void (*enter)(void);                   /* optional */
    void (*leave)(void);                   /* optional */
    void (*shape_input)(wee_input *input); /* optional: sees each input before it is debounced */
    bool shows_game;                       /* running or paused */
} wee_screen;

extern const wee_screen wee_game_screen, wee_pause_screen, wee_launcher_screen, wee_resume_screen,
    wee_settings_screen, wee_setup_screen, wee_learn_screen, wee_transfer_screen,
    wee_stopped_screen, wee_carts_screen;

extern const wee_sprite wee_carts_icon;

/* Starts on the game's screen. */
void wee_screens_open(void);

/* Changes screen. Buttons that are down mean nothing to the new one. */
void wee_show(const wee_screen *screen);

const wee_screen *wee_shown(void);

/* Whether the open game is on the panel, running or paused. */
bool wee_game_is_shown(void);

#endif
