#include "rules/vector.h"

#include "shared/fixed.h"

static uint angle_of(float turns) {
    return (uint)(int64_t)(turns * 0x1p32f);
}

vec vec_polar(float turns, float length) {
    ivec2 unit = turn_vector(angle_of(turns));
    return vec_scale((vec){(float)unit.x / UNIT_ONE, (float)unit.y / UNIT_ONE}, length);
}

float vec_turns(vec a) {
    vec whole = vec_with_length(a, UNIT_ONE);
    return (float)(vector_angle(ivec2((int)whole.x, (int)whole.y)) >> 8) * 0x1p-24f;
}

float sine_of(float turns) {
    return vec_polar(turns, 1).y;
}

float turns_wrapped(float turns) {
    return (float)to_int(angle_of(turns)) * 0x1p-32f;
}
