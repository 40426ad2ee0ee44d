#include "scripts/flight.h"

#include "scripts/changes.h"
#include "shared/steering.h"

ivec2 flight_moved(ivec2 position, ivec2 move) {
    return ivec2(int_clamp(position.x + move.x, -COORDINATE_LIMIT, COORDINATE_LIMIT),
                 int_clamp(position.y + move.y, -COORDINATE_LIMIT, COORDINATE_LIMIT));
}

static int drift_gain(const rehearsed_bullet *bullet, uint part) {
    const cpu_script *script = bullet->script;
    return speed_clamp((int)course_part(bullet->gains, part) +
                       (script ? ramp_gain(script->ramps[part], part, script->head.flags) : 0));
}

static void shift_ramps(cpu_script *script, bullet_course before, bullet_course after,
                        course_turn turn) {
    script_ramp *ramps = script->ramps;
    velocity_ease turned =
        velocity_ease_turned((velocity_ease){ramps[RAMP_DRIFT_X], ramps[RAMP_DRIFT_Y]}, turn);
    for (uint part = 0; part < RAMPS; part++)
        ramps[part].goal = ramp_goal_shifted(ramps[part].goal, part, before, after);
    if (has(script->head.flags, EASING_VELOCITY)) {
        ramps[RAMP_DRIFT_X] = turned.x;
        ramps[RAMP_DRIFT_Y] = turned.y;
    }
}

static void bounce(rehearsed_bullet *bullet, ivec2 field) {
    ivec2 at = bullet->path.position, move = bullet->path.move;
    ivec2 over =
        ivec2(wall_overshoot(at.x, move.x, field.x), wall_overshoot(at.y, move.y, field.y));
    if (bullet->traits.bounces == 0 || (over.x | over.y) == 0)
        return;
    bullet_course after = course_mirrored(bullet->heading, over);
    after.drift = drift_after(
        after.drift, ivec2(restoring_gain(move.x, drift_gain(bullet, RAMP_DRIFT_X), over.x),
                           restoring_gain(move.y, drift_gain(bullet, RAMP_DRIFT_Y), over.y)));
    if (bullet->script)
        shift_ramps(bullet->script, bullet->heading, after, turn_at_edges(over));
    if (bullet->script && has(bullet->script->head.flags, SCRIPT_HANDLES))
        bullet->script->head.flags |= SCRIPT_BOUNCED;
    bullet->heading = after;
    bullet->traits.bounces--;
    bullet->path.move = ivec2(move.x - over.x, move.y - over.y);
}

static void steer(rehearsed_bullet *bullet, const rehearsal *r) {
    ivec2 at = bullet->path.position;
    bullet_course heading = course_homed(
        bullet->heading, ivec2(r->target.x - at.x, r->target.y - at.y), bullet->traits.homing);
    heading.drift = drift_after(heading.drift, bullet->gains.drift);
    bullet->heading = course_limited(heading, bullet->traits);
    bullet->path.move = course_move(bullet->heading);
    bounce(bullet, r->desc.field);
    bullet->heading = course_after_move(bullet->heading, bullet->gains, bullet->traits.drag);
}

static bool is_going(int position, int move, int field, int margin, bool is_strict) {
    return (position < -margin && (move <= 0 || is_strict)) ||
           (position > field + margin && (move >= 0 || is_strict));
}

static bool has_left(const rehearsed_bullet *bullet, const rehearsal_desc *desc) {
    ivec2 at = bullet->path.position, move = bullet->path.move;
    int margin = desc->margin + (guise_is_attached(bullet->guise) ? ATTACHED_MARGIN : 0);
    bool may_set_off = !desc->strict_margin && (move.x | move.y) == 0 &&
                       has(bullet->life.flags, BULLET_SCRIPTED | BULLET_STEERED | BULLET_FALLS);
    return !may_set_off && (is_going(at.x, move.x, desc->field.x, margin, desc->strict_margin) ||
                            is_going(at.y, move.y, desc->field.y, margin, desc->strict_margin));
}

static bool awaits_handlers(const rehearsed_bullet *bullet, ivec2 from, ivec2 field) {
    return bullet->script && has(bullet->script->head.flags, SCRIPT_HANDLES) &&
           !has(sighting_of(from, (ivec4){0, 0, field.x, field.y}, 0), SIGHTED_OUTSIDE);
}

anchor_record flight_anchor(const rehearsal *r, tie_hold hold) {
    if (!has(hold.anchor, TIE_TO_PARENT))
        return r->emitter_stamp;
    uint low = 0;
    for (uint high = r->count - 1; low < high;) {
        uint middle = (low + high) / 2;
        low = r->bullets[middle].id < hold.key ? middle + 1 : low;
        high = r->bullets[middle].id < hold.key ? high : middle;
    }
    return r->bullets[low].script ? r->bullets[low].script->stamp : (anchor_record){0};
}

static void carry(rehearsed_bullet *bullet, const rehearsal *r) {
    cpu_script *script = bullet->script;
    bullet->path.move = script_carry(script, bullet->path, bullet->life.flags, bullet->heading,
                                     flight_anchor(r, script->tie.hold), r->now);
    bullet->guise = guise_attached(bullet->guise, script_is_attached(script, TIE_ATTACHED));
}

// A parent is older than what hangs on it, so it has its stamp in time.
void flight_plan(rehearsed_bullet *bullet, const rehearsal *r) {
    cpu_script *script = bullet->script;
    if (!bullet_active(bullet->life, r->now))
        return;
    if (has(bullet->life.flags, BULLET_STEERED))
        steer(bullet, r);
    if (!script)
        return;
    bool may_anchor = is_anchor(script->head.flags, script->tie.hold);
    bullet->path.move =
        script_guide_bullet(script, bullet->path, bullet->life.flags, bullet->heading, r->now);
    if (has(script->head.flags, SCRIPT_TIED))
        carry(bullet, r);
    if (may_anchor)
        script->stamp = (anchor_record){flight_moved(bullet->path.position, bullet->path.move),
                                        (uint)bullet->id, r->now};
}

bool flight_step(rehearsed_bullet *bullet, const rehearsal *r) {
    if (!bullet_active(bullet->life, r->now))
        return bullet->life.last_tick > r->now;
    ivec2 from = bullet->path.position;
    bullet->path.position = flight_moved(from, bullet->path.move);
    return bullet->life.last_tick > r->now &&
           (!has_left(bullet, &r->desc) || awaits_handlers(bullet, from, r->desc.field));
}
