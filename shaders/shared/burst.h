// What the CPU asks of the particles: a batch of records in `particle_bursts`.
#ifndef SHARED_BURST_H
#define SHARED_BURST_H

#include "shared/particle.h"

// Flags beside the kind.
#define BURST_EVEN_ANGLES 8u
#define BURST_EXPLOSIVE 16u

RECORD(burst_record) {
    vec4 place;         // xy position; zw scatter
    vec4 speeds;        // xy velocity added; z least and w greatest speed
    vec4 shape;         // x first angle and y spread, in turns; z size
    vec4 colour;        // xyz
    vec4 second_colour; // xyz
    uvec4 counts;       // x particles in earlier records; y in this one; z life; w kind and flags
};

#define BURST_ROWS 6u
#define BURST_ROW_COUNTS 5u

#define BURST_DEFAULT_SIZE 2.0f

// A shot that reaches a wall: both a spark and a preset.
#define WALL_BURST_COUNT 30
#define WALL_BURST_SPEED 9.0f
#define WALL_BURST_LIFE 50
#define WALL_BURST_RED 0.35f
#define WALL_BURST_GREEN 0.7f
#define WALL_BURST_BLUE 1.4f

#endif
