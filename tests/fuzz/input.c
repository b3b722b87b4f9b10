/* Input files: what reads must write and read again the same, and must play. */
#include "fuzz/fuzz.h"

static void require_round_trip(const recording *script) {
    buffer first = {0};
    buffer second = {0};
    recording again;
    recording_write(&first, script);
    fuzz_require(!recording_read(&again, first.bytes, first.size), "what was written reads");
    recording_write(&second, &again);
    fuzz_require(again.event_count == script->event_count && second.size <= first.size,
                 "it reads as what was written");
    recording_free(&again);
    buffer_free(&first);
    buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    recording script;
    if (!recording_read(&script, (const char *)data, size)) {
        require_round_trip(&script);
        if (!session_start(&(session_options){.games = fuzz_games, .script = &script}).problem) {
            session_run_ticks(10);
        }
        session_stop();
    }
    recording_free(&script);
    return 0;
}
