// Reading the pool.
#include "particles/packing.glsl"
#include "particles/tick.glsl"
#include "shared/emit.h"

READS(particle_looks);
READS(particle_blocks);

struct particle {
    vec2 position, velocity;
    vec3 colour;
    float size;
    int age, life;  // its age is 1 after its first tick, and its life after its last
    float lateness; // the share of its first tick that had passed when it was born
    uint kind, crowd, level, scale_steps;
    uint seed; // the same all its life
    bool gone, alive;
};

particle particle_in(uint slot, particle_path path) {
    particle_look look = fetch(particle_looks, slot);
    uint traits = look.life_size_and_crowd, marks = look.kind_level_lateness_and_scale;
    particle p;
    p.position = path.position;
    p.velocity = path.velocity;
    p.colour = unpack_colour(look.colour);
    p.size =
        float(int(unpack_coarse((traits & ((1u << LIFE_SHIFT) - 1u)) >> SIZE_SHIFT, SIZE_BITS))) /
        SIZE_STEPS;
    p.age = int(particle_tick.clock - look.birth);
    p.life = int(unpack_coarse(traits >> LIFE_SHIFT, LIFE_BITS));
    p.lateness =
        float(int(marks >> LATENESS_SHIFT & (LATENESS_STEPS - 1u))) / float(LATENESS_STEPS);
    p.kind = marks & (MAX_EMITS - 1u);
    p.crowd = traits & (CROWDS - 1u);
    p.level = marks >> KIND_BITS & LEVEL_LIMIT;
    p.scale_steps = marks >> SCALE_SHIFT;
    p.seed = hash_word(slot + look.colour + traits);
    p.gone = path.position.x >= PARTICLE_GONE;
    p.alive = uint(p.age - 1) < uint(p.life) && !p.gone;
    return p;
}

// How far along its curves it was `earlier` ticks ago. They end in the tick after its last.
float lived(particle p, float earlier) {
    return clamp((float(p.age) - p.lateness - earlier) / float(p.life + 1), 0.0, 1.0);
}

// The first of the two samples of its kind's curves round that point, and how far it is from there.
uint stage_at(particle p, float share, out float beyond) {
    float place = share * float(STAGES - 1u);
    int stage = min(int(place), int(STAGES) - 2);
    beyond = place - float(stage);
    return p.kind * STAGES + uint(stage);
}

// One of its own draws, the same all its life.
float own_draw(particle p, uint which, float_range range) {
    return mix(range.low, range.high, share_in(hash_mix(p.seed, which)));
}

// The slot of an invocation of a pass over the listed blocks.
uint listed_slot(uint item) {
    return fetch(particle_blocks, item / GROUP_SIZE) * GROUP_SIZE + item % GROUP_SIZE;
}
