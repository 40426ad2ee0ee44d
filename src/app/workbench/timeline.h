// Plays one looping pattern, and can go to any recent tick of it. It records where the emitter and
// the target were in each tick and which parameter was set, which is all that a seeker needs to
// play those ticks again.
#pragma once

#include "replays/seeker.h"
#include "workbench/tuning.h"

enum {
    TIMELINE_TICKS = 10 * 60 * ERGO_TICKS_PER_SECOND, // how far back it remembers
};

typedef struct {
    ergo_vec2 emitter, target;
} places;

typedef struct {
    int64_t hits, grazes;
} contacts;

typedef struct {
    places places;
    int bullets;
    bool round_follows; // the pattern starts again in the next tick
    int8_t tuned;       // one more than the parameter that was set before this tick, or 0
    double value;       // that it was set to
} moment;

typedef struct {
    ergo_world *world;
    ergo_pattern pattern; // with none, the field stays empty
    double rank;
    ergo_emitter emitter;
    bool intangible; // the target is only aimed at

    parameter_list parameters; // with their defaults
    tuning first_tuning;       // at `origin`
    tuning tuning;             // as of `tick`
    tuning wanted;             // what the next ticks will set

    int tick;
    int origin;         // the tick at which this version of the pattern was started
    int latest;         // the last tick that is recorded; past it, `places` stay as they are
    int forgotten;      // the moments before this tick have been written over
    places places;      // as of `tick`, or wherever they have been put since
    contacts contacts;  // up to `tick`
    ergo_totals totals; // of the last tick played
    int most_bullets;

    seeker seeker;
    moment moments[TIMELINE_TICKS];
} timeline;

// Makes the world. Returns NULL on failure.
timeline *timeline_create(ergo_gl_loader loader, ergo_shader_cache *shader_cache,
                          ergo_vec2 field_size, places start, ergo_error *error);
void timeline_destroy(timeline *t);

// The calls that return a code leave their message with the world.

// Goes to tick 0 of this pattern, which it then owns, and unloads any other. Parameters keep the
// values that they have now, from the start.
ergo_code timeline_begin(timeline *t, ergo_pattern pattern, double rank);

// The same, but the pattern starts at tick `origin`, and the recorded moves are kept for playing
// again. In ticks that are forgotten, the oldest places that it remembers stand in.
ergo_code timeline_redo(timeline *t, ergo_pattern pattern, double rank, int origin);

// An origin from which `goal` is soon reached. If it can be, it is the present one, or else the
// start of a round, so that the goal is still the same moment of the pattern.
int timeline_quick_origin(const timeline *t, int goal);

// Moving either of them forgets what was recorded after this tick.
void timeline_place(timeline *t, places wanted);

// A pattern can move its emitter away from its place.
ergo_vec2 timeline_emitter_body(const timeline *t);

// Sets a parameter from the next tick on, and likewise forgets.
void timeline_tune(timeline *t, int parameter, double value);

// Gives the parameters their defaults at the next begin or redo.
void timeline_untune(timeline *t);

// A parameter's present value, or the one that it is about to get.
ergo_code timeline_parameter(const timeline *t, int parameter, double *value);

ergo_code timeline_advance(timeline *t);

// Goes back, if `goal` lies behind, and then plays at most one tick toward it. The goal must not
// be before the earliest tick.
ergo_code timeline_approach(timeline *t, int goal);

// The first tick that it can still go to.
int timeline_earliest(const timeline *t);

// From the earliest tick to the latest.
const moment *timeline_moment(const timeline *t, int tick);
