#include "desktop/files/glass.h"

#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/files/png_file.h"
#include "weecade.h"

const char *wee_module_name_at(int index) {
    return sim_module_at(index) ? sim_module_at(index)->name : NULL;
}

static const char *rotation_name_at(int index) {
    return (const char *[]){"0", "90", "180", "270", NULL}[index];
}

bool wee_option_rotation(const char *text, int *degrees) {
    *degrees = 90 * wee_option_choice("rotation", text, rotation_name_at);
    return *degrees >= 0;
}

wee_picture wee_glass_picture(void) {
    static uint32_t pixels[SIM_GLASS_PIXELS_MAX];
    sim_glass glass = sim_get_glass();
    sim_glass_read(pixels);
    return (wee_picture){glass.width, glass.height, pixels};
}

wee_area wee_changed_area(wee_picture picture, const uint32_t *before, int top, int rows) {
    int left = picture.width, right = 0, first = top + rows, last = top;
    for (int y = top; y < top + rows; y++) {
        const uint32_t *now = picture.pixels + y * picture.width, *old = before + y * picture.width;
        if (memcmp(now, old, picture.width * sizeof *now) == 0) {
            continue;
        }
        first = wee_min(first, y);
        last = y;
        int from = 0, to = picture.width;
        while (from < left && now[from] == old[from]) {
            from++;
        }
        while (to > right && now[to - 1] == old[to - 1]) {
            to--;
        }
        left = from;
        right = to;
    }
    return right ? (wee_area){left, first, right - left, last + 1 - first} : (wee_area){0};
}

void wee_report_violation(void *context, sim_violation kind, const char *text) {
    (void)context;
    (void)kind;
    wee_warn("violation: %s", text);
}

void wee_report_further_violations(void) {
    for (sim_violation kind = 0; kind < SIM_VIOLATION_KINDS; kind++) {
        if (sim_violations_of(kind) > SIM_REPORTS_PER_KIND) {
            wee_warn("violation: %s: %lu in all", sim_violation_name(kind),
                     (unsigned long)sim_violations_of(kind));
        }
    }
}
