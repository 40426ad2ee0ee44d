// What bullet.vert hands to bullet.frag. Only `pixel` differs between the corners. The rest is not
// declared flat, since a rasteriser may then fill an upright quad as one rectangle.

// clang-format off
VARYING bullet_quad {
    noperspective vec2 pixel; // from the corner of the one that holds its centre
    // Lengths along its sprite are in texels of `baked_sprites`, or for own art in pixels.
    noperspective vec2 axis, first_offset; // that pixel's
    noperspective vec2 sprite_centre;
    noperspective float sprite_reach; // to the clear texels round it
    noperspective float gain, opacity;
} quad;
// clang-format on
