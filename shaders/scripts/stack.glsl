// The interpreter's stacks.
//
// An array of each invocation's own would be indexed at run time, which a GPU does in memory off
// the chip. So a group shares out the 32 KiB on the chip that GL promises. While a pattern with a
// deep stack is running that is not enough for all, so each row of groups runs a part of them.
#include "bullets/tick.glsl"
#include "shared/machine/hooks.h"

shared uvec2 stacks[1u << GROUP_CELL_BITS];

uint lane_bits;

uint stack_place(uint cell) {
    return ((cell << lane_bits) | (gl_LocalInvocationID.x & ((1u << lane_bits) - 1u))) &
           ((1u << GROUP_CELL_BITS) - 1u);
}

uvec2 cell_at(MACHINE self, uint cell) {
    return stacks[stack_place(cell)];
}

void set_cell(MACHINE self, uint cell, uvec2 value) {
    stacks[stack_place(cell)] = value;
}

// Returns whether this invocation has one.
bool take_stack() {
    lane_bits = GROUP_CELL_BITS - tick.stack_bits;
    return gl_LocalInvocationID.x >> lane_bits == gl_WorkGroupID.y;
}
