#include "config.h"

#include "check.h"
#include "hardware.h"
#include "search.h"

enum { LOOK_EVERY_TICKS = WEE_MS(250), LOOK_UNTIL_TICKS = WEE_MS(2250) };

static struct config {
    const char *default_wiring, *overrides;
    wee_settings chosen; /* for `place`, saved or not, so that a failing store undoes nothing */
    wee_place place;
    wee_found found;
    bool was_saved;
} config;

/* Opens the hardware as the layers say, or returns why not. */
static const char *put_in_force(wee_layers *layers) {
    const wee_settings *result = wee_overlay(layers, layers->found.wiring);
    const char *problem = wee_check_together(result);
    if (!problem) {
        wee_hardware_open(result);
    }
    return problem;
}

static void remember(const wee_layers *layers) {
    config.found = layers->found;
    config.place = (wee_place){layers->found.wiring, wee_hardware_value(WEE_SET_PANEL)};
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        config.chosen.values[setting] = wee_overlay_chosen(layers, setting, config.place);
    }
}

/* ---- At boot ---- */

/* Hides all that is saved, and lets back each value that works with those before it. */
static void set_aside(wee_layers *layers) {
    int32_t *run = layers->run.values;
    bool is_hidden[WEE_SETTINGS];
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        is_hidden[setting] = run[setting] == WEE_KEEP;
        if (is_hidden[setting]) {
            run[setting] = WEE_AUTO;
        }
    }
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        if (is_hidden[setting]) {
            run[setting] = WEE_KEEP;
            if (wee_check_together(wee_overlay(layers, layers->found.wiring))) {
                run[setting] = WEE_AUTO;
            }
        }
    }
}

const char *wee_config_open(const char *wiring, const char *overrides) {
    config = (struct config){.default_wiring = wiring, .overrides = overrides};
    wee_layers layers = {.found.wiring = WEE_WIRING_TFT};
    const char *problem = wee_settings_parse(overrides, &layers.run);
    if (problem) {
        return problem;
    }
    if (wiring && wee_wiring_index(wiring) < 0) {
        return wee_problem("'%.40s' is not a board", wiring);
    }
    wee_saved_read(&layers.saved);
    if (wiring) {
        wee_saved_take_flashed_wiring(&layers.saved, wee_wiring_index(wiring));
    }
    wee_search(&layers, wee_wiring_index(wiring));
    problem = put_in_force(&layers);
    if (problem) {
        WEE_WARN("%s; setting aside what is saved and cannot work", problem);
        set_aside(&layers);
        problem = put_in_force(&layers);
    }
    remember(&layers);
    return problem;
}

void wee_config_reload(void) {
    wee_config_open(config.default_wiring, config.overrides);
}

bool wee_config_finds_late_panel(uint32_t tick) {
    bool found = tick <= LOOK_UNTIL_TICKS && tick % LOOK_EVERY_TICKS == 0 && wee_search_again();
    if (found) {
        wee_config_reload();
    }
    return found;
}

/* ---- Changes ---- */

bool wee_config_is_chosen(wee_setting setting) {
    return wee_settings_name(&config.chosen, setting);
}

/* Makes the run's layer from the changes, over what was chosen before. What was chosen more
 * narrowly than `scope` stays behind, with the old wiring or panel. */
static void lay_changes(wee_layers *layers, const wee_settings *changes, wee_scope scope) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        bool carries_over = wee_setting_about(setting)->scope <= scope;
        int32_t value = changes->values[setting];
        layers->run.values[setting] =
            value == WEE_KEEP && carries_over ? config.chosen.values[setting] : value;
    }
}

static void search(wee_layers *layers, const wee_settings *changes) {
    int32_t wiring = changes->values[WEE_SET_WIRING];
    bool keeps_wiring = wiring == WEE_KEEP || wiring == config.place.wiring;
    lay_changes(layers, changes, keeps_wiring ? WEE_FOR_WIRING : WEE_FOR_BOARD);
    wee_search(layers, wee_wiring_index(config.default_wiring));
}

static const char *apply(wee_layers *layers, const wee_settings *changes) {
    bool keeps_wiring = layers->found.wiring == config.place.wiring;
    lay_changes(layers, changes, keeps_wiring ? WEE_FOR_PANEL : WEE_FOR_BOARD);
    if (keeps_wiring && wee_overlay_panel(layers, layers->found.wiring) != config.place.panel) {
        lay_changes(layers, changes, WEE_FOR_WIRING);
    }
    return put_in_force(layers);
}

const char *wee_config_change(const wee_settings *changes) {
    const char *problem = wee_check_changes(changes);
    if (problem) {
        return problem;
    }
    wee_layers layers = {.found = config.found};
    wee_saved_read(&layers.saved);
    if (wee_search_depends_on(changes)) {
        search(&layers, changes);
    }
    problem = apply(&layers, changes);
    if (problem) {
        wee_hardware_open(wee_hardware_settings()); /* which the search may have closed */
        return problem;
    }
    wee_place before = config.place;
    remember(&layers);
    config.was_saved = wee_saved_change(&layers.saved, changes, before, config.place);
    return NULL;
}

bool wee_config_was_saved(void) {
    return config.was_saved;
}

const char *wee_config_try(const wee_settings *changes) {
    wee_layers layers = {.found = config.found};
    wee_saved_read(&layers.saved);
    return apply(&layers, changes);
}
