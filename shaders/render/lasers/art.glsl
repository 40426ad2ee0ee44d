// What art.vert hands to art.frag, beside the segment.
#include "render/lasers/segment.glsl"
#include "render/styles/art.glsl"

// clang-format off
VARYING laser_art {
    flat art_window window;
    flat vec4 tint;
    flat vec2 pixels; // of the whole laser
    flat float repeats;
    vec2 place; // from 0 to 1, along it and across it
} art;
// clang-format on
