// Runs scripts on the CPU, with the same source as the GPU (shaders/shared/machine). It needs no GL
// and has no globals.
//
// A script is plain data, so it can be copied, saved and restored. In each tick its owner first
// applies its ramps to the body's course, and then runs it if it is due. Its bullets come out
// through a hook, in the order and with the values that the GPU would give them.
#pragma once

#include "shared/machine/state.h"
#include "shared/reaction.h"

typedef struct {
    script_head head; // `slot` is the owner's to use
    shot_sequence sequence;
    script_ramp ramps[RAMPS];
    script_ramp eases[EASE_ROWS];
    script_tie tie;
    anchor_record stamp; // of its bullet, if others may hang on that
    uvec2 cells[THREAD_CELLS];
} cpu_script;

// What one run is given.
typedef struct {
    const program_row *rows;
    const uvec2 *settings;
    machine_world world;
    machine_body body;
    uint budget;    // of steps
    uint room;      // for bullets; the rest are only counted
    bool is_serial; // no loop is wide, which changes nothing but the steps

    // `cells` is the start of the stack of the bullet's script, if it has one.
    void (*fire)(void *context, const bullet_seed *sown, const uvec2 cells[SHALLOW_CELLS]);
    // Only for a script that attaches.
    tie_hold emitter_hold;
    anchor_record (*anchor_of)(void *context, tie_hold hold);
    void *context;
} script_scene;

typedef struct {
    uint bullets;
    uint divisions;   // by zero
    uint longest_run; // the most steps that a lane of the GPU would take
    uint64_t steps;   // of all lanes
    bool overran;
    raised_signals raised;
    uvec2 accumulator;

    // If it has changed its body. Its owner then takes the position, and the body's course and
    // look.
    bool has_changed;
    ivec2 position;
    machine_body body;
    thread_changes changes; // for an emitter
} script_outcome;

// It is due in `first_tick`. The caller passes its parameters in the cells from 1 on.
void script_start(cpu_script *script, uint address, uint first_tick);

// Its eases of the course count as ramps. scripts/changes.h has the others.
bullet_course script_apply_ramps(cpu_script *script, bullet_course heading, uint now);

// Before a run, in a tick with news (shared/reaction.h). script_events is for a bullet, and gives
// those of its latest move.
uint script_events(cpu_script *script, bullet_motion path, ivec4 field, uint bullet_flags);
void script_tell(cpu_script *script, const program_row *rows, uvec2 news, uint now);

script_outcome script_run(cpu_script *script, const script_scene *scene);

// For a script that follows a path, after any run of this tick: moves its tie on to the next.
void script_trace(cpu_script *script, const script_scene *scene);

// For the hooks, here and in actors. `cells` has a bit for each of the frame's that a path keeps.
script_ramp *script_ease_of(cpu_script *script, uint quantity);
void script_keep_path(cpu_script *script, tie_path path, uvec2 cells, const uvec2 *frame);
void script_path_stack(const cpu_script *script, const program_row *rows, uvec2 *stack);
