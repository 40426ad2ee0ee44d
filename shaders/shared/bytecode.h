// The instructions that BulletML compiles to.
//
// An instruction is a row of `programs`: x the fields below, y an argument, and zw a real constant.
// It first calculates on the accumulator and then does something with the result, because llvmpipe
// pays for every branch of the interpreter at each step, so fewer and wider steps are faster.
// Addresses are relative to the row that holds them.
//
// A frame is a run of cells: a link, the parameters that the action uses, and then its loops and
// temporaries. A link holds where to return in x, and a loop its count. Both hold $loop.index in y.
//
// A program starts with a row for each thread: x its address and y the parameters it uses, as bits.
#ifndef SHARED_BYTECODE_H
#define SHARED_BYTECODE_H

#include "shared/fixed.h"
#include "shared/real.h"

#define CALCULATE_KEEP 0u
#define CALCULATE_LOAD 1u
#define CALCULATE_ADD 2u
#define CALCULATE_SUBTRACT 3u
#define CALCULATE_SUBTRACT_FROM 4u
#define CALCULATE_MULTIPLY 5u
#define CALCULATE_DIVIDE 6u
#define CALCULATE_DIVIDE_INTO 7u
#define CALCULATE_TRUNCATE 8u
#define CALCULATE_ZERO_IF_ZERO 9u // the operand
#define CALCULATE_SINE 10u        // of turns
#define CALCULATE_RAND 11u
#define CALCULATE_INDEX 12u // of the cell

#define SOURCE_CONSTANT 0u
#define SOURCE_CELL 1u
#define SOURCE_RANK 2u

#define DO_NOTHING 0u
#define DO_STORE 1u // in the cell that the argument names
#define DO_WAIT 2u
#define DO_YIELD 3u
#define DO_VANISH 4u
#define DO_REPEAT 5u // with an argument, jumps there rather than run a count below 1
#define DO_LOOP 6u
#define DO_LOOP_VOLLEY 7u // followed by a DO_SAVE for each earlier cell, and a DO_SKIP
#define DO_SAVE 8u
#define DO_SKIP 9u
#define DO_CALL 10u
#define DO_JUMP 11u
#define DO_RETURN 12u
#define DO_DIRECTION 13u // in turns, clockwise from up
#define DO_SPEED 14u
#define DO_TERM 15u
#define DO_RAMP 16u // plus the word of the course. The argument is the term, or TERM_CALCULATED
#define DO_ATTRIBUTE 20u
#define DO_PASS 21u // a parameter to the next bullet's cell
#define DO_FIRE 22u // the shot at the argument, turned by the accumulator

#define TERM_CALCULATED 0xFFFFFFFFu

#define TYPE_AIM 0u
#define TYPE_ABSOLUTE 1u
#define TYPE_RELATIVE 2u
#define TYPE_SEQUENCE 3u

// In place of a type, in DO_FIRE.
#define FIRES_SCRIPT 1u
#define FIRES_LASER 2u

// They last until the next DO_FIRE. The first four are a row of `rates`.
#define ATTRIBUTE_TURN_RATE 0u
#define ATTRIBUTE_SPEED_RATE 1u
#define ATTRIBUTE_ACCEL_X 2u
#define ATTRIBUTE_ACCEL_Y 3u
#define ATTRIBUTE_COLOUR 4u
#define ATTRIBUTE_DELAY 5u
#define ATTRIBUTE_LIFETIME 6u
#define ATTRIBUTE_EXTRA_SPEED 7u

// Rows of a shot. KIND is x flags, with no colour if an attribute gives it; y the address of its
// script; z tag and damage; w whether the pattern gave that tag.
#define SHOT_KIND 0u
#define SHOT_TRAITS 1u
#define SHOT_LASER 2u
#define SHOT_ROWS 3u
#define SHOT_COLOURS 12u

#define BULLET_CELLS 24u
#define THREAD_CELLS 64u

// Cells that a group of invocations shares, and that each of them gets when all run at once.
#define GROUP_CELL_BITS 12u
#define LEAST_STACK_BITS 4u

// A script stops at the first statement that starts after it has used up its steps for the tick.
// When many bullets wake at once they share TICK_STEPS, and so do the emitters' threads when many
// are running, so that no pattern comes near the time after which a driver resets the GPU.
#define MOST_STEPS 8192u
#define FEWEST_STEPS 128u
#define TICK_STEPS 0x1000000u
#define STATEMENT_STEPS 1024u

// How many parts a group runs in when each stack has 2^stack_bits cells.
SHARED uint stack_parts(uint stack_bits) {
    return 1u << (stack_bits - LEAST_STACK_BITS);
}

SHARED uint steps_for_each(uint scripts) {
    return uint_min(uint_max(TICK_STEPS >> uint_top_bit(scripts | 1u), FEWEST_STEPS), MOST_STEPS);
}

RECORD(instruction) {
    uint calculation;
    uint source;
    uint action;
    uint type;
    uint cell; // that it reads
    uint live; // cells of the frame in use
    bool starts_statement;
};

SHARED uint instruction_pack(instruction i) {
    return i.calculation | i.source << 4 | i.action << 6 | i.type << 11 | i.cell << 13 |
           i.live << 20 | (i.starts_statement ? 1u << 27 : 0u);
}

SHARED instruction instruction_unpack(uint word) {
    instruction i = {word & 15u,        word >> 4 & 3u,    word >> 6 & 31u, word >> 11 & 3u,
                     word >> 13 & 127u, word >> 20 & 127u, word >> 27 != 0u};
    return i;
}

SHARED bool calculation_divides_by_zero(uint calculation, uvec2 value, uvec2 operand) {
    return (calculation == CALCULATE_DIVIDE && real_is_zero(operand)) ||
           (calculation == CALCULATE_DIVIDE_INTO && real_is_zero(value));
}

// For the calculations that round.
SHARED real_parts calculate_parts(uint calculation, uvec2 value, uvec2 operand, uint word) {
    bool swapped = calculation == CALCULATE_SUBTRACT_FROM || calculation == CALCULATE_DIVIDE_INTO;
    uvec2 left = swapped ? operand : value;
    uvec2 right = swapped ? value : operand;
    if (calculation <= CALCULATE_SUBTRACT_FROM) {
        uvec2 negated = real_neg(right);
        return real_add_parts(left, calculation == CALCULATE_ADD ? right : negated);
    }
    if (calculation == CALCULATE_MULTIPLY)
        return real_mul_parts(left, right);
    if (calculation <= CALCULATE_DIVIDE_INTO)
        return real_div_parts(left, right);
    if (calculation == CALCULATE_SINE)
        return real_wide_parts(wide_from_int(turn_vector(word).y), UNIT_BITS);
    return real_wide_parts(uvec2(word, 0u), calculation == CALCULATE_RAND ? 32 : 0);
}

// `word` is the angle of a sine, the bits of a random number, or an index.
SHARED uvec2 calculate(uint calculation, uvec2 value, uvec2 operand, uint word) {
    if (calculation <= CALCULATE_LOAD)
        return calculation == CALCULATE_KEEP ? value : operand;
    if (calculation == CALCULATE_TRUNCATE)
        return real_trunc(value);
    if (calculation == CALCULATE_ZERO_IF_ZERO)
        return real_is_zero(operand) ? uvec2(0u, 0u) : value;
    return real_pack(calculate_parts(calculation, value, operand, word));
}

#endif
