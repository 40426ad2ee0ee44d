// What a particle looks like in this frame. Quads and splats both draw what streak_in returns.
#include "particles/pool.glsl"
#include "render/common/frame.glsl"
#include "render/particles/disc.glsl"
#include "shared/streak.h"

READS(particle_motion);

struct streak {
    vec2 centre, axis; // in pixels; a unit vector
    vec2 extent;       // length and width
    vec3 light;        // summed over its pixels
    bool visible;
};

const float TRAIL_TICKS = 3.0;
const float FULL_TRAIL_SIZE = 2.3; // finer particles have shorter trails
const float FULL_LIGHT_SPEED = 1.5;
const float RESTING_LIGHT = 0.05;
const float MEAN_OF_PROFILE = 4.0 / 9.0;

streak streak_in(uint slot) {
    particle p = particle_in(slot, fetch(particle_motion, slot));
    float age = float(int(p.age)) - frame.lag;
    // It is dark only in the tick after its last.
    float lived = clamp(age / float(int(p.life) + 1), 0.0, 1.0);
    float speed = length(p.velocity);
    bool steady = is_steady(p.kind);

    float fade = min(1.0, min(2.0 - 2.0 * lived, speed / FULL_LIGHT_SPEED + RESTING_LIGHT));
    vec3 colour = p.kind == PARTICLE_SPRAY || p.kind == PARTICLE_INFALL
                      ? disc_colour(p.colour, p.kind == PARTICLE_INFALL, lived)
                      : p.colour;
    float trail =
        steady ? 0.0 : speed * clamp(age, 0.0, TRAIL_TICKS * min(p.size / FULL_TRAIL_SIZE, 1.0));
    vec2 extent = vec2(p.size + trail, p.size) * frame.scale;

    streak s;
    s.axis = speed > 1e-6 ? p.velocity / speed : vec2(1.0, 0.0);
    s.centre = frame_pixel(frame, p.position - p.velocity * frame.lag - s.axis * (0.5 * trail));
    s.extent = max(extent, THINNEST_PIXELS);
    s.light = colour * ((steady ? 1.0 : fade * fade) * extent.x * extent.y * MEAN_OF_PROFILE);
    vec2 half_size = 0.5 * vec2(frame.size);
    s.visible =
        p.alive && all(lessThan(abs(s.centre - half_size), half_size + 0.5 * s.extent.x + 1.0));
    return s;
}
