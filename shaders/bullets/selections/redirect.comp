// For each chosen bullet. Scales, aims and turns its course, and sets its pace.
#include "bullets/selections/changing.glsl"
#include "bullets/selections/paced.glsl"
#include "bullets/steering/ramp_shifts.glsl"
#include "bullets/steering/stopping.glsl"

#ifndef IS_PLAIN
#define IS_PLAIN false
#endif

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);
UPDATES(motion);
UPDATES(course);
UPDATES(pace);
READS(label);
READS(traits);
WRITES(lasers);

int scaled_speed(int speed, int factor) {
    return speed_clamp(wide_to_int(wide_sar(wide_mul_int(speed, factor), FACTOR_BITS)));
}

// Both parts of its velocity turn, so that the whole does.
bullet_course redirected(bullet_course heading, ivec2 position) {
    uint travel =
        course_is_forward(heading) ? heading.angle : vector_angle(course_velocity(heading));
    bool aims = !IS_PLAIN && has(change.flags, CHANGE_AIMS) && change.aim != position;
    uint turn = change.turn + (aims ? vector_angle(change.aim - position) - travel : 0u);
    ivec2 drift = turn != 0u ? vector_rotate(heading.drift, turn_vector(turn)) : heading.drift;
    return bullet_course(heading.angle + turn, scaled_speed(heading.speed, change.speed_factor),
                         ivec2(scaled_speed(drift.x, change.speed_factor),
                               scaled_speed(drift.y, change.speed_factor)));
}

// The host's aim takes the place of one that it was to take in its first step. Returns where it
// starts.
ivec2 forgo_aim(uint slot, bullet_state life, ivec2 position, uint angle) {
    if (slot < change.first_unseen || !has(life.regions, AWAITS_AIM))
        return position;
    int radius = int(life.regions & ~(AWAITS_AIM | AIMED_BY_HOST));
    position = moved_out(position, angle, radius);
    motion[slot].position = position;
    state[slot].regions = AWAITS_AIM | AIMED_BY_HOST;
    return position;
}

void main() {
    if (!is_selected(gl_GlobalInvocationID.x))
        return;
    uint slot = selected_slot(gl_GlobalInvocationID.x);
    bullet_state life = load(state, slot);
    if (is_spared(slot, life))
        return;
    uint flags = life.flags;
    bullet_motion path = load(motion, slot);
    bullet_course before = load(course, slot);
    if (!IS_PLAIN && has(change.flags, CHANGE_AIMS))
        path.position = forgo_aim(slot, life, path.position, before.angle);
    bullet_course heading = redirected(before, path.position);
    uint slowing = IS_PLAIN ? 0u : load(pace, slot).slowing, earlier_slowing = slowing;
    if (!IS_PLAIN && has(change.flags, CHANGE_PACE)) {
        slowing = FULL_PACE - change.pace;
        pace[slot] = bullet_pace(slowing, earlier_slowing != 0u ? load(pace, slot).phase : 0u,
                                 change.last_paced_tick, 0u);
    }
    if (heading == before && slowing == earlier_slowing)
        return;
    ivec2 move = paced_move(course_move(heading), slowing);
    uint script = fetch(label, slot).script;
    keep_facing(slot, path.move, move, course_is_forward(before));
    motion[slot].move = move;
    course[slot] = heading;
    if (IS_PLAIN)
        return;
    // So that each of its own ticks starts from a whole move.
    if (slowing != 0u)
        state[slot].flags = flags | BULLET_STEERED;
    if (has(flags, BULLET_SCRIPTED))
        shift_ramps(script, before, heading, turn_between(before, heading, false));
    if (has(flags, BULLET_LASER))
        lasers[traits_unpack(fetch(traits, slot)).extra].pose =
            laser_pose(slot, heading.angle, heading.angle, heading.angle);
}
