#include "sound/output.h"

#include "host/os.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <stdlib.h>
#include <string.h>

// Just beyond a front speaker. In stereo the other side is then about 15 dB down, not silent.
#define WIDEST_RADIANS 0.61f

static bool open_device(output *o, bool loopback) {
    // clang-format off
    const ALCint speakers[] = {
        ALC_FREQUENCY, SOUND_RATE,
        ALC_HRTF_SOFT, ALC_FALSE, // it would colour the music, and add gain
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    // With no limiter, so that what is rendered shows our own headroom.
    const ALCint memory[] = {
        ALC_FREQUENCY, SOUND_RATE,
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, 0};
    // clang-format on
    o->device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    if (o->device)
        o->context = alcCreateContext(o->device, loopback ? memory : speakers);
    if (o->context && alcMakeContextCurrent(o->context)) {
        alDistanceModel(AL_NONE);
        return true;
    }
    output_close(o);
    return false;
}

bool output_open(output *o, bool loopback) {
    // OpenAL obeys its log level, but ALSA and JACK write to standard error whatever it is.
    os_default_variable("ALSOFT_LOGLEVEL", "0");
    const char *level = getenv("ALSOFT_LOGLEVEL");
    int saved = level && strcmp(level, "0") != 0 ? -1 : os_mute_errors();
    bool opened = open_device(o, loopback);
    os_restore_errors(saved);
    return opened;
}

void output_close(output *o) {
    if (o->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(o->context);
    }
    if (o->device)
        alcCloseDevice(o->device);
    *o = (output){0};
}

bool output_is_connected(const output *o) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(o->device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void output_render(const output *o, float *samples, int frames) {
    alcRenderSamplesSOFT(o->device, samples, frames);
}

float pan_of(vec position, vec field_size) {
    float pan = 2 * position.x / field_size.x - 1;
    return isfinite(pan) ? clamped(pan, -1, 1) : 0;
}

// The listener is at the origin and faces along -z.
void source_pan(ALuint source, float pan) {
    float radians = pan * WIDEST_RADIANS;
    alSource3f(source, AL_POSITION, sinf(radians), 0, -cosf(radians));
}

ALint source_value(ALuint source, ALenum name) {
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}
