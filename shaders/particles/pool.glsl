// Reading the ring.
#include "particles/tick.glsl"

READS(particle_looks);
READS(particle_blocks);

struct particle {
    vec2 position, velocity;
    vec3 colour;
    float size;
    uint age, life, kind;
    bool alive;
};

particle particle_in(uint slot, uvec4 motion) {
    uvec3 look = fetch(particle_looks, slot).xyz;
    particle p;
    p.position = uintBitsToFloat(motion.xy);
    p.velocity = uintBitsToFloat(motion.zw);
    p.colour = vec3(ivec3(colour_mantissa(look.y, 0u), colour_mantissa(look.y, 1u),
                          colour_mantissa(look.y, 2u))) *
               ldexp(1.0, colour_exponent(look.y));
    p.size = float(int(particle_size_steps(look.z))) / SIZE_STEPS;
    p.age = particle_tick.clock - look.x;
    p.life = particle_life(look.z);
    p.kind = look.z & PARTICLE_KIND_MASK;
    p.alive = particle_alive(p.age, p.life, p.position.x);
    return p;
}

// The slot of an invocation of a pass over the listed blocks.
uint listed_slot(uint item) {
    return fetch(particle_blocks, item / GROUP_SIZE).x * GROUP_SIZE + item % GROUP_SIZE;
}
