#include "config.h"

#include "../../display/panels.h"
#include "../../runtime/records.h"
#include "hardware.h"

/* Two records, so that damage to one leaves the other. */
static const struct group {
    const char *key;
    wee_setting first, end;
} groups[] = {
    {"settings", WEE_SET_SOUND, WEE_SET_WIRING},
    {"hardware", WEE_SET_WIRING, WEE_SETTINGS},
};
enum { GROUPS = sizeof groups / sizeof *groups };

static const char *override_text;
/* What boot sets aside is also undone in `saved`, so that it cannot take a later change with it.
 * The store keeps it until there is such a change. */
static wee_settings saved, current;
static bool change_was_saved;

static void load_saved(void) {
    saved = wee_settings_all(WEE_AUTO);
    for (const struct group *group = groups; group < groups + GROUPS; group++) {
        wee_record_load(group->key, &saved.values[group->first], (int)(group->end - group->first));
    }
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        if (!wee_setting_allows(setting, saved.values[setting])) {
            WEE_LOG("the saved %s is out of range; using its default", wee_setting_name(setting));
            saved.values[setting] = WEE_AUTO;
        }
    }
}

/* Naming the wiring or panel that would have been found anyway must not undo what was saved. */
static void fill_if_auto(wee_setting setting, const wee_settings *overrides) {
    if (current.values[setting] == WEE_AUTO && overrides->values[setting] != WEE_KEEP) {
        current.values[setting] = overrides->values[setting];
    }
}

/* A board that was rewired from a TFT to an OLED, or back, has a saved panel that is not there. */
static void set_aside_absent_panel(void) {
    const wee_panel *panel = wee_panel_at((int)current.values[WEE_SET_PANEL]);
    wee_bus_kind bus = panel ? wee_hardware_detect(&current) : WEE_BUS_NONE;
    if (bus != WEE_BUS_NONE && bus != panel->bus) {
        WEE_LOG("the saved panel %s is not on these wires; using the default", panel->name);
        wee_settings_undo(&saved, WEE_SET_PANEL, WEE_SET_ADDRESS);
        wee_settings_undo(&current, WEE_SET_PANEL, WEE_SET_ADDRESS);
    }
}

static const char *open_with(const wee_settings *overrides) {
    current = saved;
    fill_if_auto(WEE_SET_WIRING, overrides);
    fill_if_auto(WEE_SET_PANEL, overrides);
    wee_settings_merge(&current, overrides);
    if (overrides->values[WEE_SET_PANEL] == WEE_KEEP) {
        set_aside_absent_panel();
    }
    return wee_hardware_apply(&current);
}

const char *wee_config_open(const char *overrides) {
    override_text = overrides;
    wee_settings changes;
    const char *problem = wee_settings_parse(overrides ? overrides : "", &changes);
    if (problem) {
        return problem;
    }
    load_saved();
    problem = open_with(&changes);
    if (problem) {
        WEE_LOG("%s; trying without the saved hardware settings", problem);
        wee_settings_undo(&saved, WEE_SET_WIRING, WEE_SETTINGS);
        problem = open_with(&changes);
    }
    return problem;
}

void wee_config_reload(void) {
    wee_config_open(override_text);
}

const wee_settings *wee_config_get(void) {
    return &current;
}

static bool touches(const wee_settings *changes, const struct group *group) {
    for (wee_setting setting = group->first; setting < group->end; setting++) {
        if (changes->values[setting] != WEE_KEEP) {
            return true;
        }
    }
    return false;
}

const char *wee_config_change(const wee_settings *changes) {
    wee_settings next = current;
    wee_settings_merge(&next, changes);
    const char *problem = wee_hardware_apply(&next);
    if (problem) {
        return problem;
    }
    current = next;
    wee_settings_merge(&saved, changes);
    change_was_saved = true;
    for (const struct group *group = groups; group < groups + GROUPS; group++) {
        if (touches(changes, group)) {
            change_was_saved &= wee_record_save(group->key, &saved.values[group->first],
                                                (int)(group->end - group->first));
        }
    }
    return NULL;
}

bool wee_config_was_saved(void) {
    return change_was_saved;
}

void wee_config_set(wee_setting setting, int32_t value) {
    wee_settings changes = wee_settings_all(WEE_KEEP);
    changes.values[setting] = value;
    wee_config_change(&changes);
}
