/* Sound as a WAV file: 16 bits, one channel. */
#ifndef DESKTOP_FILES_WAV_FILE_H
#define DESKTOP_FILES_WAV_FILE_H

#include <stdint.h>
#include <stdio.h>

enum { WEE_SAMPLE_RATE = 44100 };

/* The header says that the sound runs to the end of the file, which suits a pipe. */
void wee_wav_begin(FILE *file);

void wee_wav_add(FILE *file, const int16_t *samples, size_t count);

/* Puts the true length in the header of a regular file. */
void wee_wav_end(FILE *file);

#endif
