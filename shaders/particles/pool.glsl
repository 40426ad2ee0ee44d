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

particle particle_in(uint slot, particle_path path) {
    particle_look look = fetch(particle_looks, slot);
    particle p;
    p.position = path.position;
    p.velocity = path.velocity;
    p.colour = vec3(ivec3(colour_mantissa(look.colour, 0u), colour_mantissa(look.colour, 1u),
                          colour_mantissa(look.colour, 2u))) *
               ldexp(1.0, colour_exponent(look.colour));
    p.size = float(int(particle_size_steps(look.traits))) / SIZE_STEPS;
    p.age = particle_tick.clock - look.birth;
    p.life = particle_life(look.traits);
    p.kind = look.traits & PARTICLE_KIND_MASK;
    p.alive = particle_alive(p.age, p.life, p.position.x);
    return p;
}

// The slot of an invocation of a pass over the listed blocks.
uint listed_slot(uint item) {
    return fetch(particle_blocks, item / GROUP_SIZE) * GROUP_SIZE + item % GROUP_SIZE;
}
