// What hitbox.vert hands to hitbox.frag, in pixels.

// clang-format off
VARYING hitbox_quad {
    flat vec2 half_size;
    flat float radius; // added all round
    vec2 local;
} box;
// clang-format on
