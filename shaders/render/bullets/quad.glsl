// What bullet.vert hands to bullet.frag. Lengths are in pixels.

// clang-format off
VARYING bullet_quad {
    flat vec2 centre, axis;
    flat vec2 cells; // for each pixel
    flat float layer, level;
    flat vec2 bounds;
    flat float room, room_lost; // within its reach: at its centre, and for each pixel squared
    flat float core_from, core_to, core_radius_squared;
    flat float gain, opacity;
} quad;
// clang-format on
