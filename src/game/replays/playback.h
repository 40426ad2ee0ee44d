// Plays a replay on a match of its own, with pause, speed and seeking. It is compared with the
// recording as it goes. One that differs plays on, and says where it first did.
#pragma once

#include "replays/playable.h"
#include "replays/seeker.h"

enum {
    KEYFRAME_TICKS = 5 * ERGO_TICKS_PER_SECOND
};

typedef struct {
    replay_source source;
    ergo_gl_loader gl_loader;
    match_options options;
    bool no_keyframes;               // saves their memory; seeking back then plays from the start
    bool stops_at_fault;             // it ends at the first difference
    ergo_shader_cache *shader_cache; // optional
} playback_desc;

typedef struct {
    // The caller may set these two.
    bool paused;
    float speed; // ticks for each playback_advance: 1 is the game's own

    match *match;         // to draw, and for its sound cues
    int tick, length;     // played so far, and in all
    int goal;             // of the seek in progress; otherwise the same as `tick`
    ergo_error fault;     // how it differs from the recording, unless its code is ERGO_OK
    int first_difference; // the tick that `fault` is about, or 0

    playback_desc desc;
    playable playable;
    float owed_ticks;
    seeker seeker;
} playback;

// Returns NULL if the replay cannot be played, and says why.
playback *playback_create(const playback_desc *desc, ergo_error *error);
void playback_destroy(playback *p);

// Plays one tick, unless it has ended. This and the next fail only if the engine does; a
// difference from the recording sets `fault`.
ergo_code playback_step(playback *p, ergo_error *error);

// Call it 60 times a second. It plays what the speed asks for, or works at a seek for a moment.
ergo_code playback_advance(playback *p, ergo_error *error);

// Sets the goal, within the replay. It also works while paused.
void playback_seek(playback *p, int tick);

// It has been played to its end, and has given all the proof that its replay can.
bool playback_verified(const playback *p);

// The lag to draw with, given the loop's, so that slow motion is smooth.
float playback_lag(const playback *p, float lag);

static inline bool playback_seeking(const playback *p) {
    return p->goal != p->tick;
}

static inline bool playback_ended(const playback *p) {
    return p->tick >= p->length;
}
