/* The settings that the user chose, each kept with the wiring and panel that it was chosen for. So
 * trying another wiring or panel loses nothing. Nothing that was found or guessed is saved. */
#ifndef WEE_SHELL_HARDWARE_SAVED_H
#define WEE_SHELL_HARDWARE_SAVED_H

#include "../../runtime/records.h"
#include "settings.h"

#define WEE_SETTINGS_KEY "config"

enum { WEE_ANYWHERE = -1 };

typedef struct wee_place {
    int wiring, panel; /* an index, or WEE_ANYWHERE */
} wee_place;

void wee_saved_read(wee_record *saved);

/* The value that was saved for this place, or WEE_KEEP. */
int32_t wee_saved_get(const wee_record *saved, wee_setting setting, wee_place place);

/* Saves a wiring that was named when the firmware was built, unless that was done before. */
void wee_saved_take_flashed_wiring(wee_record *saved, int wiring);

/* Saves changes that led from one place to another. Returns false if the store fails or is full. */
bool wee_saved_change(wee_record *saved, const wee_settings *changes, wee_place from, wee_place to);

#endif
