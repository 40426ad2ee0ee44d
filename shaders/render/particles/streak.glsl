// Where a particle is in this frame, and its light. Quads and splats both draw what streak_of
// returns.
#include "particles/stages.glsl"
#include "render/common/frame.glsl"
#include "shared/streak.h"

READS(particle_motion);
READS(particle_kinds);

struct streak {
    vec2 centre, axis; // in pixels; a unit vector along its travel
    vec2 extent;       // length and width
    vec3 colour;
    float opacity; // less where it has been widened to THINNEST_PIXELS
    vec3 light;    // summed over its pixels
    uint drawing, seed;
    bool exists, visible;
};

const float FULL_TRAIL_SIZE = 2.3; // finer particles have shorter trails
const float RESTING_LIGHT = 0.05;
const float MEAN_OF_PROFILE = 4.0 / 9.0;

particle particle_at(uint slot) {
    return particle_in(slot, fetch(particle_motion, slot));
}

streak streak_of(particle p) {
    particle_kind kind = fetch(particle_kinds, p.kind);
    appearance seen = appearance_of(p, kind, frame.lag);
    float age = float(p.age) - p.lateness - frame.lag;
    float speed = length(p.velocity);
    float dimmed = speed / max(kind.dims_below, 1e-6) + RESTING_LIGHT;
    float opacity =
        kind.dims_below > 0.0 && dimmed < 1.0 ? min(seen.opacity, dimmed * dimmed) : seen.opacity;
    float trail = speed * clamp(age, 0.0, kind.stretch * min(seen.size / FULL_TRAIL_SIZE, 1.0));
    vec2 extent = vec2(seen.size + trail, seen.size) * frame.scale;

    streak s;
    s.axis = speed > 1e-6 ? p.velocity / speed : vec2(1.0, 0.0);
    s.centre = frame_pixel(frame, p.position - p.velocity * frame.lag - s.axis * (0.5 * trail));
    s.axis = frame_turn(frame, s.axis);
    s.extent = max(extent, THINNEST_PIXELS);
    s.colour = heated_colour(seen);
    opacity *= weight_of(p.level) * extent.x * extent.y;
    s.opacity = opacity / (s.extent.x * s.extent.y);
    s.light = s.colour * (opacity * MEAN_OF_PROFILE);
    s.drawing = kind.drawing;
    s.seed = p.seed;
    s.exists = p.alive && age >= 0.0;
    vec2 half_size = 0.5 * vec2(frame.size);
    bool in_frame = all(lessThan(abs(s.centre - half_size), half_size + 0.5 * s.extent.x + 1.0));
    s.visible = s.exists && in_frame;
    return s;
}
