/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "host/session.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

extern const wee_game *const fuzz_games[];

/* Stops the run, so that libFuzzer keeps the input. */
void fuzz_require(bool holds, const char *promise);

/* Boots one of the boards, chosen by `choice`, and tells its firmware nothing. */
void fuzz_boot(size_t choice, bool keep_flash);

/* Types at the console, and runs until all is answered or `most_ticks` have passed. */
void fuzz_type(const char *text, size_t size, int most_ticks);

/* Boots again on the flash as it is now, and checks that its owner can get a right picture back. */
void fuzz_require_recovery(size_t choice);

#endif
