// A running script is a record in five arrays, split so that a sleeping one reads a single row.
// Records do not move in a compaction.
//
//   script_heads      x its bullet's slot, or NO_INDEX when free; y its clock, or NEVER once it has
//                     ended; z the SCRIPT_ bits; w the address of its next instruction
//   script_registers  SEQUENCE: the last direction and speed, 32.32
//                     SETTING: xy $rank; z random draws so far; w its emitter's look
//   script_ramps      one for each word of the course: x the goal; y the tick that reaches it;
//                     zw the gain in a tick, with RAMP_BITS more fraction bits
//   script_cells      the start of its stack, where its parent passes its parameters
//   script_deep_cells the rest
#ifndef SHARED_SCRIPT_H
#define SHARED_SCRIPT_H

#include "shared/bytecode.h"

#define SCRIPT_RAMPS 15u // a bit for each
#define SCRIPT_HAS_DIRECTION 16u
#define SCRIPT_HAS_SPEED 32u
#define SCRIPT_VANISHED 64u
#define SCRIPT_HAS_WAITED 128u // and has only left loops and calls since
#define SCRIPT_FRAME_SHIFT 8

#define REGISTER_SEQUENCE 0u
#define REGISTER_SETTING 1u
#define REGISTER_ROWS 2u
#define RAMP_ROWS 4u
#define RAMP_BITS 31
#define SHALLOW_CELLS 12u

// A look holds the style, colour and side bits of a bullet's flags, and a tag.
#define LOOK_TAG_SHIFT 16

// A volley is a run of turns of one loop, each given to an invocation of its own. It has at least
// this many bullets more than it has cells to save.
#define VOLLEY_LEAST_BULLETS 32u

BUFFER(script_heads, uvec4, 1, script, STATE | OPTIONAL)
BUFFER(script_registers, uvec4, REGISTER_ROWS, script, STATE | OPTIONAL)
BUFFER(script_ramps, uvec4, RAMP_ROWS, script, STATE | OPTIONAL)
BUFFER(script_cells, uvec2, SHALLOW_CELLS, script, STATE | OPTIONAL)
BUFFER(script_deep_cells, uvec2, 1, deep_cell, STATE | OPTIONAL)
BUFFER(free_scripts, uint, 1, script, STATE | OPTIONAL)
BUFFER(volleys, uint, 1, volley, WORK) // the number of each one's first bullet

#define PROGRAM_CAPACITY 0x100000 // rows

BUFFER(programs, uvec4, PROGRAM_CAPACITY + 1, simulation, OPTIONAL)

SHARED uint deep_cells_before(uint script, uint thread_slots) {
    return script * (BULLET_CELLS - SHALLOW_CELLS) +
           uint_min(script, thread_slots) * (THREAD_CELLS - BULLET_CELLS);
}

#endif
