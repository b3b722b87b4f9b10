/* Level sets: every fault is found and told, and a set with none is played. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "games/arcade/level_file.h"
#include "support/rig.h"

static void check_fault(void *context, bool is_fault, int line, int column, const char *problem) {
    (void)context;
    (void)is_fault;
    fuzz_require(line >= 0 && column >= 0 && strlen(problem) > 0, "a fault has a place and a name");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    wee_level_report told = {.tell = check_fault};
    level_reader reader = {.text = wee_level_text_open(text, size), .report = &told};
    for (arcade_level level; wee_level_read(&reader, &level);) {
    }
    wee_level_report report = {0};
    bool is_playable = wee_arcade.check_levels(text, size, &report);
    fuzz_require(is_playable == (reader.faults == 0), "a set is refused if it has a fault");
    if (is_playable) {
        fuzz_require(report.count == reader.levels, "its levels are counted");
        rig_open(&wee_arcade, (rig_options){.screen = rig_screens[size % RIG_SCREENS],
                                            .level_set = text,
                                            .level_set_size = size,
                                            .first_level = report.count});
        for (int tick = 0; tick < 5 * WEE_TICK_HZ; tick++) {
            rig_autoplay();
        }
        rig_draw();
    }
    return 0;
}
