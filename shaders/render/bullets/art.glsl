// What art.vert hands to art.frag, beside the quad.
#include "render/styles/art.glsl"

// clang-format off
VARYING bullet_art {
    flat uint is_own;
    flat art_window window;
    flat vec2 pivot, cells; // for each pixel
    flat vec4 tint;
    flat vec2 bounds;
    flat float room, room_lost; // within its reach: at its centre, and for each pixel squared
    flat float core_middle, core_half_length, core_radius_squared;
} art;
// clang-format on
