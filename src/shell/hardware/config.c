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

/* What was chosen more narrowly than `scope` stays behind, with the old wiring or panel. */
static void lay_changes(wee_layers *layers, const wee_settings *changes, wee_scope scope) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        bool stays = wee_setting_about(setting).scope <= scope;
        int32_t value = changes->values[setting];
        layers->run.values[setting] =
            value == WEE_KEEP && stays ? config.chosen.values[setting] : value;
    }
}

/* Puts the changes in force, or returns why not. */
static const char *apply(wee_layers *layers, const wee_settings *changes, bool searches) {
    int32_t named = changes->values[WEE_SET_WIRING];
    bool stays = named == WEE_KEEP || named == config.place.wiring;
    if (searches) {
        lay_changes(layers, changes, stays ? WEE_FOR_WIRING : WEE_FOR_BOARD);
        wee_search(layers, wee_wiring_index(config.default_wiring));
    }
    stays = layers->found.wiring == config.place.wiring;
    lay_changes(layers, changes, stays ? WEE_FOR_PANEL : WEE_FOR_BOARD);
    wee_settings result = wee_overlay(layers, layers->found.wiring);
    if (stays && result.values[WEE_SET_PANEL] != config.place.panel) {
        lay_changes(layers, changes, WEE_FOR_WIRING);
        result = wee_overlay(layers, layers->found.wiring);
    }
    const char *problem = wee_check_together(&result);
    if (!problem) {
        wee_hardware_open(&result);
    }
    return problem;
}

static void keep(const wee_layers *layers) {
    config.found = layers->found;
    config.place = (wee_place){layers->found.wiring, wee_hardware_value(WEE_SET_PANEL)};
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        config.chosen.values[setting] = wee_overlay_chosen(layers, setting, config.place);
    }
}

/* Hides all that is saved, and lets back each value that works with those before it. */
static wee_settings set_aside(wee_layers *layers, const wee_settings *overrides) {
    config.chosen = wee_settings_all(WEE_AUTO);
    lay_changes(layers, overrides, WEE_FOR_PANEL);
    config.chosen = wee_settings_all(WEE_KEEP);
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        int32_t hidden = layers->run.values[setting];
        layers->run.values[setting] = overrides->values[setting];
        wee_settings result = wee_overlay(layers, layers->found.wiring);
        layers->run.values[setting] =
            wee_check_together(&result) ? hidden : layers->run.values[setting];
    }
    return layers->run;
}

const char *wee_config_open(const char *wiring, const char *overrides) {
    config = (struct config){wiring, overrides, wee_settings_all(WEE_KEEP), .place = {-1, -1}};
    wee_settings changes;
    const char *problem = wee_settings_parse(overrides, &changes);
    if (problem || (wiring && wee_wiring_index(wiring) < 0)) {
        return problem ? problem : wee_problem("'%.40s' is not a board", wiring);
    }
    wee_layers layers = {.found.wiring = WEE_WIRING_TFT};
    wee_saved_read(&layers.saved);
    if (wiring) {
        wee_saved_take_flashed_wiring(&layers.saved, wee_wiring_index(wiring));
    }
    problem = apply(&layers, &changes, true);
    if (problem) {
        WEE_WARN("%s; setting aside what is saved and cannot work", problem);
        changes = set_aside(&layers, &changes);
        problem = apply(&layers, &changes, false);
    }
    keep(&layers);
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

bool wee_config_is_chosen(wee_setting setting) {
    return wee_settings_name(&config.chosen, setting);
}

const char *wee_config_change(const wee_settings *changes) {
    wee_layers layers = {.found = config.found};
    wee_place before = config.place;
    wee_saved_read(&layers.saved);
    const char *problem = wee_check_changes(changes);
    problem = problem ? problem : apply(&layers, changes, wee_search_depends_on(changes));
    if (problem) {
        wee_hardware_open(wee_hardware_settings()); /* which the search may have closed */
        return problem;
    }
    keep(&layers);
    config.was_saved = wee_saved_change(&layers.saved, changes, before, config.place);
    return NULL;
}

bool wee_config_was_saved(void) {
    return config.was_saved;
}

const char *wee_config_try(const wee_settings *changes) {
    wee_layers layers = {.found = config.found};
    wee_saved_read(&layers.saved);
    return apply(&layers, changes, false);
}
