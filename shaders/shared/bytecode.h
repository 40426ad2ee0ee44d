// The instructions that patterns compile to. shared/machine gives them their meaning, and
// docs/scripts.md says how to add one.
//
// An instruction first calculates on the accumulator and then does something with the result,
// because llvmpipe pays for every branch of the interpreter at each step, so fewer and wider steps
// are faster. Addresses are relative to the row that holds them.
//
// A frame is a run of cells: a link, the parameters that the action uses, and then its variables,
// loops and temporaries. A link holds where to return in x, and a loop its count. Both hold
// $loop.index in y.
//
// A program starts with a thread_entry for each thread.
#ifndef SHARED_BYTECODE_H
#define SHARED_BYTECODE_H

#include "shared/quantity.h"
#include "shared/wide.h"

// Their left side is the accumulator and their right the operand, unless the instruction swaps
// them.
#define CALCULATE_KEEP 0u
#define CALCULATE_LOAD 1u
#define CALCULATE_ADD 2u
#define CALCULATE_SUBTRACT 3u
#define CALCULATE_MULTIPLY 4u
#define CALCULATE_DIVIDE 5u
#define CALCULATE_TRUNCATE 6u
#define CALCULATE_ZERO_IF_ZERO 7u // the right
#define CALCULATE_SINE 8u         // of turns
#define CALCULATE_RAND 9u
#define CALCULATE_INDEX 10u // of the cell
#define CALCULATE_LESS 11u
#define CALCULATE_LESS_OR_EQUAL 12u
#define CALCULATE_EQUAL 13u
#define CALCULATE_UNEQUAL 14u
#define CALCULATE_MIN 15u
#define CALCULATE_MAX 16u
#define FIRST_FULL_CALCULATION 17u // only the full machine has those from here on
#define CALCULATE_AND 17u
#define CALCULATE_OR 18u
#define CALCULATE_ABS 19u
#define CALCULATE_FLOOR 20u
#define CALCULATE_ROOT 21u
#define CALCULATE_ARCTANGENT 22u // of left over right, in degrees
#define CALCULATE_SENSE 23u      // the SENSED_ that stands in place of the cell
#define CALCULATE_READING 30u    // the host's, that the constant names. Only actors have it
#define CALCULATE_NEWS 31u       // whether there is any of that in the constant (shared/reaction.h)

#define SOURCE_CONSTANT 0u
#define SOURCE_CELL 1u
#define SOURCE_RANK 2u
#define SOURCE_SETTING 3u // whose number stands in place of the cell. Only in the full machine

#define DO_NOTHING 0u
#define DO_STORE 1u // in the cell that the argument names
#define DO_WAIT 2u
#define DO_YIELD 3u
#define DO_VANISH 4u
#define DO_REPEAT 5u // with an argument, jumps there rather than run a count below 1
#define DO_LOOP 6u
#define DO_CALL 7u
#define DO_JUMP 8u
#define DO_JUMP_IF 9u // the accumulator is not zero
#define DO_JUMP_UNLESS 10u
#define DO_PICK 11u // one of the rows that follow, of which the argument is the last
#define DO_RETURN 12u
#define DO_END 13u
#define DO_DIRECTION 14u // in turns, clockwise from up
#define DO_SPEED 15u
#define DO_TERM 16u
#define DO_RAMP_ANGLE 17u // the argument of these four is the term, or TERM_CALCULATED
#define DO_RAMP_SPEED 18u
#define DO_RAMP_DRIFT_X 19u
#define DO_RAMP_DRIFT_Y 20u
#define DO_ATTRIBUTE 21u
#define DO_PASS 22u           // a parameter to the next bullet's cell
#define DO_FIRE 23u           // the shot at the argument, turned by the accumulator
#define FIRST_FULL_ACTION 24u // only the full machine has those from here on
#define DO_PLACE 24u
#define DO_FORK 25u // the branch that follows, with its place in the cell; then jumps
#define DO_RESUME 26u
#define DO_JUMP_IF_RUNNING 27u
#define DO_WAIT_UNLESS 32u // the accumulator is true; it then jumps, and goes on in the next tick
#define DO_SIGNAL 33u      // the bits of the argument
#define DO_HANDLE                                                                                  \
    34u // handlers follow, up to the argument. The constant is the news that they want
#define FIRST_CHANGE 40u // only the changing machine has these (shared/machine/changes.h)
#define DO_SET 40u       // the quantity in the argument
#define DO_EASE 41u      // the same, along the curve above it, over the term
#define DO_ATTACH 42u
#define DO_DETACH 43u
#define DO_FOLLOW 44u // the path after it. The constant has a bit for each cell that it reads
#define DO_PATH 45u   // the x of its point, and at its end the y
#define LAST_CHANGE DO_PATH
#define DO_GIVE 60u   // a number to the next order. Only actors have those from here on
#define DO_ORDER 61u  // gives a number too, and carries out the book's order in the argument
#define DO_FINISH 62u // a script with handlers has come to its end

#define CHANGE_QUANTITY 0xFFu
#define CHANGE_CURVE_SHIFT 8
#define ATTACH_EMITTER 0u
#define ATTACH_PARENT 1u

#define TERM_CALCULATED 0xFFFFFFFFu

// The type of a direction or a speed.
#define TYPE_AIM 0u
#define TYPE_ABSOLUTE 1u
#define TYPE_RELATIVE 2u
#define TYPE_SEQUENCE 3u

// Types of DO_JUMP, DO_SIGNAL and DO_HANDLE, and what may stand for the cell of CALCULATE_NEWS.
#define JUMP_LISTENS 1u // a script that sleeps before it wakes for the signals in its constant
#define SIGNAL_FOR_ALL 1u
#define HANDLES_TICKS 1u
#define NEWS_TO_SPEND 1u

// The type of the first DO_FORK of a `together`.
#define FORK_FIRST 1u

// Bits of the type of DO_FIRE.
#define FIRES_SCRIPT 1u
#define FIRES_LASER 2u

// Bits of the type of DO_REPEAT and DO_LOOP (shared/machine/loops.h).
#define LOOP_WIDE 1u
#define LOOP_SEQUENCED 2u // a turn goes on from the direction or the speed of the one before
#define LOOP_RUNS_LAST 4u // what follows it may need the direction or the speed of its last turn
#define LOOP_ONE_SHOT 8u  // in a turn

// Arguments of DO_ATTRIBUTE and of DO_PLACE. What they set lasts until the next DO_FIRE.
#define ATTRIBUTE_TURN_RATE 0u
#define ATTRIBUTE_SPEED_RATE 1u
#define ATTRIBUTE_ACCEL_X 2u
#define ATTRIBUTE_ACCEL_Y 3u
#define ATTRIBUTE_COLOUR 4u
#define ATTRIBUTE_DELAY 5u
#define ATTRIBUTE_LIFETIME 6u
#define ATTRIBUTE_EXTRA_SPEED 7u
#define ATTRIBUTE_SCALE 8u // only the changing machine has these two
#define ATTRIBUTE_OPACITY 9u

#define PLACE_X 0u // with TYPE_RELATIVE, from the body
#define PLACE_Y 1u
#define PLACE_RADIUS 2u

// Angles are in degrees clockwise from the right, above -180 and up to 180.
#define SENSED_X 0u
#define SENSED_Y 1u
#define SENSED_ANGLE 2u
#define SENSED_SPEED 3u
#define SENSED_AGE 4u
#define SENSED_AIM 5u
#define SENSED_TARGET_X 6u
#define SENSED_TARGET_Y 7u
#define SENSED_TARGET_MOVE_X 8u
#define SENSED_TARGET_MOVE_Y 9u
#define SENSED_EMITTER_X 10u
#define SENSED_EMITTER_Y 11u
#define SENSED_FIELD_WIDTH 12u
#define SENSED_FIELD_HEIGHT 13u
#define SENSED_SHOT_ANGLE 14u
#define SENSED_CORNER_X 15u
#define SENSED_CORNER_Y 16u
#define SENSED_HAS_TARGET 17u
#define SENSED_DRIFT_X 30u
#define SENSED_DRIFT_Y 31u
#define FIRST_CHANGING_SENSE 32u
#define SENSED_WORLD_X 32u // SENSED_X is from its anchor
#define SENSED_WORLD_Y 33u
#define SENSED_SCALE 34u
#define SENSED_OPACITY 35u
#define SENSED_LASER_LENGTH 36u
#define SENSED_LASER_WIDTH 37u
#define SENSED_STYLE 38u
#define SENSED_COLOUR 39u

#define PROGRAM_CAPACITY 0x100000 // rows, in a world
#define BULLET_CELLS 24u
#define THREAD_CELLS 64u

// A script stops at the first statement that starts after it has used up its steps for the tick.
// When many bullets wake at once they share TICK_STEPS, and so do the emitters' threads when many
// are running, so that no pattern comes near the time after which a driver resets the GPU.
#define MOST_STEPS 8192u
#define FEWEST_STEPS 128u
#define TICK_STEPS 0x1000000u

// The compiler keeps a statement, and a turn of a wide loop, within these.
#define STATEMENT_STEPS 1024u
#define WIDE_TURN_STEPS 4096u
#define WIDE_LEVELS 4u      // of wide loops within one another
#define LEAN_WIDE_LEVELS 2u // more would not fit in the registers of Intel's GPUs

SHARED uint steps_for_each(uint scripts) {
    return uint_min(uint_max(TICK_STEPS >> uint_top_bit(scripts | 1u), FEWEST_STEPS), MOST_STEPS);
}

RECORD(program_row) {
    uint word; // a packed instruction
    uint argument;
    uvec2 constant; // a real
};

RECORD(thread_entry) {
    uint address;
    uint parameters; // that it uses, as bits
    uvec2 unused;
};

RECORD(instruction) {
    uint calculation;
    bool swaps;
    uint source;
    uint action;
    uint type;
    uint cell; // that it reads
    uint live; // cells of the frame in use
    bool starts_statement;
};

SHARED uint instruction_pack(instruction i) {
    return i.calculation | (i.swaps ? 1u << 5 : 0u) | i.source << 6 | i.action << 8 | i.type << 14 |
           (i.cell & 63u) << 18 | (i.live & 127u) << 24 | (i.starts_statement ? 1u << 31 : 0u);
}

SHARED instruction instruction_unpack(uint word) {
    instruction i = {word & 31u,       (word & 1u << 5) != 0u, word >> 6 & 3u,    word >> 8 & 63u,
                     word >> 14 & 15u, word >> 18 & 63u,       word >> 24 & 127u, word >> 31 != 0u};
    return i;
}

// What the lean machine lacks is compiled out of it, because llvmpipe would pay for it at every
// step. A world runs the full one only while a pattern needs it.
#ifndef FULL_MACHINE
#define FULL_MACHINE true
#endif

// In the same way, the full one lacks what changes a body in flight or reads its guise.
#ifndef CHANGING_MACHINE
#define CHANGING_MACHINE FULL_MACHINE
#endif

SHARED bool instruction_changes(instruction i) {
    return i.action >= FIRST_CHANGE && i.action <= LAST_CHANGE;
}

// The count pass, which every woken script pays for, also has a build of the full one without
// these, and with the lean one's levels of wide loops.
#ifndef RARE_OPCODES
#define RARE_OPCODES FULL_MACHINE
#endif

SHARED bool instruction_is_rare(instruction i) {
    bool senses_move = i.cell == SENSED_TARGET_MOVE_X || i.cell == SENSED_TARGET_MOVE_Y;
    return i.calculation == CALCULATE_ROOT || i.calculation == CALCULATE_ARCTANGENT ||
           (i.calculation == CALCULATE_SENSE && senses_move) || i.action == DO_FORK ||
           i.action == DO_SIGNAL;
}

// A bullet's script is *simple* if it only steers: it fires nothing, needs no target, does no
// costly calculation, and has few cells. Each machine has a build for those, which runs them
// several times as fast, with their stacks in registers.
#ifndef SIMPLE_MACHINE
#define SIMPLE_MACHINE false
#endif

// The passes that wake scripts and run the simple ones also have builds for patterns with no ramps.
#ifndef WITH_RAMPS
#define WITH_RAMPS true
#endif

#define ACTION_RAMPS(opcode) ((opcode) >= DO_RAMP_ANGLE && (opcode) <= DO_RAMP_DRIFT_Y)

#define SIMPLE_CELLS 4u

// The lean one's only loads.
#define CALCULATION_IS_SIMPLE(opcode)                                                              \
    ((opcode) <= CALCULATE_LOAD ||                                                                 \
     (FULL_MACHINE && (opcode) != CALCULATE_DIVIDE && (opcode) != CALCULATE_SINE &&                \
      (opcode) != CALCULATE_RAND && (opcode) != CALCULATE_ROOT &&                                  \
      (opcode) != CALCULATE_ARCTANGENT))

#define ACTION_IS_SIMPLE(opcode)                                                                   \
    ((opcode) <= DO_END || ((opcode) >= DO_TERM && (opcode) <= DO_RAMP_DRIFT_Y) ||                 \
     (opcode) == DO_WAIT_UNLESS || (opcode) == DO_HANDLE || (opcode) == DO_SET)

#define SENSE_IS_SIMPLE(sense)                                                                     \
    ((sense) <= SENSED_AGE || (sense) == SENSED_FIELD_WIDTH || (sense) == SENSED_FIELD_HEIGHT)

SHARED bool instruction_is_simple(instruction i, uint argument) {
    bool sets_angle = i.action == DO_SET && argument == QUANTITY_ANGLE;
    bool aims = (i.action == DO_RAMP_ANGLE || sets_angle) && i.type == TYPE_AIM;
    bool is_wide = (i.action == DO_REPEAT || i.action == DO_LOOP) && (i.type & LOOP_WIDE) != 0u;
    return CALCULATION_IS_SIMPLE(i.calculation) && ACTION_IS_SIMPLE(i.action) && !aims &&
           !is_wide && (i.calculation != CALCULATE_SENSE || SENSE_IS_SIMPLE(i.cell)) &&
           (i.action != DO_SET || argument <= QUANTITY_SPEED);
}

SHARED bool instruction_is_lean(instruction i) {
    return i.calculation < FIRST_FULL_CALCULATION && i.action < FIRST_FULL_ACTION &&
           i.source != SOURCE_SETTING;
}

#endif
