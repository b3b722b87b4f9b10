#include "desktop/files/glass.h"

#include "desktop/base/messages.h"
#include "desktop/base/options.h"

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
