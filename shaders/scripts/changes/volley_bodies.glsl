// A script may change its body before a volley or after it, so each volley has a copy of the body
// as it was then. The copies come after the frames in `volley_cells`.
#include "scripts/surroundings.glsl"

#define LOOK_BITS 13

uint body_cell(uint volley, uint cell) {
    return tick.volley_bodies + volley * VOLLEY_BODY_CELLS + cell;
}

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

READS(volley_cells);

// After take_body.
void unpack_body(uint volley) {
    uint first = body_cell(volley, 0u);
    uvec2 cells[VOLLEY_BODY_CELLS] = {
        fetch(volley_cells, first),      fetch(volley_cells, first + 1u),
        fetch(volley_cells, first + 2u), fetch(volley_cells, first + 3u),
        fetch(volley_cells, first + 4u), fetch(volley_cells, first + 5u),
        fetch(volley_cells, first + 6u)};
    m.body.anchor = ivec2(cells[1]);
    m.body.heading = bullet_course(cells[2].x, int(cells[2].y), ivec2(cells[3]));
    m.body.guise =
        bullet_guise(int(cells[4].x), cells[4].y >> LOOK_BITS, int(cells[5].x), int(cells[5].y));
    m.body.look = cells[4].y % (1u << LOOK_BITS);
    m.body.target = ivec2(cells[6]);
    place_body(self, ivec2(cells[0]));
}
