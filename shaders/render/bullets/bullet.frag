// Reads `sprites`. Writes a bullet's premultiplied light. Culling relies on two promises: the
// result is exactly zero outside the outline, and exactly opaque inside the core.
#include "render/bullets/quad.glsl"
#include "render/common/geometry.glsl"
#include "render/styles/sprites.glsl"

out vec4 light;

const float EDGE_SHARPNESS = 1.6;

// Software renderers pay for every operation here, so distances are compared as squares.
void main() {
    vec2 local = to_axis(gl_FragCoord.xy - quad.centre, quad.axis);
    vec4 texel = sprite_texel(local * quad.cells + 0.5, quad.layer, quad.level);

    vec2 room = quad.bounds - abs(local);
    float inside = min(min(room.x, room.y), quad.room - quad.room_lost * dot(local, local));
    vec2 off_spine = vec2(local.x - clamp(local.x, quad.core_from, quad.core_to), local.y);
    float alpha = dot(off_spine, off_spine) < quad.core_radius_squared
                      ? 1.0
                      : texel.a * clamp(inside * EDGE_SHARPNESS, 0.0, 1.0);
    light = vec4(texel.rgb * (quad.gain * alpha), alpha);
}
