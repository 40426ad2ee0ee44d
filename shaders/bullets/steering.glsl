// For each bullet. Works out the coming move of one whose course changes, and its course after that
// move. Reads rates; updates state, motion, course and traits.
//
// llvmpipe pays for branches that are not taken, so there is a pass for each setting of HOMES and
// LIMITS.
#include "bullets/homing.glsl"
#include "bullets/limits.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(rates);
UPDATES(state);
UPDATES(motion);
UPDATES(course);
UPDATES(traits);

uvec4 mirrored(uvec4 heading, bvec2 walls) {
    uint angle = walls.x ? TURN_HALF - heading.x : heading.x;
    return uvec4(walls.y ? 0u - angle : angle, heading.y, mix(heading.zw, 0u - heading.zw, walls));
}

int dragged(uint speed, uint drag) {
    return int(speed) - mul_shift(int(speed), int(drag), DRAG_BITS);
}

void main() {
    uint slot = bullet_slot();
    uvec4 life = load(state, slot);
    if (!bullet_active(life, tick.now) || !has(life.x, BULLET_STEERED))
        return;
    ivec2 position = bullet_position(load(motion, slot));
    uvec4 heading = load(course, slot);
    uvec4 gains = fetch(rates, slot);
    uvec4 packed_traits = load(traits, slot);
    bullet_traits kind = traits_unpack(packed_traits);

    if (HOMES)
        heading = homed(heading, position, has(life.x, BULLET_FRIENDLY), kind.homing);
    heading.zw = uvec2(drift_add(heading, ivec2(gains.zw)));
    if (LIMITS)
        heading = limited(heading, kind);
    ivec2 move = course_move(heading);
    uint slow_ticks = life.x >> BULLET_SLOW_SHIFT; // the one just past included
    move = slow_ticks > 1u ? move / 2 : move;
    if (slow_ticks != 0u)
        state[slot].x = life.x - (1u << BULLET_SLOW_SHIFT);

    // A bounce ends the move at the wall, so the path that is tested for hits is the true one.
    ivec2 end = position + move;
    ivec2 stopped = clamp(end, min(position, ivec2(0)), max(position, tick.field));
    if (kind.bounces != 0u && stopped != end) {
        move = stopped - position;
        heading = mirrored(heading, notEqual(stopped, end));
        traits[slot].x = packed_traits.x - 1u;
    }

    uint speed = uint(speed_clamp(int(heading.y + gains.y)));
    motion[slot].zw = uvec2(move);
    course[slot] = uvec4(heading.x + gains.x, dragged(speed, kind.drag),
                         dragged(heading.z, kind.drag), dragged(heading.w, kind.drag));
}
