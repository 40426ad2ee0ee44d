// IEEE-754 doubles in integer arithmetic, because scripts need their range and drivers do not agree
// on floats. A real is the bits of a double in a uvec2, the low word in x.
//
// Normal results match hardware that rounds to nearest even, bit for bit. Denormals read and are
// written as zero, and overflow stops at the largest double, so no infinity or NaN ever arises.
//
// Each operation is an unrounded real_parts followed by real_pack. A caller that chooses between
// operations can choose between the parts and pay for one real_pack.
#ifndef SHARED_REAL_H
#define SHARED_REAL_H

#include "shared/wide.h"

#define REAL_SIGN_BIT 0x80000000u
#define REAL_BIAS 1023
#define REAL_FRACTION_BITS 52

// The value significand * 2^exponent. An inexact significand has at least 55 bits and the lowest
// one set, which stands for all that was lost and keeps it from being mistaken for a tie.
RECORD(real_parts) {
    uint sign_bit; // 0 or REAL_SIGN_BIT
    int exponent;
    uvec2 significand;
};

// floor(log2 |value|), or -1023 for zero.
SHARED int real_exponent(uvec2 value) {
    return to_int((value.y >> 20) & 0x7ffu) - REAL_BIAS;
}

SHARED bool real_is_zero(uvec2 value) {
    return (value.y & 0x7ff00000u) == 0u;
}

SHARED uvec2 real_neg(uvec2 value) {
    return uvec2(value.x, value.y ^ REAL_SIGN_BIT);
}

// The significand has 53 bits, or is zero.
SHARED real_parts real_unpack(uvec2 value) {
    uvec2 significand = uvec2(value.x, (value.y & 0xfffffu) | 0x100000u);
    real_parts parts = {value.y & REAL_SIGN_BIT, real_exponent(value) - REAL_FRACTION_BITS,
                        real_is_zero(value) ? uvec2(0u, 0u) : significand};
    return parts;
}

SHARED uvec2 real_pack(real_parts parts) {
    int top = wide_top_bit(parts.significand);
    uvec2 aligned = wide_shl(parts.significand, (63 - top) & 63);
    uvec2 kept = wide_shr(aligned, 11);
    int biased = parts.exponent + top + REAL_BIAS;

    // Just under the smallest normal, hardware has a bit less to keep, so 53 ones always round up.
    uint round_up = biased == 0 ? 1u : ((aligned.x & 0x7ffu) + (kept.x & 1u) + 0x3ffu) >> 11;
    kept = wide_add(kept, uvec2(round_up, 0u));
    biased += to_int(kept.y >> 21);

    uvec2 bits = uvec2(kept.x, (kept.y & 0xfffffu) | (to_uint(biased) << 20));
    bits = biased > 2 * REAL_BIAS ? uvec2(0xffffffffu, 0x7fefffffu) : bits;
    bits = biased < 1 || top < 0 ? uvec2(0u, 0u) : bits;
    return uvec2(bits.x, bits.y | parts.sign_bit);
}

SHARED real_parts real_add_parts(uvec2 a, uvec2 b) {
    bool b_is_larger =
        wide_less(uvec2(a.x, a.y & ~REAL_SIGN_BIT), uvec2(b.x, b.y & ~REAL_SIGN_BIT));
    real_parts larger = real_unpack(b_is_larger ? b : a);
    real_parts smaller = real_unpack(b_is_larger ? a : b);

    int gap = int_min(larger.exponent - smaller.exponent, 63);
    uvec2 whole = wide_shl(smaller.significand, 10);
    uvec2 addend = wide_shr(whole, gap);
    addend.x |= wide_equal(wide_shl(addend, gap), whole) ? 0u : 1u;
    uvec2 sum = wide_add(wide_shl(larger.significand, 10),
                         wide_with_sign(addend, larger.sign_bit != smaller.sign_bit));

    real_parts parts = {wide_is_zero(sum) ? larger.sign_bit & smaller.sign_bit : larger.sign_bit,
                        larger.exponent - 10, sum};
    return parts;
}

SHARED real_parts real_mul_parts(uvec2 a, uvec2 b) {
    real_parts left = real_unpack(a);
    real_parts right = real_unpack(b);
    // Ten spare bits each put the product's top in the high 64, yet the middle sum cannot carry.
    uvec2 x = wide_shl(left.significand, 10);
    uvec2 y = wide_shl(right.significand, 10);
    uvec2 low = wide_mul_uint(x.x, y.x);
    uvec2 middle = wide_add(wide_mul_uint(x.x, y.y), wide_mul_uint(x.y, y.x));
    middle = wide_add(middle, uvec2(low.y, 0u));
    uvec2 high = wide_add(wide_mul_uint(x.y, y.y), uvec2(middle.y, 0u));
    high.x |= (low.x | middle.x) == 0u ? 0u : 1u;

    real_parts parts = {left.sign_bit ^ right.sign_bit, left.exponent + right.exponent + 44, high};
    return parts;
}

// The next 27 bits of a quotient, or one less.
SHARED uint real_quotient_digit(uvec2 rest, uint reciprocal) {
    return uint_mul_high(wide_shr(rest, 22).x, reciprocal) >> 3;
}

// Division by zero gives zero.
SHARED real_parts real_div_parts(uvec2 a, uvec2 b) {
    real_parts dividend = real_unpack(a);
    real_parts divisor = real_unpack(b);
    // The divisor's bits past the first 32 are worth up to 2, and a digit must never be too large.
    uint reciprocal = uint_reciprocal(wide_shr(divisor.significand, 21).x) - 2u;

    uvec2 rest = dividend.significand;
    uint high = real_quotient_digit(rest, reciprocal);
    rest = wide_sub(wide_shl(rest, 27), wide_scale(divisor.significand, high));
    uint low = real_quotient_digit(rest, reciprocal);
    rest = wide_sub(wide_shl(rest, 27), wide_scale(divisor.significand, low));

    uvec2 excess = wide_sub(rest, divisor.significand);
    low += wide_is_negative(excess) ? 0u : 1u;
    uint inexact = wide_is_zero(rest) || wide_is_zero(excess) ? 0u : 1u;
    uvec2 quotient = wide_add(wide_shl(uvec2(high, 0u), 28), uvec2((low << 1) | inexact, 0u));

    bool by_zero = real_is_zero(b);
    real_parts parts = {by_zero ? 0u : dividend.sign_bit ^ divisor.sign_bit,
                        dividend.exponent - divisor.exponent - 55,
                        by_zero ? uvec2(0u, 0u) : quotient};
    return parts;
}

// A signed wide, divided by 2^fraction_bits.
SHARED real_parts real_wide_parts(uvec2 value, int fraction_bits) {
    real_parts parts = {value.y & REAL_SIGN_BIT, -fraction_bits, wide_magnitude(value)};
    return parts;
}

SHARED uvec2 real_add(uvec2 a, uvec2 b) {
    return real_pack(real_add_parts(a, b));
}

SHARED uvec2 real_mul(uvec2 a, uvec2 b) {
    return real_pack(real_mul_parts(a, b));
}

SHARED uvec2 real_div(uvec2 a, uvec2 b) {
    return real_pack(real_div_parts(a, b));
}

SHARED uvec2 real_from_wide(uvec2 value, int fraction_bits) {
    return real_pack(real_wide_parts(value, fraction_bits));
}

// value * 2^fraction_bits as a signed wide, halves rounded away from zero. A larger result keeps
// its low 64 bits, which is what an angle wants.
SHARED uvec2 real_to_wide(uvec2 value, int fraction_bits) {
    real_parts parts = real_unpack(value);
    int shift = parts.exponent + fraction_bits;
    uvec2 raised = wide_shl(parts.significand, shift & 63);
    uvec2 halves = wide_shr(parts.significand, int_clamp(-shift - 1, 0, 63));
    uvec2 lowered = wide_shr(wide_add(halves, uvec2(1u, 0u)), 1);
    uvec2 magnitude = shift < 0 ? lowered : raised;
    return wide_with_sign(shift > 63 ? uvec2(0u, 0u) : magnitude, parts.sign_bit != 0u);
}

// Toward zero.
SHARED uvec2 real_trunc(uvec2 value) {
    int exponent = real_exponent(value);
    uvec2 fraction = wide_shr(uvec2(0xffffffffu, 0xfffffu), int_clamp(exponent, 0, 63));
    return exponent < 0 ? uvec2(0u, value.y & REAL_SIGN_BIT)
                        : uvec2(value.x & ~fraction.x, value.y & ~fraction.y);
}

// Toward zero, saturating.
SHARED int real_to_int(uvec2 value) {
    int exponent = real_exponent(value);
    bool negative = wide_is_negative(value);
    uint leading = wide_shr(value, 21).x | 0x80000000u;
    uint magnitude = exponent < 0 ? 0u : leading >> ((31 - exponent) & 31);
    uint limit = negative ? 0x80000000u : 0x7fffffffu;
    return int_with_sign(exponent > 30 ? limit : magnitude, negative);
}

#endif
