// The interpreter's state. It changes nothing else except through hooks (hooks.h), so a script can
// be run just to learn what it would fire.
#ifndef SHARED_MACHINE_STATE_H
#define SHARED_MACHINE_STATE_H

#include "shared/tie.h"
#include "shared/volley.h"

// A link holds the address to return to, and above that the size of the caller's frame.
#define LINK_FRAME_SHIFT 24

// A branch's place has its address, its frame and its own cell in x, and its clock in y.
#define PLACE_FRAME_SHIFT 20
#define PLACE_BRANCH_SHIFT 26

SHARED uvec2 place_at(uint address, uint frame, uint branch, uint clock) {
    return uvec2(address | frame << PLACE_FRAME_SHIFT | branch << PLACE_BRANCH_SHIFT, clock);
}

SHARED uint place_address(uvec2 place) {
    return place.x & ((1u << PLACE_FRAME_SHIFT) - 1u);
}

// What a script can read. None of it changes in a tick, so the order of scripts never matters.
RECORD(machine_world) {
    uint now;
    bool rand_is_fixed;
    uvec2 seed;
    uvec2 rand; // a real
    ivec2 field, corner;
};

RECORD(machine_body) {
    uvec2 id;
    ivec2 position;
    bullet_course heading;
    uint aim; // the angle of the target
    script_origin origin;

    // Only the full machine reads these.
    uint age;
    bool has_target;
    ivec2 target, target_move;
    ivec2 emitter_position;
    uint signals; // that its family sees

    // Only the changing machine reads these.
    ivec2 anchor; // where its own position is measured from
    tie_hold hold;
    bullet_guise guise;
    uint look; // the style and colour bits of its flags
};

// The instruction in hand, and the forms in which actions take its result.
RECORD(machine_step) {
    instruction i;
    uint argument;
    uvec2 cell;     // that it names
    uvec2 as_fixed; // 32.32, which wraps
    uvec2 bounded;  // the same, within the range of speeds
    int whole;
};

// What an action leaves to be done after it. Each is costly, and is done in just one place.
RECORD(machine_effect) {
    uint next;         // address
    uint written_cell; // of the frame, or NO_INDEX
    uvec2 written;
    bool yields;    // the rest of the tick
    bool only_left; // a loop or a call
    bool defers;    // the rest of the action to do_deferred
};

// As a script gave it. machine_ramp makes a script_ramp of it.
RECORD(ramp_order) {
    uvec2 value; // 32.32
    int term;
    uint clock;
};

// Where a script goes on once its handlers have run.
RECORD(script_interruption) {
    uint end; // of their code, or NO_INDEX when they are not running
    uint address, frame, clock;
};

RECORD(raised_signals) {
    uint own, for_all;
};

// What a run has done to its body.
RECORD(machine_changes) {
    bool are_made;
    uint ended, assigned; // as in thread_changes
    int staged;           // the x of a point, until its y
    ivec2 path_origin;
};

RECORD(machine) {
    machine_world world;
    machine_body body;

    // What lasts from one tick to the next, with the stack and `progress.sequence`.
    uint address, frame, clock, flags;
    run_progress progress;

    // What this run has done.
    uint steps;
    uint divisions; // by zero
    uint lowest_written;
    bool overran;
    ramp_order angle_ramp, speed_ramp, drift_x_ramp, drift_y_ramp;
    uint started_ramps,
        gaining_ramps; // as bits. One that gains has the gain in a tick as its value

    // Reactions, which only the full machine has.
    uvec2 news;
    uint spent_signals; // have ended a wait
    raised_signals raised;
    script_interruption interruption;

    // Branches, which only the full machine has.
    uint branch; // the cell of the running one, or 0
    uint spent_by_any, spent_at_fork;

    machine_changes changes;

    // Wide loops. Only constants index the marks.
    uint probes; // that are open
    uint wanted; // the one bullet that this run is for, or NO_INDEX
    run_progress marks[WIDE_LEVELS];

    // What lasts for a statement, or a step.
    uvec2 accumulator;
    int term;
    bullet_seed shot;
    int shot_radius;
    machine_step op;
    machine_effect effect;
};

#endif
