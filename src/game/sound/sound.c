#include "basics/floats.h"
#include "sound/cues.h"
#include "sound/danger.h"
#include "sound/hums.h"
#include "sound/loopback.h"
#include "sound/output.h"
#include "sound/stream.h"

#include <stdio.h>
#include <stdlib.h>

// Looking for a device can hold up a frame, so each search waits twice as long as the last.
#define FIRST_RETRY_SECONDS 1.0f
#define LONGEST_RETRY_SECONDS 30.0f

static const float music_levels[] = {
    [SOUND_RUNNING] = 1, [SOUND_PAUSED] = 0.4f, [SOUND_SUSPENDED] = 0};

struct sound {
    mixer *mixer;
    output output;
    bool loopback;
    voices voices;
    hums hums;
    stream stream;
    clip workspace;
    sound_bank *bank;

    float effects_gain, music_gain;
    piece music;
    danger danger;
    sound_state state;
    float retry_seconds; // 0 until a device has been lost
    float waited_seconds;
};

static bool is_live(const sound *s) {
    return s && (s->loopback || s->output.device);
}

sound *sound_create_loopback(void) {
    sound *s = calloc(1, sizeof *s);
    if (s)
        s->mixer = mixer_create();
    if (!s || !s->mixer) {
        free(s);
        return NULL;
    }
    s->loopback = true;
    voices_open(&s->voices, s->mixer, &s->workspace);
    hums_open(&s->hums, s->mixer, &s->workspace);
    s->stream.mixer = s->mixer;
    sound_set_volumes(s, (sound_volumes){1, 1, 1});
    return s;
}

sound *sound_create(void) {
    sound *s = sound_create_loopback();
    if (s)
        s->loopback = false;
    if (!s || !output_open(&s->output, s->mixer))
        fputs("ergosphere: no sound device could be opened; playing without sound\n", stderr);
    return s;
}

void sound_destroy(sound *s) {
    if (!s)
        return;
    stream_release(&s->stream);
    output_close(&s->output);
    sound_bank_destroy(s->bank);
    mixer_destroy(s->mixer);
    voices_close(&s->voices);
    hums_close(&s->hums);
    free(s);
}

void sound_render(sound *s, float *samples, int frames) {
    mixer_render(s->mixer, samples, frames);
}

void sound_play(sound *s, const cue *cues, int count, vec field_size) {
    if (is_live(s) && s->state == SOUND_RUNNING)
        cues_play(&s->voices, cues, count, field_size);
}

void sound_hum(sound *s, const hole *holes, int count, vec listener, vec field_size) {
    if (is_live(s) && s->state == SOUND_RUNNING)
        hums_set(&s->hums, holes, count, listener, field_size);
}

void sound_follow(sound *s, const game *g) {
    sound_play(s, g->out.cues, g->out.cue_count, g->field_size);
    sound_hum(s, g->holes, g->hole_count, g->player.position, g->field_size);
    if (is_live(s))
        danger_update(&s->danger, g);
}

void sound_use(sound *s, sound_bank *bank) {
    if (!s) {
        sound_bank_destroy(bank);
        return;
    }
    if (s->stream.piece.file)
        stream_release(&s->stream);
    if (s->music.file)
        s->music = (piece){0};
    voices_use(&s->voices, bank);
    sound_bank_destroy(s->bank);
    s->bank = bank;
    s->danger = (danger){0};
}

void sound_menu(sound *s, menu_sound which) {
    int number = FIRST_MENU_RECIPE + (int)which;
    if (is_live(s) && (unsigned)which < MENU_SOUNDS)
        voices_start(&s->voices, (voice_request){number, number, .gain = 1});
}

void sound_set_music(sound *s, music_track track) {
    sound_set_game_music(s, (named){ERGO_WORD, (int32_t)track - MUSIC_TITLE}, false);
    if (s)
        s->danger = (danger){0};
}

void sound_set_game_music(sound *s, named music, bool for_boss) {
    if (!s)
        return;
    int file = sound_bank_find(s->bank, music);
    s->music = (piece){.file = file < 0 ? NULL : &s->bank->files[file]};
    if (music.kind == ERGO_WORD && (unsigned)music.index < MUSIC_TRACKS - MUSIC_TITLE) {
        s->music.track = (music_track)(MUSIC_TITLE + music.index);
        s->music.for_boss = for_boss && !songs[s->music.track].fierce;
    }
}

static float gain_of(float slider) {
    slider = glm_clamp_zo(slider);
    return slider * slider;
}

void sound_set_volumes(sound *s, sound_volumes volumes) {
    if (!s)
        return;
    s->effects_gain = gain_of(volumes.master) * gain_of(volumes.effects);
    s->music_gain = gain_of(volumes.master) * gain_of(volumes.music);
    s->voices.volume = s->effects_gain;
}

void sound_set_state(sound *s, sound_state state) {
    if (!s || (unsigned)state >= LENGTH_OF(music_levels))
        return;
    s->state = state;
    if (is_live(s) && state != SOUND_RUNNING) {
        voices_hush(&s->voices);
        hums_set(&s->hums, NULL, 0, (vec){0}, (vec){0});
    }
}

// A lost device never comes back, but the system may have another, or the same one anew.
static void watch_device(sound *s, float elapsed_seconds) {
    if (is_live(s)) {
        if (s->loopback || output_is_connected(&s->output))
            return;
        if (s->retry_seconds == 0)
            fputs("ergosphere: the sound device was lost; playing on, and looking for another\n",
                  stderr);
        stream_release(&s->stream); // closing takes SDL's tables for resampling with it
        output_close(&s->output);
        voices_hush(&s->voices);
    } else {
        s->waited_seconds += elapsed_seconds;
        if (s->retry_seconds == 0 || s->waited_seconds < s->retry_seconds ||
            output_open(&s->output, s->mixer))
            return;
    }
    s->waited_seconds = 0;
    s->retry_seconds = glm_clamp(2 * s->retry_seconds, FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS);
}

void sound_update(sound *s, double elapsed_seconds) {
    if (!s)
        return;
    float elapsed = glm_clamp((float)elapsed_seconds, 0, LONGEST_RETRY_SECONDS);
    watch_device(s, elapsed);
    if (!is_live(s))
        return;
    voices_update(&s->voices, s->effects_gain, elapsed);
    hums_update(&s->hums, s->effects_gain, elapsed);
    stream_update(&s->stream, s->music, s->music_gain * music_levels[s->state], s->danger.level,
                  elapsed);
}
