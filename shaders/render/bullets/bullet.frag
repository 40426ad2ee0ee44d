// Reads `sprites`. Writes a bullet's premultiplied light. Culling relies on two promises: the
// result is exactly zero outside the outline, and exactly opaque inside the core.
#include "render/common/geometry.glsl"
#include "render/styles/sprites.glsl"

flat in vec4 placement;
flat in vec4 sampling;
flat in vec4 outline;
flat in vec4 core;

out vec4 light;

const float EDGE_SHARPNESS = 1.6;

// Software renderers pay for every operation here, so distances are compared as squares.
void main() {
    vec2 local = to_axis(gl_FragCoord.xy - placement.xy, placement.zw);
    vec4 texel = sprite_texel(local * sampling.xy + 0.5, sampling.z, sampling.w);

    vec2 room = outline.xy - abs(local);
    float inside = min(min(room.x, room.y), outline.z - outline.w * dot(local, local));
    vec2 off_spine = vec2(local.x - clamp(local.x, core.x, core.y), local.y);
    float alpha = dot(off_spine, off_spine) < core.z
                      ? 1.0
                      : texel.a * clamp(inside * EDGE_SHARPNESS, 0.0, 1.0);
    light = vec4(texel.rgb * (core.w * alpha), alpha);
}
