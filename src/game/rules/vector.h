// Arithmetic that gives the same bits with every compiler: + - * /, sqrtf and our own trigonometry.
// The rules call nothing else in libm, not even fminf, which may return either zero.
#pragma once

#include <ergo/world.h>

#include <math.h>

typedef ergo_vec2 vec;

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define TURNS_IN_A_RADIAN 0.159154943f

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamped(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline float mixed(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline vec vec_add(vec a, vec b) {
    return (vec){a.x + b.x, a.y + b.y};
}

static inline vec vec_sub(vec a, vec b) {
    return (vec){a.x - b.x, a.y - b.y};
}

static inline vec vec_scale(vec a, float factor) {
    return (vec){a.x * factor, a.y * factor};
}

// a + b * factor
static inline vec vec_step(vec a, vec b, float factor) {
    return vec_add(a, vec_scale(b, factor));
}

static inline vec vec_mix(vec from, vec to, float share) {
    return vec_step(from, vec_sub(to, from), share);
}

static inline float vec_dot(vec a, vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec_length(vec a) {
    return sqrtf(vec_dot(a, a));
}

static inline float vec_distance(vec a, vec b) {
    return vec_length(vec_sub(a, b));
}

static inline bool vec_is_zero(vec a) {
    return a.x == 0 && a.y == 0;
}

// The zero vector stays zero.
static inline vec vec_with_length(vec a, float length) {
    float old = vec_length(a);
    return old > 1e-6f ? vec_scale(a, length / old) : (vec){0, 0};
}

static inline vec vec_limit(vec a, float length) {
    return vec_dot(a, a) > length * length ? vec_with_length(a, length) : a;
}

// A quarter turn on: to the right of someone who faces along `a`.
static inline vec vec_across(vec a) {
    return (vec){-a.y, a.x};
}

// Turns `a` by the angle of a unit vector.
static inline vec vec_rotate(vec a, vec unit) {
    return vec_step(vec_scale(unit, a.x), vec_across(unit), a.y);
}

// Mirrors a velocity that runs against the unit vector `normal`.
static inline vec vec_bounce(vec velocity, vec normal) {
    return vec_step(velocity, normal, -2 * lesser(vec_dot(velocity, normal), 0));
}

// The nearest point that is at least `margin` inside a field.
static inline vec vec_inside(vec a, vec field_size, float margin) {
    return (vec){clamped(a.x, margin, field_size.x - margin),
                 clamped(a.y, margin, field_size.y - margin)};
}

// Scripts can fling a body anywhere, and the engine takes only places within its range.
static inline vec vec_within_reach(vec a) {
    const float reach = ERGO_MAX_FIELD;
    return (vec){clamped(a.x, -reach, reach), clamped(a.y, -reach, reach)};
}

// Angles are in turns: 0 is right and 0.25 down.
vec vec_polar(float turns, float length);
float vec_turns(vec a); // from 0 to 1
float sine_of(float turns);

// The same angle, from -0.5 to 0.5.
float turns_wrapped(float turns);
