// The packed members of a particle_look, and random numbers.
#include "shared/hash.h"
#include "shared/particle.h"

const uint COLOUR_BITS = 9u;
const int COLOUR_BIAS = 30;

float brightest(vec3 colour) {
    return max(max(colour.r, colour.g), max(colour.b, 1e-9));
}

uint pack_colour(vec3 colour) {
    int exponent;
    frexp(brightest(colour), exponent);
    exponent = clamp(exponent - int(COLOUR_BITS), -COLOUR_BIAS, 31 - COLOUR_BIAS);
    const float largest = float((1u << COLOUR_BITS) - 1u);
    uvec3 mantissas = uvec3(clamp(colour * ldexp(1.0, -exponent) + 0.5, 0.0, largest));
    return mantissas.r | mantissas.g << COLOUR_BITS | mantissas.b << (2u * COLOUR_BITS) |
           uint(exponent + COLOUR_BIAS) << (3u * COLOUR_BITS);
}

vec3 unpack_colour(uint word) {
    uvec3 mantissas = uvec3(word) >> (uvec3(0u, 1u, 2u) * COLOUR_BITS) & ((1u << COLOUR_BITS) - 1u);
    uint exponent = (word >> (3u * COLOUR_BITS)) + uint(127 - COLOUR_BIAS);
    return vec3(ivec3(mantissas)) * uintBitsToFloat(exponent << 23);
}

uint pack_coarse(uint value, uint bits) {
    uint shift = uint(max(findMSB(value) + 1 - int(bits), 0));
    return shift << bits | value >> shift;
}

uint unpack_coarse(uint word, uint bits) {
    return (word & ((1u << bits) - 1u)) << (word >> bits);
}

// How many particles one of this level stands for.
float weight_of(uint level) {
    return level == 0u ? 1.0 : exp2(float(int(level)) / LEVEL_STEPS);
}

uint pack_scale(float scale) {
    return uint(clamp(log2(scale) * SCALE_STEPS + float(SCALE_OF_ONE) + 0.5, 0.0, 127.0));
}

float unpack_scale(uint steps) {
    return steps == SCALE_OF_ONE ? 1.0 : exp2(float(int(steps) - int(SCALE_OF_ONE)) / SCALE_STEPS);
}

// From 0 up to 1.
float share_in(uint bits) {
    return float(int(bits >> 8)) / 16777216.0;
}

float draw(inout uint seed) {
    seed = hash_mix(seed, 0u);
    return share_in(seed);
}
