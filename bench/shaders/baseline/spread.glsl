// A particle's light at `offset` from its centre. It is a parabola each way, which is cheaper than
// the engine's rounding of dots.
#include "render/particles/shape.glsl"

vec4 particle_colour(vec3 light, vec2 offset, vec2 extent) {
    float along = light_before(offset.x + 0.5, extent.x) - light_before(offset.x - 0.5, extent.x);
    float across = light_before(offset.y + 0.5, extent.y) - light_before(offset.y - 0.5, extent.y);
    return vec4(light * (along * across), 0.0);
}
