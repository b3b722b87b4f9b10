/* Anything typed at the console. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_boot(size, false);
    fuzz_type((const char *)data, size, WEE_TICK_HZ);
    fuzz_require_recovery(size);
    return 0;
}
