// Bounces a bullet off the field's walls.
#include "bullets/steering/ramp_shifts.glsl"
#include "shared/laser.h"

UPDATES(traits);
READS(label);
READS(script_heads);
WRITES(lasers);

bullet_course mirrored(bullet_course heading, bvec2 walls) {
    uint angle = walls.x ? TURN_HALF - heading.angle : heading.angle;
    return bullet_course(walls.y ? 0u - angle : angle, heading.speed,
                         mix(heading.drift, -heading.drift, walls));
}

// The acceleration of a script's running `accel`.
ivec2 ramp_gains(uint script) {
    uint running = fetch(script_heads, script).z;
    uvec2 x = load(script_ramps, script * RAMP_ROWS + 2u).zw,
          y = load(script_ramps, script * RAMP_ROWS + 3u).zw;
    return ivec2(has(running, 4u) ? wide_round_shift(x, RAMP_BITS) : 0,
                 has(running, 8u) ? wide_round_shift(y, RAMP_BITS) : 0);
}

// What a mirrored velocity must gain for the bounce to keep its energy, along one axis. At the end
// of a tick the true speed is u = move + gain / 2, and motion keeps u^2 - 2 gain x. The wall is
// `overshoot` short of where the move would have ended.
int restoring_gain(int move, int gain, int overshoot) {
    int whole_gain = speed_to_move(gain);
    int at_end = move + whole_gain / 2;
    uvec2 square = wide_sub(wide_mul_int(at_end, at_end), wide_mul_int(2 * whole_gain, overshoot));
    int at_wall = int_with_sign(wide_is_negative(square) ? 0u : wide_sqrt(square), overshoot < 0);
    int change = clamp(move - at_wall - whole_gain / 2, -1000 * PIXEL, 1000 * PIXEL);
    return whole_gain == 0 || overshoot == 0 ? 0 : change * (1 << (SPEED_BITS - POSITION_BITS));
}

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
        shift_ramps(script, before, after);
    if (has(flags, BULLET_LASER))
        lasers[laser].timers.flags = LASER_BOUNCED;
    return after;
}

// A bounce ends the move at the wall, so the path that is tested for hits is the true one.
void bounce(uint slot, uint flags, packed_traits own, ivec2 position, ivec2 gain, inout ivec2 move,
            inout bullet_course heading) {
    bullet_traits kind = traits_unpack(own);
    ivec2 end = position + move;
    ivec2 overshoot = end - clamp(end, min(position, ivec2(0)), max(position, tick.field));
    if (kind.bounces == 0u || overshoot == ivec2(0))
        return;
    bullet_course after = mirrored(heading, notEqual(overshoot, ivec2(0)));
    heading = REBOUNDS ? rebounded(slot, flags, kind.extra, gain, move, overshoot, heading, after)
                       : after;
    traits[slot].min_speed_and_bounces = own.min_speed_and_bounces - 1u;
    move -= overshoot;
}
