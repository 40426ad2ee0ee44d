#include "sound/decoder.h"

#include "errors/passing.h"
#include "sound/sound.h"

#include <SDL_audio.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    PIECE_FRAMES = 1024
};

struct decoder {
    decoder_desc desc;
    SDL_AudioSpec spec;           // of the file
    uint32_t frames, frames_read; // of the file
    int64_t frames_given;
    SDL_AudioStream *converter;
    bool ended;

    Uint8 *wave; // all of it
    SDL_RWops *ogg;
    OggVorbis_File vorbis;
    bool is_vorbis;
};

static int frame_bytes(const decoder *d) {
    return SDL_AUDIO_BITSIZE(d->spec.format) / 8 * d->spec.channels;
}

static ergo_code open_wave(decoder *d, ergo_error *error) {
    Uint32 size = 0;
    SDL_RWops *source = SDL_RWFromConstMem(d->desc.file.bytes, (int)d->desc.file.size);
    if (!SDL_LoadWAV_RW(source, true, &d->spec, &d->wave, &size))
        return fail(error, ERGO_FILE, "it is a damaged WAV file: %s", SDL_GetError());
    d->frames = size / (Uint32)frame_bytes(d);
    return ERGO_OK;
}

static size_t read_ogg(void *into, size_t size, size_t count, void *ogg) {
    return SDL_RWread(ogg, into, size, count);
}

// SDL numbers the places to seek from as stdio does.
static int seek_ogg(void *ogg, ogg_int64_t offset, int from) {
    return SDL_RWseek(ogg, offset, from) < 0 ? -1 : 0;
}

static long tell_ogg(void *ogg) {
    return (long)SDL_RWtell(ogg);
}

static ergo_code open_vorbis(decoder *d, ergo_error *error) {
    d->ogg = SDL_RWFromConstMem(d->desc.file.bytes, (int)d->desc.file.size);
    d->is_vorbis =
        d->ogg && ov_open_callbacks(d->ogg, &d->vorbis, NULL, 0,
                                    (ov_callbacks){read_ogg, seek_ogg, NULL, tell_ogg}) == 0;
    if (!d->is_vorbis)
        return fail(error, ERGO_FILE,
                    "it is a damaged Ogg file, or holds something other than Vorbis");
    if (ov_streams(&d->vorbis) != 1)
        return fail(error, ERGO_FILE, "it is several Ogg files joined together; save it as one");
    const vorbis_info *info = ov_info(&d->vorbis, 0);
    d->spec = (SDL_AudioSpec){.freq = (int)SDL_min(info->rate, INT32_MAX),
                              .format = AUDIO_S16SYS,
                              .channels = (Uint8)info->channels};
    d->frames = (uint32_t)SDL_max(SDL_min(ov_pcm_total(&d->vorbis, 0), UINT32_MAX), 0);
    return ERGO_OK;
}

static bool starts_with(const decoder_desc *desc, const char magic[4]) {
    return desc->file.size >= 4 && memcmp(desc->file.bytes, magic, 4) == 0;
}

static ergo_code open_file(decoder *d, ergo_error *error) {
    if (!starts_with(&d->desc, "RIFF") && !starts_with(&d->desc, "OggS"))
        return fail(error, ERGO_FILE, "it is not a WAV or Ogg Vorbis file");
    TRY(starts_with(&d->desc, "RIFF") ? open_wave(d, error) : open_vorbis(d, error));
    if (d->spec.channels > 2)
        return fail(error, ERGO_FILE, "it has %d channels; use 1 or 2", d->spec.channels);
    if (d->spec.freq < LOWEST_SOUND_FILE_RATE || d->spec.freq > HIGHEST_SOUND_FILE_RATE)
        return fail(error, ERGO_FILE, "it has a rate of %d Hz; use %d to %d", d->spec.freq,
                    LOWEST_SOUND_FILE_RATE, HIGHEST_SOUND_FILE_RATE);
    if (d->frames == 0)
        return fail(error, ERGO_FILE, "it holds no sound");
    if (decoder_seconds(d) > MAX_SOUND_FILE_SECONDS)
        return fail(error, ERGO_FILE, "it is longer than %d minutes", MAX_SOUND_FILE_SECONDS / 60);
    d->converter = SDL_NewAudioStream(d->spec.format, d->spec.channels, d->spec.freq, AUDIO_S16SYS,
                                      (Uint8)d->desc.channels, SOUND_RATE);
    return d->converter ? ERGO_OK
                        : fail(error, ERGO_FILE, "it cannot be played: %s", SDL_GetError());
}

decoder *decoder_open(const decoder_desc *desc, ergo_error *error) {
    decoder *d = allocate(sizeof *d, error);
    if (!d)
        return NULL;
    d->desc = *desc;
    if (open_file(d, error) == ERGO_OK)
        return d;
    decoder_close(d);
    return NULL;
}

void decoder_close(decoder *d) {
    if (!d)
        return;
    SDL_FreeAudioStream(d->converter);
    SDL_FreeWAV(d->wave);
    if (d->is_vorbis)
        ov_clear(&d->vorbis);
    if (d->ogg)
        SDL_RWclose(d->ogg);
    free(d);
}

double decoder_seconds(const decoder *d) {
    return (double)d->frames / d->spec.freq;
}

// A gap in the stream is passed over.
static int read_vorbis(decoder *d, int16_t *samples, int frames) {
    long bytes;
    do
        bytes = ov_read(&d->vorbis, (char *)samples, frames * frame_bytes(d),
                        SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof *samples, true, NULL);
    while (bytes == OV_HOLE);
    return bytes > 0 ? (int)bytes / frame_bytes(d) : 0;
}

// Returns false at the end of the file.
static bool convert_piece(decoder *d) {
    int16_t decoded[2 * PIECE_FRAMES];
    const void *piece = decoded;
    int frames = (int)SDL_min(d->frames - d->frames_read, (uint32_t)PIECE_FRAMES);
    if (d->is_vorbis)
        frames = read_vorbis(d, decoded, frames);
    else
        piece = d->wave + (size_t)d->frames_read * (size_t)frame_bytes(d);
    d->frames_read += (uint32_t)frames;
    return frames > 0 && SDL_AudioStreamPut(d->converter, piece, frames * frame_bytes(d)) == 0;
}

// The converter goes on across the join, so a loop has no seam.
static bool start_again(decoder *d) {
    if (!d->desc.loops || d->frames_read == 0)
        return false;
    d->frames_read = 0;
    return !d->is_vorbis || ov_pcm_seek(&d->vorbis, 0) == 0;
}

// The converter keeps back the end of what it is given, even when flushed, so silence pushes that
// out.
static void finish(decoder *d) {
    Uint8 silence[PIECE_FRAMES * sizeof(float[2])];
    memset(silence, d->spec.silence, sizeof silence);
    SDL_AudioStreamPut(d->converter, silence, PIECE_FRAMES * frame_bytes(d));
    SDL_AudioStreamFlush(d->converter);
    d->ended = true;
}

int decoder_read(decoder *d, int16_t *samples, int frames) {
    int bytes_a_frame = d->desc.channels * (int)sizeof *samples;
    while (!d->ended && SDL_AudioStreamAvailable(d->converter) < frames * bytes_a_frame)
        if (!convert_piece(d) && !start_again(d))
            finish(d);
    int64_t left = (int64_t)d->frames_read * SOUND_RATE / d->spec.freq - d->frames_given;
    if (d->ended && left < frames)
        frames = left > 0 ? (int)left : 0;
    int bytes = SDL_AudioStreamGet(d->converter, samples, frames * bytes_a_frame);
    frames = bytes > 0 ? bytes / bytes_a_frame : 0;
    d->frames_given += frames;
    return frames;
}
