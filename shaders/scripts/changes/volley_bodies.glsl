// A script may change its body before a volley or after it, so each volley has a copy of the body
// as it was then. The copy lies beside its frame (shared/volley.h).
#include "scripts/surroundings.glsl"

#define LOOK_BITS 13

uvec2 packed_body(uint cell) {
    bullet_guise own = m.body.guise;
    uint fade_and_look = (own.fade_and_flag & ~GUISE_ATTACHED) << LOOK_BITS | m.body.look;
    return cell == 0u   ? uvec2(m.body.position)
           : cell == 1u ? uvec2(m.body.anchor)
           : cell == 2u ? uvec2(m.body.heading.angle, m.body.heading.speed)
           : cell == 3u ? uvec2(m.body.heading.drift)
           : cell == 4u ? uvec2(own.growth, fade_and_look)
           : cell == 5u ? uvec2(own.laser_length, own.laser_width)
                        : uvec2(m.body.target);
}

READS(scratch);

// After take_body.
void unpack_body(uint first) {
    uvec2 cells[VOLLEY_BODY_CELLS] = {fetch(scratch, first).zw,      fetch(scratch, first + 1u).zw,
                                      fetch(scratch, first + 2u).zw, fetch(scratch, first + 3u).zw,
                                      fetch(scratch, first + 4u).zw, fetch(scratch, first + 5u).zw,
                                      fetch(scratch, first + 6u).zw};
    m.body.anchor = ivec2(cells[1]);
    m.body.heading = bullet_course(cells[2].x, int(cells[2].y), ivec2(cells[3]));
    m.body.guise =
        bullet_guise(int(cells[4].x), cells[4].y >> LOOK_BITS, int(cells[5].x), int(cells[5].y));
    m.body.look = cells[4].y % (1u << LOOK_BITS);
    m.body.target = ivec2(cells[6]);
    place_body(self, ivec2(cells[0]));
}
