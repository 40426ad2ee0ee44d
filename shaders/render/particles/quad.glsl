// What passes between the shaders of the large streaks and dots.

VARYING streak_quad {
    vec2 offset; // from its centre, in pixels along and across it
    flat vec2 extent;
    flat vec3 light;
}
quad;
