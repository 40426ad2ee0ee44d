// A pixel of a bullet's quad. Software renderers pay for every operation here, so distances are
// compared as squares.
#include "render/bullets/quad.glsl"
#include "render/common/geometry.glsl"
#include "render/styles/sprites.glsl"

// From the bullet, with x along its sprite. Interpolation is off by a little, and by how much
// depends on the quad; the floor of it does not.
vec2 own_offset() {
    return to_axis(floor(quad.pixel), quad.axis) + quad.first_offset;
}

float within_outline(vec2 local) {
    vec2 room = quad.bounds - abs(local);
    float inside = min(min(room.x, room.y), quad.room - quad.room_lost * dot(local, local));
    return clamp(inside * OUTLINE_SHARPNESS, 0.0, 1.0);
}

bool in_core(vec2 local) {
    vec2 off_spine =
        vec2(max(abs(local.x - quad.core_middle) - quad.core_half_length, 0.0), local.y);
    return dot(off_spine, off_spine) < quad.core_radius_squared;
}

// Premultiplied, as displayed. Beyond the outline it may be of another cell.
vec4 neon_texel(vec2 local) {
    return textureLod(sprites, quad.sprite_centre + local * quad.sprite_step, 0.0);
}

float neon_alpha(vec4 texel, vec2 local) {
    return in_core(local) ? 1.0 : texel.a * within_outline(local);
}

vec4 neon_light(vec2 local) {
    vec4 texel = neon_texel(local);
    float alpha = neon_alpha(texel, local);
    return vec4(from_display(texel.rgb) * (quad.gain * alpha / (texel.a * texel.a + 1e-9)), alpha);
}
