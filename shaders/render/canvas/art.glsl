// What art.vert hands to art.frag.
#include "render/styles/art.glsl"

// clang-format off
VARYING canvas_art_quad {
    flat art_window window;
    flat vec2 centre, axis;
    flat vec2 size; // negative where it is mirrored
    flat vec2 lean; // added to a place before a hard edge or a nearest texel is judged
    flat vec4 paint;
    flat uint to_host;
    vec2 pixel;
} quad;
// clang-format on
