// What outline.vert hands to outline.frag, in pixels.

// clang-format off
VARYING wall_quad {
    flat vec2 half_size;
    flat float radius; // added all round. Negative for the map of tiles
    vec2 local;
} wall;
// clang-format on
