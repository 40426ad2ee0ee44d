// Bounces a bullet off the field's edges.
#include "bullets/steering/ramp_shifts.glsl"
#include "shared/laser.h"
#include "shared/steering.h"

UPDATES(traits);
READS(label);
WRITES(script_heads);
WRITES(lasers);

// Keeps the bounce's energy, and tells a script and a laser of it. `move` is the whole one.
bullet_course rebounded(uint slot, uint flags, uint laser, ivec2 gain, ivec2 move, ivec2 overshoot,
                        bullet_course before, bullet_course after) {
    bool scripted = has(flags, BULLET_SCRIPTED);
    uint script = scripted ? fetch(label, slot).script : 0u;
    gain = clamp(gain + (scripted ? ramp_gains(script) : ivec2(0)), -SPEED_LIMIT, SPEED_LIMIT);

    // A slowed bullet covers half the distance for the same gain.
    int pace = flags >> BULLET_SLOW_SHIFT > 1u ? 2 : 1;
    after.drift =
        drift_add(after, ivec2(restoring_gain(pace * move.x, gain.x, pace * overshoot.x),
                               restoring_gain(pace * move.y, gain.y, pace * overshoot.y)));
    if (scripted)
        shift_ramps(script, before, after, turn_at_edges(overshoot));
    if (scripted && has(fetch(script_heads, script).flags, SCRIPT_HANDLES))
        atomicOr(script_heads[script].flags, SCRIPT_BOUNCED);
    if (has(flags, BULLET_LASER))
        lasers[laser].timers.flags = LASER_BOUNCED;
    return after;
}

// A bounce ends the move at the wall, so the path that is tested for hits is the true one.
void bounce(uint slot, uint flags, packed_traits own, ivec2 position, ivec2 gain, inout ivec2 move,
            inout bullet_course heading) {
    bullet_traits kind = traits_unpack(own);
    position -= tick.field_box.xy;
    ivec2 overshoot = ivec2(wall_overshoot(position.x, move.x, tick.field.x),
                            wall_overshoot(position.y, move.y, tick.field.y));
    if (kind.bounces == 0u || overshoot == ivec2(0))
        return;
    bullet_course after = course_mirrored(heading, overshoot);
    heading = REBOUNDS ? rebounded(slot, flags, kind.extra, gain, move, overshoot, heading, after)
                       : after;
    traits[slot].min_speed_and_bounces = own.min_speed_and_bounces - 1u;
    move -= overshoot;
}
