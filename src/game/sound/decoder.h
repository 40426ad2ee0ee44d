// Reads a WAV or Ogg Vorbis file from memory, at SOUND_RATE. It needs no sound device.
#pragma once

#include "files/file.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_SOUND_FILE_SECONDS = 20 * 60,
    LOWEST_SOUND_FILE_RATE = 8000,
    HIGHEST_SOUND_FILE_RATE = 192000,
};

typedef struct {
    file_contents file; // under 2 GiB; it must outlast the decoder
    int channels;       // wanted: 1 or 2
    bool loops;
} decoder_desc;

typedef struct decoder decoder;

// An error's message is only its cause.
decoder *decoder_open(const decoder_desc *desc, ergo_error *error);
void decoder_close(decoder *d);

// As the file states it.
double decoder_seconds(const decoder *d);

// Returns how many frames it wrote: fewer only at the end.
int decoder_read(decoder *d, int16_t *samples, int frames);
