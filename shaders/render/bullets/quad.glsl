// What bullet.vert hands to bullet.frag. Lengths are in pixels.

// clang-format off
VARYING bullet_quad {
    noperspective vec2 pixel;         // from the corner of the one that holds its centre
    flat vec2 axis, first_offset;     // that pixel's, along its sprite
    flat vec2 sprite_centre, sprite_step; // in `sprites`
    flat vec2 bounds;
    flat float room, room_lost; // within its reach: at its centre, and for each pixel squared
    flat float core_middle, core_half_length, core_radius_squared;
    flat float gain, opacity;
} quad;
// clang-format on

// The outline fades over less than a pixel. `bounds` and `room` do not include this.
const float OUTLINE_SHARPNESS = 2.0;
