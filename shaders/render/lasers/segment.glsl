// What laser.vert hands to its fragment shaders. Lengths are in pixels.

// clang-format off
VARYING laser_segment {
    flat vec2 from, to;
    flat vec3 tint;
    flat float warns; // 1 while it is harmless
    flat float half_width, halo, opacity;
    vec2 pixel;
} segment;
// clang-format on
