// Placing a new particle in the ring.
#include "particles/forces.glsl"
#include "shared/hash.h"

WRITES(particle_motion);
WRITES(particle_looks);
WRITES(particle_expiry);

struct newborn {
    vec2 position, velocity; // after its first move
    vec3 colour;
    float size;
    uint life, kind;
};

// From 0 up to 1.
float draw(inout uint seed) {
    seed = hash_mix(seed, 0u);
    return float(int(seed >> 8)) / 16777216.0;
}

vec2 heading(float turns) {
    float angle = radians(360.0) * (fract(turns + 0.5) - 0.5);
    return vec2(cos(angle), sin(angle));
}

void make_first_move(inout newborn born) {
    born.velocity = bounce(born.position, born.velocity);
    born.position += born.velocity;
}

uint pack_coarse(uint value, uint bits) {
    uint shift = uint(max(findMSB(value) + 1 - int(bits), 0));
    return shift << bits | value >> shift;
}

uint pack_colour(vec3 colour) {
    int exponent;
    frexp(max(max(colour.r, colour.g), max(colour.b, 1e-9)), exponent);
    exponent = clamp(exponent - int(COLOUR_BITS), -COLOUR_BIAS, 31 - COLOUR_BIAS);
    const float largest = float((1u << COLOUR_BITS) - 1u);
    uvec3 mantissas = uvec3(clamp(colour * ldexp(1.0, -exponent) + 0.5, 0.0, largest));
    return mantissas.r | mantissas.g << COLOUR_BITS | mantissas.b << (2u * COLOUR_BITS) |
           uint(exponent + COLOUR_BIAS) << (3u * COLOUR_BITS);
}

// `place` may have run past the end of the ring. `birth` is the clock before its first tick.
void place_newborn(uint place, newborn born, uint birth) {
    uint slot = place % particle_tick.capacity;
    uint life = min(born.life, LIFE_LIMIT);
    uint size_steps = max(uint(born.size * SIZE_STEPS + 0.5), 1u);
    uint traits = pack_coarse(life, LIFE_BITS) << LIFE_SHIFT |
                  pack_coarse(size_steps, SIZE_BITS) << SIZE_SHIFT | born.kind;
    particle_motion[slot] = particle_path(born.position, born.velocity);
    particle_looks[slot] = particle_look(birth, pack_colour(born.colour), traits);
    atomicMax(particle_expiry[slot / GROUP_SIZE], birth + life);
}
