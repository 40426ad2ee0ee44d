// Reads and clears `dots`. Lays the bullet that won each pixel over `hostile`.
#include "render/bullets/light.glsl"
#include "render/common/sparse.glsl"
#include "render/styles/look.glsl"

READS(motion);
READS(state);
READS(guise);
layout(r32ui) uniform uimage2D dots;
layout(rgba16f) uniform image2D hostile;

bool has_dot(ivec2 first, int along) {
    return first.x + along < frame.size.x && imageLoad(dots, first + ivec2(along, 0)).x != 0u;
}

bvec4 are_wanted(ivec2 first) {
    return bvec4(has_dot(first, 0), has_dot(first, 1), has_dot(first, 2), has_dot(first, 3));
}

void begin_patch(ivec2 corner) {}

void visit(ivec2 pixel) {
    uint key = imageLoad(dots, pixel).x;
    imageStore(dots, pixel, uvec4(0u));

    uint slot = key & 0xFFFFFFu;
    bullet_state state = fetch(state, slot);
    look l = look_of(state, drawn_guise(slot));
    float away = distance(vec2(pixel) + 0.5, centre_of(fetch(motion, slot), state));
    vec3 colour = dot_light(tint_of(state.flags), l.dot_radius - away) * (1.0 + l.flare);
    float coverage = float(key >> 24) / 255.0;
    imageStore(hostile, pixel, mix(imageLoad(hostile, pixel), vec4(colour, 1.0), coverage));
}
