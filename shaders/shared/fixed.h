// Fixed-point trigonometry and vectors, with the same bits on every driver.
//
// An angle is a uint with 2^32 to the turn: 0 points along +x and a quarter along +y. Unit vectors
// and fractions are 2.30. Other vectors keep whatever units they come in. The polynomials are
// minimax fits, written with alternating signs so that every partial sum is positive.
#ifndef SHARED_FIXED_H
#define SHARED_FIXED_H

#include "shared/wide.h"

#define UNIT_BITS 30
#define UNIT_ONE 0x40000000
#define TURN_EIGHTH 0x20000000u
#define TURN_QUARTER 0x40000000u
#define TURN_HALF 0x80000000u

// The low 32 bits of a signed value / 2^shift, for a shift from 1 to 62. Halves round away from
// zero, so that mirrored motions stay mirrored.
SHARED int wide_round_shift(uvec2 value, int shift) {
    uvec2 half_up = wide_shl(uvec2(1u, 0u), shift - 1);
    uvec2 nudge = wide_is_negative(value) ? wide_sub(half_up, uvec2(1u, 0u)) : half_up;
    return to_int(wide_sar(wide_add(value, nudge), shift).x);
}

SHARED int mul_shift(int a, int b, int shift) {
    return wide_round_shift(wide_mul_int(a, b), shift);
}

// part / whole, within 2^-28, for part <= whole and whole > 0. Exact at 0 and 1.
SHARED int fraction_of(uint part, uint whole) {
    int shift = (31 - uint_top_bit(whole)) & 31;
    uint doubled = uint_mul_high(part << shift, uint_reciprocal(whole << shift));
    return part >= whole ? UNIT_ONE : to_int((doubled + 1u) >> 1);
}

// (cos, sin), within 2^-28. Exact on the axes, and symmetric about axes and diagonals.
SHARED ivec2 turn_vector(uint angle) {
    // The distance to the nearest axis, as a 0.32 fraction of a quarter turn.
    uint offset = int_magnitude(to_int(angle << 2));
    uint square = uint_mul_high(offset, offset);

    uint sine = 171102699u - uint_mul_high(square, 9861866u);
    sine = 1387194847u - uint_mul_high(square, sine);
    sine = 3373259380u - uint_mul_high(square, sine);
    sine = (uint_mul_high(offset, sine) + 1u) >> 1;

    uint cosine = 44797128u - uint_mul_high(square, 1941372u);
    cosine = 544750554u - uint_mul_high(square, cosine);
    cosine = 2649351743u - uint_mul_high(square, cosine);
    cosine = (0x80000000u - uint_mul_high(square, cosine)) >> 1;

    sine = offset == 0x80000000u ? cosine : sine;
    bool steep = ((angle + TURN_EIGHTH) & TURN_QUARTER) != 0u;
    return ivec2(int_with_sign(steep ? sine : cosine, angle + TURN_QUARTER >= TURN_HALF),
                 int_with_sign(steep ? cosine : sine, angle >= TURN_HALF));
}

// Within 2^-27 of a turn. Exact on the axes and diagonals, and 0 for the zero vector.
SHARED uint vector_angle(ivec2 vector) {
    uint x = int_magnitude(vector.x);
    uint y = int_magnitude(vector.y);
    uint larger = uint_max(x, y);
    int shift = (31 - uint_top_bit(larger)) & 31;
    uint slope = uint_mul_high(uint_min(x, y) << shift, uint_reciprocal(larger << shift)) << 1;
    uint square = uint_mul_high(slope, slope);

    uint angle = 14944757u - uint_mul_high(square, 2771561u);
    angle = 38219723u - uint_mul_high(square, angle);
    angle = 65910711u - uint_mul_high(square, angle);
    angle = 95074561u - uint_mul_high(square, angle);
    angle = 136347796u - uint_mul_high(square, angle);
    angle = 227831355u - uint_mul_high(square, angle);
    angle = 683564821u - uint_mul_high(square, angle);
    angle = uint_mul_high(slope, angle);

    angle = x == y && x != 0u ? TURN_EIGHTH : angle;
    angle = y > x ? TURN_QUARTER - angle : angle;
    angle = vector.x < 0 ? TURN_HALF - angle : angle;
    return vector.y < 0 ? 0u - angle : angle;
}

// The exact dot product, as a signed wide.
SHARED uvec2 vector_dot(ivec2 a, ivec2 b) {
    return wide_add(wide_mul_int(a.x, b.x), wide_mul_int(a.y, b.y));
}

// The exact squared length, as an unsigned wide.
SHARED uvec2 vector_square(ivec2 vector) {
    return vector_dot(vector, vector);
}

// The component of a vector along a unit vector.
SHARED int vector_along(ivec2 vector, ivec2 unit) {
    return wide_round_shift(vector_dot(vector, unit), UNIT_BITS);
}

// The component along the direction a quarter turn on from a unit vector.
SHARED int vector_across(ivec2 vector, ivec2 unit) {
    return vector_along(vector, ivec2(-unit.y, unit.x));
}

// Turns a vector by the angle of a unit vector.
SHARED ivec2 vector_rotate(ivec2 vector, ivec2 unit) {
    return ivec2(vector_along(vector, ivec2(unit.x, -unit.y)),
                 vector_along(vector, ivec2(unit.y, unit.x)));
}

SHARED ivec2 vector_unrotate(ivec2 vector, ivec2 unit) {
    return ivec2(vector_along(vector, unit), vector_across(vector, unit));
}

SHARED ivec2 vector_scale(ivec2 vector, int factor, int shift) {
    return ivec2(mul_shift(vector.x, factor, shift), mul_shift(vector.y, factor, shift));
}

// A square brought into [1/4, 1), and one over its root.
RECORD(scaled_square) {
    int shift;         // the square was shifted left by twice this
    uint value;        // 0.32
    uint inverse_root; // 1.31
};

// One step of Newton's method. It aims 2 units low, so that a root of 2 cannot wrap.
SHARED uint uint_refine_inverse_root(uint value, uint estimate) {
    uint factor = 0xbffffffeu - uint_mul_high(uint_mul_high(value, estimate), estimate);
    return wide_shr(wide_mul_uint(estimate, factor), 31).x;
}

SHARED scaled_square scale_square(uvec2 square) {
    int shift = ((63 - wide_top_bit(square)) >> 1) & 31;
    uint value = wide_shl(square, 2 * shift).y;
    // The parabola is within 2.5%, which three steps bring below the rounding.
    uint estimate = 3527624358u - uint_mul_high(value, 1759398511u);
    estimate = (2867787525u - uint_mul_high(value, estimate)) << 1;
    estimate = uint_refine_inverse_root(value, estimate);
    estimate = uint_refine_inverse_root(value, estimate);
    scaled_square scaled = {shift, value, uint_refine_inverse_root(value, estimate)};
    return scaled;
}

// The root of an unsigned wide up to 2^63, within half a unit plus 2^-28 of itself.
SHARED uint wide_sqrt(uvec2 square) {
    scaled_square scaled = scale_square(square);
    uint root = wide_shr(wide_mul_uint(scaled.value, scaled.inverse_root), 31).x;
    return (root >> scaled.shift) + ((root << 1 >> scaled.shift) & 1u);
}

// As accurate as wide_sqrt, and exact on the axes.
SHARED uint vector_length(ivec2 vector) {
    uint root = wide_sqrt(vector_square(vector));
    return vector.x == 0 || vector.y == 0 ? int_magnitude(vector.x | vector.y) : root;
}

SHARED int unit_component(int component, int other, scaled_square scaled) {
    uint doubled = uint_mul_high(int_magnitude(component) << scaled.shift, scaled.inverse_root);
    uint magnitude = other == 0 && component != 0 ? to_uint(UNIT_ONE) : (doubled + 1u) >> 1;
    return int_with_sign(magnitude, component < 0);
}

// Within 2^-28. Exact on the axes, and zero for the zero vector.
SHARED ivec2 vector_unit(ivec2 vector) {
    scaled_square scaled = scale_square(vector_square(vector));
    return ivec2(unit_component(vector.x, vector.y, scaled),
                 unit_component(vector.y, vector.x, scaled));
}

#endif
