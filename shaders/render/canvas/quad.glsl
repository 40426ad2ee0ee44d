// What item.vert hands to its fragment shaders. Lengths are in pixels.

// clang-format off
VARYING canvas_quad {
    flat vec2 half_size;
    flat float radius, half_outline;
    flat vec4 paint; // as its target stores colours, with straight alpha
    flat float glow, unit;
    flat uint to_host;
    flat uint code, kind;
    vec2 local;
} quad;
// clang-format on
