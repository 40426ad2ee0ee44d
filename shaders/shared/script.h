// A running script is a record in several arrays, split so that a sleeping one reads only its head.
// Records do not move in a compaction. The first belong to the emitters' threads.
#ifndef SHARED_SCRIPT_H
#define SHARED_SCRIPT_H

#include "shared/bullet.h"
#include "shared/bytecode.h"

// A script has a ramp for each part of a course.
#define RAMP_ANGLE 0u
#define RAMP_SPEED 1u
#define RAMP_DRIFT_X 2u
#define RAMP_DRIFT_Y 3u
#define RAMPS 4u
#define RAMP_BITS 31

#define SCRIPT_RAMPS 15u // a bit for each that is running
#define SCRIPT_HAS_DIRECTION 16u
#define SCRIPT_HAS_SPEED 32u
#define SCRIPT_VANISHED 64u
#define SCRIPT_HAS_WAITED 128u // and has only left loops and calls since
#define SCRIPT_HANDLES 256u    // it has handlers (shared/reaction.h)
#define SCRIPT_RESTLESS 512u   // one of them runs in every tick
#define SCRIPT_ALERTED 1024u   // it has news
#define SCRIPT_BOUNCED 2048u   // and has handlers, but has not yet been alerted to it
#define SCRIPT_EASES_SHIFT 12  // a bit for each quantity that it is easing (shared/ease.h)
#define SCRIPT_EASES (0x3FFu << SCRIPT_EASES_SHIFT)
#define SCRIPT_TIED (1u << 22)    // shared/tie.h
#define SCRIPT_ANCHORS (1u << 23) // bullets that it has fired may hang on its own
#define SCRIPT_AT_WORK (SCRIPT_RAMPS | SCRIPT_EASES | SCRIPT_TIED | SCRIPT_ANCHORS)
#define SCRIPT_SIMPLE (1u << 24) // the simple machine can run all of it (shared/bytecode.h)
#define SCRIPT_LAGS (1u << 25)   // it is tied, and was held while its anchor may have moved on
#define SCRIPT_FRAME_SHIFT 26    // the cell at which its frame starts is above the flags
#define SCRIPT_FLAGS ((1u << SCRIPT_FRAME_SHIFT) - 1u)

// The start of a stack, where a parent passes parameters, is in `script_cells`.
#define SHALLOW_CELLS 12u

// Cells that a group of invocations shares, and that each of them gets when all run at once.
#define GROUP_CELL_BITS 12u
#define LEAST_STACK_BITS 4u

#define LOOK_TAG_SHIFT 16

RECORD(script_head) {
    uint slot;  // of its bullet, or NO_INDEX when the record is free
    uint clock; // the tick in which it goes on, or NEVER once it has ended
    uint flags;
    uint address; // of its next instruction
};

// What one shot leaves for the next.
RECORD(shot_sequence) {
    uvec2 speed;    // 32.32
    uint direction; // clockwise from up
    uint draws;     // of random numbers, so far
};

// What a script has from its emitter, and hands on to its bullets.
RECORD(script_origin) {
    uvec2 rank;
    uint look;   // the style, colour and side bits of a bullet's flags, and a tag
    uint family; // shared/family.h
};

RECORD(script_values) {
    shot_sequence sequence;
    script_origin origin;
};

RECORD(script_ramp) {
    uint goal;
    uint last_tick; // which reaches it
    uvec2 rate;     // the gain in a tick, with RAMP_BITS more bits of fraction
};

BUFFER(script_heads, script_head, 1, script, STATE | OPTIONAL)
BUFFER(script_registers, script_values, 1, script, STATE | OPTIONAL)
BUFFER(script_ramps, script_ramp, RAMPS, script, STATE | OPTIONAL)
BUFFER(script_cells, uvec2, SHALLOW_CELLS, script, STATE | OPTIONAL)
BUFFER(script_deep_cells, uvec2, 1, deep_cell, STATE | OPTIONAL)
BUFFER(free_scripts, uint, 1, free_script, STATE | OPTIONAL)
BUFFER(programs, program_row, PROGRAM_CAPACITY + 1, simulation, OPTIONAL)

// Where a pattern lies in `programs`, for ending its scripts.
RECORD(halt_parameters) {
    uint scripts;
    uint first_row, rows;
};

// Records that the report can survey.
#define FEW_SCRIPTS 4096u

// Of the selection of the woken.
#define SIMPLE_CHANNEL 1u

RECORD(wake_parameters) {
    uint sorts_out_simple;
};

// One whose body has ended sleeps for as long as it has handlers, so NEVER ends those too.
SHARED uint script_due_tick(script_head head) {
    return has(head.flags, SCRIPT_RESTLESS | SCRIPT_ALERTED) && head.clock != NEVER ? 0u
                                                                                    : head.clock;
}

SHARED bool script_is_due(script_head head, uint now) {
    return script_due_tick(head) <= now;
}

// It has ended, and so has all that it set going.
SHARED bool script_is_spent(script_head head) {
    return head.clock == NEVER && !has(head.flags, SCRIPT_AT_WORK);
}

SHARED uint deep_cells_before(uint script, uint thread_slots) {
    return script * (BULLET_CELLS - SHALLOW_CELLS) +
           uint_min(script, thread_slots) * (THREAD_CELLS - BULLET_CELLS);
}

// How many parts a group runs in when each stack has 2^stack_bits cells.
SHARED uint stack_parts(uint stack_bits) {
    return 1u << (stack_bits - LEAST_STACK_BITS);
}

SHARED uint course_part(bullet_course heading, uint part) {
    return part == RAMP_ANGLE     ? heading.angle
           : part == RAMP_SPEED   ? to_uint(heading.speed)
           : part == RAMP_DRIFT_X ? to_uint(heading.drift.x)
                                  : to_uint(heading.drift.y);
}

// It goes on from a course that something else has changed, at the same rate.
SHARED uint ramp_goal_shifted(uint goal, uint part, bullet_course before, bullet_course after) {
    return goal + course_part(after, part) - course_part(before, part);
}

// What it adds to a drift or a speed in a tick, if it is running.
SHARED int ramp_gain(script_ramp ramp, uint part, uint script_flags) {
    return has(script_flags, 1u << part) ? wide_round_shift(ramp.rate, RAMP_BITS) : 0;
}

// The course in tick `now`. It is worked out from the goal, so that no rounding adds up.
SHARED bullet_course course_ramped(bullet_course heading, uint part, script_ramp ramp, uint now) {
    uint ticks_left = ramp.last_tick - uint_min(ramp.last_tick, now);
    uint value =
        ramp.goal - to_uint(wide_round_shift(wide_scale(ramp.rate, ticks_left), RAMP_BITS));
    int speed = speed_clamp(to_int(value));
    heading.angle = part == RAMP_ANGLE ? value : heading.angle;
    heading.speed = part == RAMP_SPEED ? speed : heading.speed;
    heading.drift.x = part == RAMP_DRIFT_X ? speed : heading.drift.x;
    heading.drift.y = part == RAMP_DRIFT_Y ? speed : heading.drift.y;
    return heading;
}

#endif
