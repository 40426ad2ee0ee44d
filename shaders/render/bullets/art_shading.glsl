// Reads `baked_sprites` and `atlas`. A pixel of a bullet's quad, in a frame in which some styles
// are own art.
#include "render/bullets/art.glsl"
#include "render/bullets/shading.glsl"

// The outline fades over less than a pixel. `bounds` and `room` include that.
const float OUTLINE_SHARPNESS = 2.0;

float within_outline(vec2 local) {
    vec2 room = art.bounds - abs(local);
    float inside = min(min(room.x, room.y), art.room - art.room_lost * dot(local, local));
    return clamp(inside * OUTLINE_SHARPNESS, 0.0, 1.0);
}

bool in_core(vec2 local) {
    vec2 off_spine = vec2(max(abs(local.x - art.core_middle) - art.core_half_length, 0.0), local.y);
    return dot(off_spine, off_spine) < art.core_radius_squared;
}

void shade_art(out vec4 light, out vec4 level) {
    vec2 local = own_place();
    if (art.is_own == 0u) {
        light = neon_light(quad.opacity);
        level = vec4(0.0, 0.0, 0.0, light.a);
        return;
    }
    vec2 place = local * art.cells + art.pivot;
    vec4 texel = art_texel(art.window, place);
    if (in_core(local))
        texel = vec4(texel.rgb / max(texel.a, 1e-6), 1.0);
    else
        texel *= within_outline(local) * art_coverage(art.window, place, 1.0 / art.cells);
    art_light(texel * (min(art.tint.a, 1.0) * quad.opacity), art.tint.rgb, art.window.flags, light,
              level);
}
