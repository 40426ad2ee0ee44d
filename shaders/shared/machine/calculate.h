// The meaning of each calculation. The compiler folds constants with the same function, so folding
// changes nothing.
#ifndef SHARED_MACHINE_CALCULATE_H
#define SHARED_MACHINE_CALCULATE_H

#include "shared/bytecode.h"
#include "shared/real_functions.h"

#define CALCULATES(opcode)                                                                         \
    (calculation == (opcode) && (FULL_MACHINE || (opcode) < FIRST_FULL_CALCULATION) &&             \
     (!SIMPLE_MACHINE || CALCULATION_IS_SIMPLE(opcode)))

SHARED bool divides_by_zero(uint calculation, uvec2 right) {
    return CALCULATES(CALCULATE_DIVIDE) && real_is_zero(right);
}

// Those that round, which share one real_pack.
SHARED uvec2 calculate_rounded(uint calculation, uvec2 left, uvec2 right, uvec2 given) {
    if (CALCULATES(CALCULATE_SINE))
        given = wide_shl(wide_from_int(turn_vector(given.x).y), 32 - UNIT_BITS);
    if (RARE_OPCODES && CALCULATES(CALCULATE_ARCTANGENT))
        given = angle_in_degrees(real_angle(right, left));
    real_parts parts = real_wide_parts(given, 32);
    if (CALCULATES(CALCULATE_ADD) || CALCULATES(CALCULATE_SUBTRACT))
        parts = real_add_parts(left, CALCULATES(CALCULATE_ADD) ? right : real_neg(right));
    if (CALCULATES(CALCULATE_MULTIPLY))
        parts = real_mul_parts(left, right);
    if (CALCULATES(CALCULATE_DIVIDE))
        parts = real_div_parts(left, right);
    if (RARE_OPCODES && CALCULATES(CALCULATE_ROOT))
        parts = real_root_parts(left);
    return real_pack(parts);
}

// `given` is a 32.32 number: `left` for a sine, and the result of a calculation that only reads
// something.
SHARED uvec2 calculate(uint calculation, uvec2 left, uvec2 right, uvec2 given) {
    uvec2 result =
        SIMPLE_MACHINE && !FULL_MACHINE ? left : calculate_rounded(calculation, left, right, given);
    bool less = real_less(left, right), same = real_equal(left, right);
    if (CALCULATES(CALCULATE_KEEP))
        result = left;
    if (CALCULATES(CALCULATE_LOAD))
        result = right;
    if (CALCULATES(CALCULATE_TRUNCATE))
        result = real_trunc(left);
    if (CALCULATES(CALCULATE_ZERO_IF_ZERO))
        result = real_is_zero(right) ? uvec2(0u, 0u) : left;
    if (CALCULATES(CALCULATE_LESS))
        result = real_from_bool(less);
    if (CALCULATES(CALCULATE_LESS_OR_EQUAL))
        result = real_from_bool(less || same);
    if (CALCULATES(CALCULATE_EQUAL))
        result = real_from_bool(same);
    if (CALCULATES(CALCULATE_UNEQUAL))
        result = real_from_bool(!same);
    if (CALCULATES(CALCULATE_MIN))
        result = less ? left : right;
    if (CALCULATES(CALCULATE_MAX))
        result = less ? right : left;
    if (CALCULATES(CALCULATE_AND))
        result = real_from_bool(!real_is_zero(left) && !real_is_zero(right));
    if (CALCULATES(CALCULATE_OR))
        result = real_from_bool(!real_is_zero(left) || !real_is_zero(right));
    if (CALCULATES(CALCULATE_ABS))
        result = real_abs(left);
    if (CALCULATES(CALCULATE_FLOOR))
        result = real_floor(left);
    return result;
}

#endif
