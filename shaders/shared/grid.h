// The background grid. A point is a row of floats, row by row across the field: xy how far it is
// from its place, and zw its velocity in pixels a tick. `grid_points` holds the latest tick and
// `grid_before` the one before it.
#ifndef SHARED_GRID_H
#define SHARED_GRID_H

#include "shared/dispatch.h"

// The uniform buffer "grid". A tick is several steps on a fine grid.
RECORD(grid_constants) {
    ivec2 points; // across and down
    ivec2 cells;  // of `grid_shots`
    vec2 spacing;
    float step_ticks; // the length of a step
    float coupling;   // scales the springs, from 0 to 1
    float kept;       // of the velocity, in a step
    int line_stride;  // points from one drawn line to the next
};

#define GRID_MAX_HOLES 16
#define GRID_MAX_RIPPLES 32

// The uniform buffer "grid_forces". Its arrays are fetched as rows.
RECORD(grid_force_constants) {
    vec4 holes[GRID_MAX_HOLES];     // xy position; z pull
    vec4 ripples[GRID_MAX_RIPPLES]; // xy position; z radius; w strength
    uint hole_count, ripple_count;
    uint has_shots;
};

// `grid_shots` has a word for each cell: 0, or the fastest shot in it as bytes of speed, y and x.
// So a point looks at a few cells, however many shots there are.
#define SHOT_REACH 80.0f
#define SHOT_CELL 40.0f
#define SHOT_SPEED_STEPS 16.0f // in a pixel a tick

// The lines that run along one axis, when there are `points` across it.
SHARED int grid_lines(int points, int stride) {
    return (points - 1) / stride + 1;
}

#endif
