// Reads the listed blocks and the walls. Moves their particles by one tick.
#include "bullets/walls/cast.glsl"
#include "particles/moves/rich.glsl"

const wall_body PARTICLE_BODY = {ivec2(0), PIXEL / 4};
const float CLEARANCE = 1.0 / 64.0; // more than a float's rounding
const float FURTHEST_CAST = 15000.0;

// A particle that is born inside a wall flies free until it is out. After a bounce it goes on only
// as far as the next wall.
bool meets_walls(particle_kind kind, inout vec2 start, inout vec2 move, inout float ticks) {
    bool minds = (kind.flags & (KIND_BOUNCES_OFF_WALLS | KIND_DIES_ON_WALLS)) != 0u &&
                 all(lessThan(abs(start), vec2(FURTHEST_CAST)));
    bool met = false;
    for (int cast_number = 0; cast_number < 2; cast_number++) {
        ivec2 from = ivec2(start * PIXEL),
              way = ivec2(clamp(move * ticks, -1000.0, 1000.0) * PIXEL);
        if (!minds || !may_touch_walls(from, way, ivec2(PARTICLE_BODY.radius)))
            break;
        wall_meeting first = cast_at_walls(from, way, PARTICLE_BODY);
        if (first.wall == NO_INDEX || first.buried)
            break;
        vec2 normal = heading(share_in(first.normal));
        float closing = dot(move, normal) - float(first.push) / PIXEL;
        start += vec2(first.move) / PIXEL + normal * CLEARANCE;
        move -= normal * (min(closing, 0.0) * (1.0 + kind.bounciness));
        ticks = met ? 0.0 : ticks * (1.0 - float(first.time) / float(UNIT_ONE));
        minds = !met && (kind.flags & KIND_BOUNCES_OFF_WALLS) != 0u;
        met = true;
    }
    return met;
}
