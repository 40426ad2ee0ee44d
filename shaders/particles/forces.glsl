// What acts on a particle in a tick.
#include "particles/tick.glsl"

// The holes are fetched, since llvmpipe unrolls a loop over a uniform array and pays for all of it.
READS(particle_tick);

vec2 gravity_at(vec2 position) {
    vec2 sum = vec2(0.0);
    uint hole = 0u;
    do {
        vec2 to_hole = fetch_item(particle_tick, 0, holes, hole).position - position;
        float squared = dot(to_hole, to_hole);
        float inverse = inversesqrt(max(squared, 1e-12));
        float span = squared * inverse;
        vec2 inward = to_hole * inverse;
        float swirl = span < SWIRL_REACH ? SWIRL_STRENGTH / (span + SWIRL_SOFTENING) : 0.0;
        sum += inward * (PULL_SQUARED_REACH / (squared + PULL_SQUARED_REACH)) +
               vec2(inward.y, -inward.x) * swirl;
    } while (++hole < particle_tick.hole_count);
    return particle_tick.hole_count != 0u ? sum : vec2(0.0);
}

// It turns before the wall rather than at it, so that its whole move is one straight line to
// interpolate along.
vec2 bounce(vec2 position, vec2 velocity) {
    vec2 next = position + velocity;
    velocity = mix(velocity, abs(velocity), lessThan(next, vec2(0.0)));
    return mix(velocity, -abs(velocity), greaterThan(next, particle_tick.field_size));
}
