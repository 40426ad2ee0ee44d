// Walls are a map of solid tiles, and shapes that may move. The CPU owns both and uploads what has
// changed, so none of these buffers is state. None exists until a world has its first wall.
//
// A wall's number is its place among the shapes, oldest first, or WALL_FIRST_TILE plus its tile's
// place in the map, row by row.
#ifndef SHARED_WALL_H
#define SHARED_WALL_H

#include "shared/counters.h"

#define WALL_FIRST_TILE 1024u

// A tile's window has a bit for each solid tile in the square that starts at it, row by row. So one
// fetch tells whether a box of a few tiles is clear.
#define WINDOW_SIDE 5
#define WINDOW_COLUMN 0x108421u // the first
#define WINDOW_ROW 0x1Fu

BUFFER(tile_windows, uint, 1, tile, WORK)

// Every shape is a box with rounded corners in a frame of its own: a circle has no half size, and a
// segment no height. In a tick that frame goes from one pose to another.
RECORD(wall_pose) {
    ivec2 centre;
    ivec2 axis; // a unit vector
};

// A long slanted shape is listed several times, each with the bounds of a part of it.
RECORD(wall_piece) {
    ivec4 bounds; // of everywhere that it has been in the tick
    wall_pose from, to;
    ivec2 half_size;
    int radius;
    uint wall;
};

// The pieces lie in groups of neighbours, each with a bit in `wall_table`. That has a row for each
// cell along x, and then along y.
#define WALL_GROUPS 128u
#define WALL_TABLE_CELLS 256

RECORD(wall_table_row) {
    uvec4 started; // in or before the cell
    uvec4 unended; // they end in or after it
};

RECORD(wall_constants) {
    ivec2 corner;      // of the map
    ivec2 tiles;       // columns and rows, or zero
    int tile_size;     // never zero
    float tile_scale;  // one over that
    ivec2 table_start; // in cells
    int table_shift;
    uint group_size;
    uint piece_count;
    int widest_body; // a half size, so that the loop over a body's tiles is short
};

BUFFER(walls, wall_constants, ONE, wall_set, WORK)
BUFFER(wall_pieces, wall_piece, WALL_FIRST_TILE, wall_set, WORK)
BUFFER(wall_table, wall_table_row, 2 * WALL_TABLE_CELLS, wall_set, WORK)

#define TOUCH_BOUNCES 0x80000000u
#define TOUCH_TIME_MASK 0x1FFFFu

// A bullet's meeting with a wall in this tick.
RECORD(wall_touch) {
    uint wall;
    uint time;          // from 0 to SWEEP_END, and TOUCH_BOUNCES
    uint normal;        // an angle, out of the wall
    int push;           // how far the wall moves along that in the tick
    bullet_motion path; // where it met it, and its whole move
};

RECORD(wall_counts) {
    dispatch_size touchers; // bullets
    dispatch_size listed;   // enough for the list of hits and for the struck walls
    uint hits;              // of those, the ones that no target took first
    uint struck;            // walls
    uint run;               // tells a report from an old one: a tick without hits writes none
    uint casts;             // bullets
};

#define WALL_DAMAGE_OVERFLOWS 0x80000000u

RECORD(wall_sum) {
    uint hits;   // with WALL_DAMAGE_OVERFLOWS
    uint excess; // of their damage over one each
};

RECORD(wall_hit_record) {
    wall_touch touch;
    uvec2 bullet_id;
    uint flags, tag_and_damage;
};

RECORD(wall_total_record) {
    uint wall, unused;
    wall_sum sum;
};

RECORD(wall_meeting_run) {
    uint resumes; // it is the tick's first
    uint acts;    // it is the last
    uint packs;   // its touches, since no laser's will come between them
    uint removes; // the bullets that only end
};

// A touch lies at its bullet's slot, or if they are packed at its place among those that were cast.
// `touchers` lists those places. That and `struck_walls` are in the order of atomics. Whatever is
// made of them is sorted.
BUFFER(wall_counters, wall_counts, ONE, wall_set, WORK)
BUFFER(wall_touches, wall_touch, 1, wall_slot, WORK)
BUFFER(touching_slots, uint, 1, wall_slot, WORK)
BUFFER(touchers, uint, 1, wall_slot, WORK)
BUFFER(wall_sums, wall_sum, 1, wall, WORK) // zeros between ticks
BUFFER(struck_walls, uint, 1, struck_wall, WORK)
BUFFER(reported_wall_counts, wall_counts, ONE, wall_set, MAPPED)
BUFFER(reported_wall_hits, wall_hit_record, 1, wall_hit, MAPPED)
BUFFER(reported_wall_totals, wall_total_record, 1, struck_wall, MAPPED)

#endif
