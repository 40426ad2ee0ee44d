#include "sound/output.h"

#include "system/os.h"

#include <SDL.h>

enum {
    PERIOD_FRAMES = 1024
};

static void SDLCALL fill(void *source, Uint8 *bytes, int size) {
    mixer_render(source, (float *)(void *)bytes, size / (int)sizeof(float[2]));
}

// With no changes allowed, SDL converts to whatever the device takes.
static bool open_device(output *o, mixer *source) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Ergosphere");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    const SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = PERIOD_FRAMES,
                                  .callback = fill,
                                  .userdata = source};
    o->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &wanted, NULL, 0);
    if (o->device)
        SDL_PauseAudioDevice(o->device, SDL_FALSE);
    return o->device != 0;
}

bool output_open(output *o, mixer *source) {
    int saved = os_mute_errors(); // ALSA and JACK complain there of every device that they lack
    bool opened = open_device(o, source);
    os_restore_errors(saved);
    if (!opened)
        output_close(o);
    return opened;
}

void output_close(output *o) {
    if (o->device)
        SDL_CloseAudioDevice(o->device);
    SDL_Quit();
    o->device = 0;
}

bool output_is_connected(const output *o) {
    return SDL_GetAudioDeviceStatus(o->device) == SDL_AUDIO_PLAYING;
}
