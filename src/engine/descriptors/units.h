// Between the floats of the public header and the integers of the simulation.
#pragma once

#include "shared/bullet.h"

#include <ergo/world.h>

#include <math.h>

static inline int64_t fixed_from(double value, int fraction_bits) {
    double scaled = value * (double)((int64_t)1 << fraction_bits);
    return (int64_t)(scaled + copysign(0.5, scaled));
}

static inline int fixed_length(double pixels) {
    return (int)fixed_from(pixels, POSITION_BITS);
}

static inline ivec2 fixed_point(ergo_vec2 point) {
    return ivec2(fixed_length((double)point.x), fixed_length((double)point.y));
}

static inline int fixed_speed(double pixels_a_tick) {
    return (int)fixed_from(pixels_a_tick, SPEED_BITS);
}

static inline ivec2 fixed_velocity(ergo_vec2 velocity) {
    return ivec2(fixed_speed((double)velocity.x), fixed_speed((double)velocity.y));
}

static inline uint fixed_angle(double turns) {
    return (uint)fixed_from(turns, 32);
}

static inline uvec2 wide_from_bits(uint64_t bits) {
    return uvec2((uint)bits, (uint)(bits >> 32));
}

static inline uint64_t wide_bits(uvec2 wide) {
    return (uint64_t)wide.y << 32 | wide.x;
}

static inline uvec2 real_from(double value) {
    union {
        double value;
        uint64_t bits;
    } both = {value};
    return wide_from_bits(both.bits);
}

static inline double real_value(uvec2 real) {
    union {
        uint64_t bits;
        double value;
    } both = {wide_bits(real)};
    return both.value;
}

static inline double value_of(int fixed, int fraction_bits) {
    return fixed / (double)((int64_t)1 << fraction_bits);
}

static inline ergo_vec2 vector_of(ivec2 fixed, int fraction_bits) {
    return (ergo_vec2){(float)value_of(fixed.x, fraction_bits),
                       (float)value_of(fixed.y, fraction_bits)};
}
