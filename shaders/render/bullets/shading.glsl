// A pixel of a bullet's quad. Software renderers pay for every operation here, so distances are
// compared as squares.
#include "render/bullets/quad.glsl"
#include "render/common/geometry.glsl"
#include "render/styles/sprites.glsl"

// From the bullet, with x along its sprite.
vec2 own_offset() {
    return to_axis(gl_FragCoord.xy - quad.centre, quad.axis);
}

float within_outline(vec2 local) {
    const float sharpness = 1.6;
    vec2 room = quad.bounds - abs(local);
    float inside = min(min(room.x, room.y), quad.room - quad.room_lost * dot(local, local));
    return clamp(inside * sharpness, 0.0, 1.0);
}

bool in_core(vec2 local) {
    vec2 off_spine = vec2(local.x - clamp(local.x, quad.core_from, quad.core_to), local.y);
    return dot(off_spine, off_spine) < quad.core_radius_squared;
}

vec4 neon_light(vec2 local) {
    vec4 texel = sprite_texel(local * quad.cells + 0.5, quad.layer, quad.level);
    float edge = texel.a * within_outline(local);
    float alpha = in_core(local) ? 1.0 : edge;
    return vec4(texel.rgb * (quad.gain * alpha), alpha);
}
