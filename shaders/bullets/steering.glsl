// For each bullet. Works out the coming move of one whose course changes, and its course after that
// move. Reads rates; updates state, motion, course and traits.
//
// llvmpipe pays for branches that are not taken, so there is a pass for each usual setting of
// HOMES, LIMITS, BOUNCES and REBOUNDS.
UPDATES(traits);

#include "bullets/bouncing.glsl"
#include "bullets/homing.glsl"
#include "bullets/limits.glsl"
#include "bullets/stopping.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(rates);
UPDATES(state);
UPDATES(motion);
UPDATES(course);

// More than this can take all of a velocity at once.
#define NEARLY_ALL_DRAG ((1u << DRAG_BITS) - 4096u)

int dragged(uint speed, uint drag) {
    return int(speed) - mul_shift(int(speed), int(drag), DRAG_BITS);
}

void main() {
    uint slot = bullet_slot();
    uvec4 life = load(state, slot);
    if (!bullet_active(life, tick.now) || !has(life.x, BULLET_STEERED))
        return;
    uvec4 path = load(motion, slot);
    ivec2 position = bullet_position(path);
    uvec4 heading = load(course, slot);
    uvec4 gains = fetch(rates, slot);
    uvec4 packed_traits = load(traits, slot);
    bullet_traits kind = traits_unpack(packed_traits);
    bool had_drift = (heading.z | heading.w) != 0u || kind.drag > NEARLY_ALL_DRAG;

    if (HOMES)
        heading = homed(heading, position, has(life.x, BULLET_FRIENDLY), kind.homing);
    heading.zw = uvec2(drift_add(heading, ivec2(gains.zw)));
    if (LIMITS)
        heading = limited(heading, kind);
    bool went_forward = !had_drift && int(heading.y) >= 0;
    ivec2 move = course_move(heading);
    uint slow_ticks = life.x >> BULLET_SLOW_SHIFT; // the one just past included
    move = slow_ticks > 1u ? move / 2 : move;
    if (slow_ticks != 0u)
        state[slot].x = life.x - (1u << BULLET_SLOW_SHIFT);

    if (BOUNCES)
        bounce(slot, life.x, packed_traits, position, ivec2(gains.zw), move, heading);
    keep_facing(slot, bullet_move(path), move, went_forward);

    uint speed = uint(speed_clamp(int(heading.y + gains.y)));
    motion[slot].zw = uvec2(move);
    course[slot] = uvec4(heading.x + gains.x, dragged(speed, kind.drag),
                         dragged(heading.z, kind.drag), dragged(heading.w, kind.drag));
}
