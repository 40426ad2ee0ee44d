// The background grid: point masses joined by springs, row by row across the field.
#ifndef SHARED_GRID_H
#define SHARED_GRID_H

#include "shared/dispatch.h"

RECORD(grid_point) {
    vec2 offset;   // from its place at rest
    vec2 velocity; // in pixels a tick
};

BUFFER(grid_points, grid_point, 1, grid_point, WORK) // after the latest tick
BUFFER(grid_before, grid_point, 1, grid_point, WORK) // and after the one before it
BUFFER(grid_spare, grid_point, 1, grid_point, WORK)  // between the steps of a tick
SOCKET(grid_source, grid_point)                      // what a step starts from

// A tick is several steps on a fine grid.
RECORD(grid_constants) {
    ivec2 points; // across and down
    ivec2 cells;  // of `grid_shots`
    vec2 spacing;
    float step_ticks; // the length of a step
    float coupling;   // scales the springs, from 0 to 1
    float kept;       // of the velocity, in a step
    int line_stride;  // points from one drawn line to the next
    ivec2 first_line; // counted from the origin: it follows a field that scrolls by whole lines
};

RECORD(grid_paint) {
    float resting_light;
};

RECORD(grid_shift) {
    ivec2 points;
};

// Several steps in one pass are taken in squares of so many points a side.
#define GRID_PATCH 32
#define GRID_PATCH_STEPS 7 // at most, or too little of each square would be left

RECORD(grid_stepping) {
    int steps;
    uint pushes; // first
};

BUFFER(grid, grid_constants, ONE, grid, WORK)

#define GRID_MAX_HOLES 16
#define GRID_MAX_RIPPLES 32

// Pushes the points within its reach outward, or pulls them if its strength is negative.
RECORD(grid_swell) {
    vec2 centre;
    float reach, strength;
};

RECORD(grid_force_list) {
    grid_swell holes[GRID_MAX_HOLES];
    grid_swell ripples[GRID_MAX_RIPPLES];
    uint hole_count, ripple_count;
    uint has_shots;
    uint padding;
};

BUFFER(grid_forces, grid_force_list, ONE, grid, WORK)

// `grid_shots` has a word for each cell: 0, or the fastest shot in it as bytes of speed, y and x.
// So a point looks at a few cells, however many shots there are.
BUFFER(grid_shots, uint, 1, grid_cell, WORK)

RECORD(shot_search) {
    uint tick;
};

#define SHOT_REACH 80.0f
#define SHOT_CELL 40.0f
#define SHOT_SPEED_STEPS 16.0f // in a pixel a tick

// The lines that run along one axis, when there are `points` across it.
SHARED int grid_lines(int points, int stride) {
    return (points - 1) / stride + 1;
}

#endif
