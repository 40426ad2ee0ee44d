// How the interpreter's parts reach the machine, and how that reaches the world.
//
// In these files `m` is the machine. C passes it as `self`. A shader has just the one, which saves
// its compiler from copying it at every call, and passes a token.
#ifndef SHARED_MACHINE_HOOKS_H
#define SHARED_MACHINE_HOOKS_H

#include "shared/machine/state.h"

#ifdef GL_core_profile
#define MACHINE int
const int self = 0;
machine m;
#else
#define MACHINE machine *
#define m (*self)
#endif

// Whoever includes the machine defines these. Cells count from the start of the stack.
SHARED program_row row_at(MACHINE self, uint address);
SHARED uvec2 cell_at(MACHINE self, uint cell);
SHARED void set_cell(MACHINE self, uint cell, uvec2 value);
SHARED uvec2 setting_at(MACHINE self, uint setting);

// `m.progress.fired` counts those before the bullet.
SHARED void on_pass(MACHINE self, uint cell, uvec2 value);
SHARED void on_fire(MACHINE self, bullet_seed sown);
SHARED void on_volley(MACHINE self, volley_record handed);

// Only the changing machine calls these. `cells` has a bit for each that the path is to keep.
SHARED tie_hold birth_hold(MACHINE self);
SHARED tie_hold emitter_hold(MACHINE self);
SHARED anchor_record anchor_of(MACHINE self, tie_hold hold);
SHARED void on_ease(MACHINE self, uint quantity, script_ramp ease);
SHARED void on_follow(MACHINE self, tie_path path, uvec2 cells);

// Only actors have these, which is in C. The first may take a whole step in the machine's place,
// the second gives the result of a reading or a sense, and the third follows each action.
#ifdef HOSTED_MACHINE
SHARED bool host_shortcut(MACHINE self, program_row row);
SHARED uvec2 host_calculation(MACHINE self, uvec2 constant);
SHARED void host_action(MACHINE self);
#endif

#define DOES(opcode)                                                                               \
    (m.op.i.action == (opcode) && (FULL_MACHINE || (opcode) < FIRST_FULL_ACTION) &&                \
     (!SIMPLE_MACHINE || ACTION_IS_SIMPLE(opcode)) && (WITH_RAMPS || !ACTION_RAMPS(opcode)))

// Whether what it does now counts. A probe only measures, and a run for one bullet passes over
// those before it.
SHARED bool is_in_earnest(MACHINE self) {
    return m.probes == 0u || m.progress.fired.bullets == m.wanted;
}

// What it reads as its `position`.
SHARED ivec2 own_position(MACHINE self) {
    return CHANGING_MACHINE ? point_gap(m.body.anchor, m.body.position) : m.body.position;
}

SHARED void write_cell(MACHINE self, uint cell, uvec2 value) {
    m.effect.written_cell = cell;
    m.effect.written = value;
}

SHARED void jump_if(MACHINE self, bool condition) {
    m.effect.next = condition ? m.address + m.op.argument : m.effect.next;
}

#endif
