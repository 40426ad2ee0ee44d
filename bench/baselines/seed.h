// A copy of the engine's scene at one moment, for a baseline to start from.
#pragma once

#include "baseline/flight.h"
#include "stress/scene.h"

typedef enum {
    BULLETS,
    PARTICLES,
    POPULATIONS,
} population_kind;

// A bullet's appearance is one word, the engine's style and colour bits. A particle's is three, of
// halves: its light and its extent.
typedef struct {
    vec4 *motions;
    uint *appearances;
    uint count;
    uint quad_count; // they are in drawing order, with the points after these
} population;

enum {
    PARTICLE_WORDS = 3,
    REPLACED_EVERY_TICKS = 100, // each tick, this share goes back to its seed
    BASELINE_ROUND_TICKS = 30,  // after which all do, untimed, before the picture has drifted far
};

typedef struct {
    population populations[POPULATIONS];
    flight_constants flight;
    ergo_hole holes[ERGO_MAX_HOLES];
    uint tick;
} seed;

// The scene must have drawn a frame since its last tick, at `scale` pixels to a unit of the field.
ergo_code seed_take(seed *s, const scene *from, float scale, ergo_error *error);
void seed_free(seed *s);

// The first item that this tick replaces, and how many.
uvec2 seed_replaced(const population *p, uint tick);
