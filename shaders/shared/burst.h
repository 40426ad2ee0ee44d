// What the CPU asks of the particles: a batch of records in `particle_bursts`.
#ifndef SHARED_BURST_H
#define SHARED_BURST_H

#include "shared/particle.h"

// Flags beside the kind.
#define BURST_EVEN_ANGLES 8u
#define BURST_EXPLOSIVE 16u

RECORD(burst_record) {
    vec2 position, scatter;
    vec2 velocity; // added to each
    float min_speed, max_speed;
    float first_turns, spread_turns;
    float size, padding;
    vec4 colour, second_colour;
    uint earlier; // particles in earlier records
    uint count, life;
    uint flags; // and the kind
};

#define BATCH_RECORDS 256u

BUFFER(particle_bursts, burst_record, BATCH_RECORDS, particles, WORK)

RECORD(burst_batch) {
    uint records, particles;
    uint birth; // the clock before their first tick
    uint seed;
};

RECORD(batch_request) {
    uint particles; // that the CPU asks for
    uint in_tick;
};

#define BURST_DEFAULT_SIZE 2.0f

// A shot that reaches a wall: both a spark and a preset.
#define WALL_BURST_COUNT 30
#define WALL_BURST_SPEED 9.0f
#define WALL_BURST_LIFE 50
#define WALL_BURST_RED 0.35f
#define WALL_BURST_GREEN 0.7f
#define WALL_BURST_BLUE 1.4f

#endif
