// For each bullet. Works out the coming move of one whose course changes, and its course after that
// move. Reads rates; updates state, motion, course and traits.
//
// llvmpipe pays for branches that are not taken, so there is a pass for each usual setting of
// HOMES, LIMITS, BOUNCES and REBOUNDS.
#include "bullets/steering/bouncing.glsl"
#include "bullets/steering/homing.glsl"
#include "bullets/steering/stopping.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(rates);
UPDATES(state);
UPDATES(motion);
UPDATES(course);
UPDATES(traits);

// More than this can take all of a velocity at once.
#define NEARLY_ALL_DRAG ((1u << DRAG_BITS) - 4096u)

void main() {
    uint slot = bullet_slot();
    bullet_state life = load(state, slot);
    if (!bullet_active(life, tick.now) || !has(life.flags, BULLET_STEERED))
        return;
    bullet_motion path = load(motion, slot);
    ivec2 position = path.position;
    bullet_course heading = load(course, slot);
    bullet_course gains = fetch(rates, slot);
    packed_traits own = load(traits, slot);
    bullet_traits kind = traits_unpack(own);
    bool had_drift = heading.drift != ivec2(0) || kind.drag > NEARLY_ALL_DRAG;

    if (HOMES)
        heading = homed(heading, position, has(life.flags, BULLET_FRIENDLY), kind.homing);
    heading.drift = drift_add(heading, gains.drift);
    if (LIMITS)
        heading = course_limited(heading, kind);
    bool went_forward = !had_drift && heading.speed >= 0;
    ivec2 move = course_move(heading);
    uint slow_ticks = life.flags >> BULLET_SLOW_SHIFT; // the one just past included
    move = slow_ticks > 1u ? move / 2 : move;
    if (slow_ticks != 0u)
        state[slot].flags = life.flags - (1u << BULLET_SLOW_SHIFT);

    if (BOUNCES)
        bounce(slot, life.flags, own, position, gains.drift, move, heading);
    keep_facing(slot, path.move, move, went_forward);

    motion[slot].move = move;
    course[slot] = course_after_move(heading, gains, kind.drag);
}
