// 64-bit integers for core GLSL, which has none. A wide is a uvec2 with the low word in x, read as
// two's complement where a function says "signed". Arithmetic wraps.
//
// Nothing here loops or uses the divide instruction: llvmpipe rations the one and is slow at the
// other. Quotients come from a reciprocal, corrected by the remainder where they must be exact.
#ifndef SHARED_WIDE_H
#define SHARED_WIDE_H

#include "shared/prelude.h"

#ifdef GL_core_profile

#define int_min(a, b) min(int(a), int(b))
#define int_max(a, b) max(int(a), int(b))
#define uint_min(a, b) min(uint(a), uint(b))
#define uint_max(a, b) max(uint(a), uint(b))

SHARED int uint_top_bit(uint value) {
    return findMSB(value);
}

SHARED uvec2 wide_add(uvec2 a, uvec2 b) {
    uint carry;
    uint low = uaddCarry(a.x, b.x, carry);
    return uvec2(low, a.y + b.y + carry);
}

// Mesa 22's GLSL front end simplifies a wide product with a constant factor as if it had 32 bits.
// This zero hides constants from it. Later stages see through it, so it costs nothing.
uniform int any_value;
#define HIDDEN_ZERO (any_value ^ any_value)

SHARED uvec2 wide_mul_uint(uint a, uint b) {
    uint high, low;
    umulExtended(a | uint(HIDDEN_ZERO), b | uint(HIDDEN_ZERO), high, low);
    return uvec2(low, high);
}

SHARED uvec2 wide_mul_int(int a, int b) {
    int high, low;
    imulExtended(a | HIDDEN_ZERO, b | HIDDEN_ZERO, high, low);
    return uvec2(low, high);
}

#else

SHARED int int_min(int a, int b) {
    return a < b ? a : b;
}

SHARED int int_max(int a, int b) {
    return a > b ? a : b;
}

SHARED uint uint_min(uint a, uint b) {
    return a < b ? a : b;
}

SHARED uint uint_max(uint a, uint b) {
    return a > b ? a : b;
}

// -1 for zero.
SHARED int uint_top_bit(uint value) {
    return value == 0u ? -1 : 31 - __builtin_clz(value);
}

SHARED uvec2 wide_add(uvec2 a, uvec2 b) {
    uint low = a.x + b.x;
    return uvec2(low, a.y + b.y + (low < a.x ? 1u : 0u));
}

SHARED uvec2 wide_mul_uint(uint a, uint b) {
    uint64_t product = (uint64_t)a * b;
    return uvec2((uint)product, (uint)(product >> 32));
}

SHARED uvec2 wide_mul_int(int a, int b) {
    uint64_t product = (uint64_t)((int64_t)a * b);
    return uvec2((uint)product, (uint)(product >> 32));
}

#endif

SHARED int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

// Unsigned, so that the most negative int has one.
SHARED uint int_magnitude(int value) {
    return value < 0 ? 0u - to_uint(value) : to_uint(value);
}

SHARED int int_with_sign(uint magnitude, bool negative) {
    return to_int(negative ? 0u - magnitude : magnitude);
}

// a * b / 2^32, rounded down.
SHARED uint uint_mul_high(uint a, uint b) {
    return wide_mul_uint(a, b).y;
}

SHARED uvec2 wide_from_int(int value) {
    return uvec2(to_uint(value), to_uint(value >> 31));
}

SHARED uvec2 wide_sub(uvec2 a, uvec2 b) {
    return uvec2(a.x - b.x, a.y - b.y - (a.x < b.x ? 1u : 0u));
}

SHARED uvec2 wide_neg(uvec2 value) {
    return wide_sub(uvec2(0u, 0u), value);
}

// The low 64 bits of the product, which are the same for a signed value.
SHARED uvec2 wide_scale(uvec2 value, uint factor) {
    uvec2 low = wide_mul_uint(value.x, factor);
    return uvec2(low.x, low.y + value.y * factor);
}

// Shifts take a count from 0 to 63. The bits that cross between words move in two steps, because
// one step would be an undefined shift by 32 when the count is 0.
SHARED uvec2 wide_shl(uvec2 value, int count) {
    int within = count & 31;
    uint low = value.x << within;
    uint high = (value.y << within) | (value.x >> 1 >> (31 - within));
    return count < 32 ? uvec2(low, high) : uvec2(0u, low);
}

SHARED uvec2 wide_shr(uvec2 value, int count) {
    int within = count & 31;
    uint low = (value.x >> within) | (value.y << 1 << (31 - within));
    uint high = value.y >> within;
    return count < 32 ? uvec2(low, high) : uvec2(high, 0u);
}

SHARED uvec2 wide_sar(uvec2 value, int count) {
    int within = count & 31;
    uint low = (value.x >> within) | (value.y << 1 << (31 - within));
    int high = to_int(value.y) >> within;
    return count < 32 ? uvec2(low, to_uint(high)) : wide_from_int(high);
}

SHARED bool wide_equal(uvec2 a, uvec2 b) {
    return ((a.x ^ b.x) | (a.y ^ b.y)) == 0u;
}

SHARED bool wide_is_zero(uvec2 value) {
    return (value.x | value.y) == 0u;
}

SHARED bool wide_is_negative(uvec2 value) {
    return to_int(value.y) < 0;
}

SHARED bool wide_less(uvec2 a, uvec2 b) {
    return a.y == b.y ? a.x < b.x : a.y < b.y;
}

SHARED bool wide_less_signed(uvec2 a, uvec2 b) {
    return a.y == b.y ? a.x < b.x : to_int(a.y) < to_int(b.y);
}

SHARED uvec2 wide_with_sign(uvec2 magnitude, bool negative) {
    uvec2 negated = wide_neg(magnitude);
    return negative ? negated : magnitude;
}

SHARED uvec2 wide_magnitude(uvec2 value) {
    return wide_with_sign(value, wide_is_negative(value));
}

// -1 for zero.
SHARED int wide_top_bit(uvec2 value) {
    return uint_top_bit(value.y != 0u ? value.y : value.x) + (value.y != 0u ? 32 : 0);
}

// Signed, saturating.
SHARED int wide_to_int(uvec2 value) {
    int low = to_int(value.x);
    int high = to_int(value.y);
    return high == (low >> 31) ? low : (high >> 31) ^ 0x7fffffff;
}

// One step of Newton's method, which squares the error. Every rounding is downward.
SHARED uint uint_refine_reciprocal(uint divisor, uint estimate) {
    return wide_shr(wide_mul_uint(estimate, ~uint_mul_high(divisor, estimate)), 31).x;
}

// 2^63 / divisor for a divisor with its top bit set: always too small, by less than 4.
SHARED uint uint_reciprocal(uint divisor) {
    // The line (48 - 32 d) / 17 is within 1/17 of 1 / d. Its first term wraps; the result fits.
    uint estimate = 0x69696969u - uint_mul_high(divisor, 0xf0f0f0f1u);
    estimate = uint_refine_reciprocal(divisor, estimate);
    estimate = uint_refine_reciprocal(divisor, estimate);
    return uint_refine_reciprocal(divisor, estimate);
}

// Adds to a quotient that is too small all but 2^-29 of what it lacks, rounded down.
SHARED uvec2 wide_refine_quotient(uvec2 quotient, uvec2 dividend, uint divisor, uint reciprocal,
                                  int divisor_top_bit) {
    uvec2 rest = wide_sub(dividend, wide_scale(quotient, divisor));
    uvec2 scaled =
        wide_add(wide_mul_uint(rest.y, reciprocal), uvec2(uint_mul_high(rest.x, reciprocal), 0u));
    return wide_add(quotient, wide_shr(scaled, divisor_top_bit));
}

// Signed and exact, truncated toward zero. The divisor must not be zero.
SHARED uvec2 wide_div_int(uvec2 value, uint divisor) {
    uvec2 dividend = wide_magnitude(value);
    int top = uint_top_bit(divisor) & 31;
    uint reciprocal = uint_reciprocal(divisor << (31 - top));
    uvec2 quotient = wide_refine_quotient(uvec2(0u, 0u), dividend, divisor, reciprocal, top);
    quotient = wide_refine_quotient(quotient, dividend, divisor, reciprocal, top);
    quotient = wide_refine_quotient(quotient, dividend, divisor, reciprocal, top);
    uvec2 rest = wide_sub(dividend, wide_scale(quotient, divisor));
    quotient = wide_add(quotient, uvec2(wide_less(rest, uvec2(divisor, 0u)) ? 0u : 1u, 0u));
    return wide_with_sign(quotient, wide_is_negative(value));
}

#endif
