// Comparisons and functions of reals (shared/real.h).
#ifndef SHARED_REAL_FUNCTIONS_H
#define SHARED_REAL_FUNCTIONS_H

#include "shared/fixed.h"
#include "shared/real.h"

#define REAL_ONE_BITS 0x3ff00000u // the high word

SHARED uvec2 real_from_bool(bool truth) {
    return uvec2(0u, truth ? REAL_ONE_BITS : 0u);
}

SHARED uvec2 real_abs(uvec2 value) {
    return uvec2(value.x, value.y & ~REAL_SIGN_BIT);
}

// Zero equals minus zero.
SHARED bool real_equal(uvec2 a, uvec2 b) {
    return wide_equal(a, b) || (real_is_zero(a) && real_is_zero(b));
}

// The bits of doubles are in the order of their magnitudes.
SHARED bool real_less(uvec2 a, uvec2 b) {
    bool both_negative = (a.y & b.y & REAL_SIGN_BIT) != 0u;
    return !real_equal(a, b) && wide_less_signed(a, b) != both_negative;
}

// A negative number is first given the most fraction that stays below its next whole magnitude.
SHARED uvec2 real_floor(uvec2 value) {
    int exponent = real_exponent(value);
    uvec2 fraction = wide_shr(uvec2(0xffffffffu, 0xfffffu), int_clamp(exponent, 0, 63));
    uvec2 sum = wide_add(value, fraction); // which may carry into the exponent
    uvec2 raised = exponent < 0 ? uvec2(0u, REAL_SIGN_BIT | REAL_ONE_BITS)
                                : uvec2(sum.x & ~fraction.x, sum.y & ~fraction.y);
    return real_trunc(wide_is_negative(value) && !real_is_zero(value) ? raised : value);
}

// Within a unit of the last place, exact for the square of a whole number below 2^26, and zero for
// a negative number. A step of Newton's method doubles the 28 good bits of wide_sqrt's way.
SHARED real_parts real_root_parts(uvec2 value) {
    real_parts square = real_unpack(value);
    int shift = 10 + (square.exponent & 1);
    uvec2 scaled = wide_shl(square.significand, shift);
    uint inverse = scale_square(scaled).inverse_root;
    uint root = wide_shr(wide_mul_uint(scaled.y, inverse), 31).x;
    uvec2 rest = wide_sub(scaled, wide_mul_uint(root, root));
    uvec2 change = wide_shr(wide_mul_uint(wide_shr(wide_magnitude(rest), 6).x, inverse), 30);
    uvec2 refined =
        wide_add(wide_shl(uvec2(root, 0u), 28), wide_with_sign(change, wide_is_negative(rest)));
    bool is_zero = square.sign_bit != 0u || real_is_zero(value);
    real_parts parts = {0u, ((square.exponent - shift) >> 1) - 28,
                        is_zero ? uvec2(0u, 0u) : refined};
    return parts;
}

// With 30 bits for a number of the given exponent, which its own must not pass.
SHARED int real_scaled(uvec2 value, int exponent) {
    int shift = int_min(REAL_FRACTION_BITS - 29 + exponent - real_exponent(value), 63);
    return int_with_sign(wide_shr(real_unpack(value).significand, shift).x,
                         wide_is_negative(value));
}

// Of the point (x, y), as accurate as vector_angle.
SHARED uint real_angle(uvec2 x, uvec2 y) {
    int exponent = int_max(real_exponent(x), real_exponent(y));
    return vector_angle(ivec2(real_scaled(x, exponent), real_scaled(y, exponent)));
}

// 32.32, above -180 and up to 180.
SHARED uvec2 angle_in_degrees(uint angle) {
    return wide_mul_int(to_int(0u - angle), -360);
}

#endif
