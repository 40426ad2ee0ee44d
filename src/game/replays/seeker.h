// Goes to any tick of a simulation that only runs forward. The simulation is deterministic, so
// going back is restoring a keyframe and playing the same ticks again. A keyframe is a snapshot of
// the world and a copy of whatever its owner keeps beside it. The seeker holds a bounded number,
// close together near the present, so that short seeks are the quickest. Its owner keeps the clock,
// and knows how to start and to play a tick.
#pragma once

#include <ergo/ergo.h>

enum {
    SEEKER_KEYFRAMES = 24 // the most that any keeps
};

typedef struct {
    ergo_world *world;
    void *owner;
    const int *tick;    // the owner's clock
    size_t state_bytes; // of the owner's part of a keyframe

    // Takes up `state` as that of `tick`, or with NULL goes to the start.
    ergo_code (*go_to)(void *owner, int tick, const void *state);
    ergo_code (*step)(void *owner);

    int spacing_ticks;  // keyframes are taken at its multiples
    int most_keyframes; // from 2 to SEEKER_KEYFRAMES
    int most_weight;    // of all of them together; 0 for no limit
    int even_ticks;     // further than this from the present, they thin out no more; 0 for never
} seeker_desc;

typedef struct {
    int tick, weight;
    ergo_snapshot *snapshot;
    void *state;
} keyframe;

// It is ready once `desc` is set and the rest is zero.
typedef struct {
    seeker_desc desc;
    keyframe keyframes[SEEKER_KEYFRAMES + 1]; // in order of tick
    int count;
} seeker;

// Call it once for each tick: it takes a keyframe if one is due. `end_tick` is the furthest that a
// seek could ask for. Without the memory for a keyframe, seeking is only slower.
void seeker_note(seeker *s, const void *state, int weight, int end_tick);

// Goes to the latest known state that is at least `lead_ticks` before `goal`, which may be the
// present one, and then plays at most one tick toward it. Call it until the clock is at the goal.
// Particles and ripples do not survive a jump. A failure leaves its message with the world.
ergo_code seeker_approach(seeker *s, int goal, int lead_ticks);

void seeker_forget_before(seeker *s, int tick);
void seeker_forget_after(seeker *s, int tick);

// Frees all that it holds. It can then be used again.
static inline void seeker_clear(seeker *s) {
    seeker_forget_after(s, -1);
}
