// What bullet.vert hands to bullet.frag. Only `pixel` differs between the corners. The rest is not
// declared flat, since a rasteriser may then fill an upright quad as one rectangle. Equal
// corners interpolate exactly, as their slopes are zero.

// clang-format off
VARYING bullet_quad {
    noperspective vec2 pixel; // from the corner of the one that holds its centre
    // A step of a pixel, and where that pixel lies: in `baked_sprites`, or for own art in pixels
    // from the bullet, with x along its sprite.
    noperspective vec2 axis, first_place;
    noperspective float gain, opacity;
} quad;
// clang-format on
