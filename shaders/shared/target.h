// Everything that bullets are tested against is a record in `targets`.
#ifndef SHARED_TARGET_H
#define SHARED_TARGET_H

#include "shared/bullet.h"
#include "shared/sweep.h"

#define TARGET_PLAYERS 0u
#define TARGET_GRAZES 4u // a circle round each player; their totals are of pickups
#define TARGET_HOLES 8u
#define TARGET_REGIONS 24u // in the order they act
#define TARGET_SENSORS 56u
#define TARGET_ENEMIES 120u
#define MOST_ENEMIES 8192u

// A pile's groups have totals and records too.
#define TOTALS_CAPACITY (TARGET_ENEMIES + 2u * MOST_ENEMIES)
#define TARGET_CAPACITY (TOTALS_CAPACITY + MOST_ENEMIES)
#define TREE_NODES (2u * MOST_ENEMIES)

// A box with rounded corners.
RECORD(target_size) {
    ivec2 half_size;
    int radius;
    uint is_void; // a player or an enemy has only just appeared, so nothing was inside it
};

RECORD(target_record) {
    ivec2 to, from;
    ivec2 half_size;
    int radius;
    uint id;             // breaks ties between contacts
    target_size earlier; // a tick ago
};

// Zero accepts any.
RECORD(region_filter) {
    uint kind; // the REGION_ bits
    uint tag, style;
    int least_move;
};

RECORD(sensor_filter) {
    int lookahead_ticks;
    uint side; // the BULLET_FRIENDLY bit that it counts
};

BUFFER(targets, target_record, TARGET_CAPACITY, simulation, WORK)
BUFFER(target_teams, uint, TOTALS_CAPACITY, simulation, WORK) // while a bullet has teams
BUFFER(region_filters, region_filter, TARGET_SENSORS - TARGET_REGIONS, simulation, WORK)
BUFFER(sensor_filters, sensor_filter, TARGET_ENEMIES - TARGET_SENSORS, simulation, WORK)

#define REGION_DESTROY 0u
#define REGION_SLOW 1u
#define REGION_REFLECT 2u
#define REGION_SCORE 3u
#define REGION_EFFECT_MASK 7u
#define REGION_SWITCHES 8u
#define REGION_SLOT_SHIFT 4
#define SLOW_TICKS 120u

// The sum of a shape and a target.
SHARED sweep_shape target_sum(sweep_shape shape, ivec2 half_size, int radius) {
    sweep_shape sum = {ivec2(int_min(shape.half_size.x + half_size.x, SWEEP_LIMIT),
                             int_min(shape.half_size.y + half_size.y, SWEEP_LIMIT)),
                       shape.axis, shape.half_length, int_min(shape.radius + radius, SWEEP_LIMIT)};
    return sum;
}

// The box round two boxes.
SHARED ivec4 box_joined(ivec4 a, ivec4 b) {
    return ivec4(int_min(a.x, b.x), int_min(a.y, b.y), int_max(a.z, b.z), int_max(a.w, b.w));
}

// The box round everywhere that it has been in the tick, widened by `reach`: xy low and zw high.
SHARED ivec4 target_bounds(target_record target, int reach) {
    int x = target.half_size.x + target.radius + reach;
    int y = target.half_size.y + target.radius + reach;
    return ivec4(int_min(target.from.x, target.to.x) - x, int_min(target.from.y, target.to.y) - y,
                 int_max(target.from.x, target.to.x) + x, int_max(target.from.y, target.to.y) + y);
}

// The unit vector out of a box or a circle toward a point at `offset` from its centre.
SHARED ivec2 target_normal(ivec2 half_size, ivec2 offset) {
    ivec2 beyond = sweep_beyond_box(half_size, offset);
    bool nearer_a_side = half_size.x - to_int(int_magnitude(offset.x)) <=
                         half_size.y - to_int(int_magnitude(offset.y));
    ivec2 way_out =
        nearer_a_side ? ivec2(offset.x < 0 ? -1 : 1, 0) : ivec2(0, offset.y < 0 ? -1 : 1);
    return vector_unit((beyond.x | beyond.y) != 0 ? beyond : way_out);
}

// `candidates` holds the targets of hostile bullets, then where each cell of the enemies' grid
// starts, row by row, and then the cells' entries. An entry is a target and these:
#define CANDIDATE_TARGET_MASK 0xFFFFu
#define CANDIDATE_FIRST_COLUMN 0x10000u // of the cells that the target touches
#define CANDIDATE_FIRST_ROW 0x20000u
#define CANDIDATE_COLUMN_SHIFT 18
#define CANDIDATE_CELLS TARGET_REGIONS

// The rows of a walk and its entries are each a turn of one loop, which llvmpipe rations.
#define GRID_MAX_SIDE 256
#define GRID_MAX_CELLS 32768
#define GRID_MAX_ENTRIES 49152
#define CANDIDATE_WORDS (CANDIDATE_CELLS + GRID_MAX_CELLS + 1 + GRID_MAX_ENTRIES)

BUFFER(candidates, uint, CANDIDATE_WORDS, simulation, WORK)

// `outlines` has a row for each cell, with the bounds of four of the enemies in the square of 2 x 2
// cells that starts there. The fourth grows to hold any more. So most shots learn from one fetch
// whether an enemy is near. An outline is the bytes of an outline_box, with those of its low corner
// inverted, so that zero is no enemy.
#define OUTLINE_CELL_BITS 7

BUFFER(outlines, uvec4, GRID_MAX_CELLS, simulation, WORK)

SHARED int outline_edge(int coordinate, int cell, int shift) {
    return int_clamp((coordinate >> (shift - OUTLINE_CELL_BITS)) - cell * (1 << OUTLINE_CELL_BITS),
                     0, 255);
}

SHARED ivec4 outline_box(ivec4 box, ivec2 cell, int shift) {
    return ivec4(outline_edge(box.x, cell.x, shift), outline_edge(box.y, cell.y, shift),
                 outline_edge(box.z, cell.x, shift), outline_edge(box.w, cell.y, shift));
}

SHARED int grid_cell(int coordinate, int origin, int shift, int cells) {
    return int_clamp((coordinate >> shift) - origin, 0, cells - 1);
}

// `areas` finds the regions, sensors or holes near a box. For each axis and cell it has two sets of
// bits. Regions
// have their slot's bit in the first word and their turn's bit in the second.
#define AREA_CELLS 256
#define AREA_REGIONS 0
#define AREA_SENSORS (2 * AREA_CELLS)
#define AREA_HOLES (4 * AREA_CELLS) // as far as they repel shots
#define AREA_ROWS (6 * AREA_CELLS)
#define REPEL_REACH (250 * PIXEL)

RECORD(area_cell) {
    uvec2 started; // in or before the cell
    uvec2 unended; // they end in or after it
};

BUFFER(areas, area_cell, AREA_ROWS, simulation, WORK)

// A binary tree of the N enemies finds the nearest one, and stands in for the grid when they pile
// up. Node 1 is the root, node n has the children 2n and 2n + 1, and the leaves are those from N
// on. A row of `tree_boxes` is the box round a node's positions. A word of `tree_nodes` is a leaf's
// target, or how many enemies a group holds and these:
#define NODE_COUNT_MASK 0xFFFFu
#define NODE_SECOND_HAS_LEAST_ID 0x10000u
#define NODE_SPLITS_Y 0x20000u  // rather than x; the first child is on the low side
#define NODE_UNBOUNDED 0x40000u // too large or too fast for its records to tell anything

BUFFER(tree_boxes, ivec4, TREE_NODES, simulation, WORK)
BUFFER(tree_nodes, uint, TREE_NODES, simulation, WORK)

// While many shots home, each cell of a grid over the field lists the positions of the enemies that
// can be nearest to a point in it, with repeats to fill it up. It lies in `scratch`.
#define CELL_QUARRIES 4u
#define TOO_MANY 0x7FFFFFFF // in place of the first

RECORD(cell_quarries) {
    ivec4 first, second; // two in each
};

// In a pile, each group has two more records after the enemies'. Whatever touches a member touches
// the outer one no later, and its id is their least. Whatever touches the inner one touches them
// all no later; its radii may be negative. The totals of the outer one are added to every member's.
SHARED uint outer_record(uint enemies, uint node) {
    return TARGET_ENEMIES + enemies + node;
}

SHARED uint inner_record(uint enemies, uint node) {
    return TARGET_ENEMIES + 2u * enemies + node;
}

#endif
