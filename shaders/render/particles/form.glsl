// What passes between the shaders of every batch but BATCH_PLAIN.

VARYING form_quad {
    vec2 offset; // from its centre, in pixels along and across it
    vec2 extent; // it changes along a ribbon
    vec3 colour;
    float opacity;
    flat vec2 axis;
    flat float thickness; // of a ring or a shock, as a share of its radius
    flat float variety;   // from 0 to 1, for a form that differs from one particle to the next
    flat float progress;  // through its life; for a shock, how far it bends in pixels
    flat uint form;
    flat uvec4 art; // the art_source of a sprite's frame
    flat uint art_flags;
}
quad;
