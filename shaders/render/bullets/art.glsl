// What art.vert hands to art.frag, beside the quad.
#include "render/styles/art.glsl"

// clang-format off
VARYING bullet_art {
    flat uint is_own;
    flat art_window window;
    flat vec2 pivot, cells; // for each pixel
    flat vec4 tint;
} art;
// clang-format on
