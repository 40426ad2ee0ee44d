// What cloud.vert hands to cloud.frag.

// clang-format off
VARYING cloud_point {
    flat vec3 thin, thick;
    flat vec4 grain;
    flat float warp;
    vec2 broad, fine; // places in the noise
    float cover;
    float light;   // that falls on it
    float haze;    // an even glow of its thick colour
    float opacity;
} point;
// clang-format on
