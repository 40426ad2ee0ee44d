// The actions with which a script changes its own body. They are rare and costly, so each is
// deferred (machine.h), and other steps do not pay.
//
// They change `m.body`, which the rest of the run sees. Its runner saves the position, the course,
// the look and the hold afterward. Eases, and new values of the guise, leave through on_ease.
#ifndef SHARED_MACHINE_CHANGES_H
#define SHARED_MACHINE_CHANGES_H

#include "shared/machine/shots.h"

// With no target, the body's own position stands for one.
SHARED void place_body(MACHINE self, ivec2 position) {
    m.body.target = m.body.has_target ? m.body.target : position;
    m.body.position = position;
    m.body.aim = vector_angle(ivec2(m.body.target.x - position.x, m.body.target.y - position.y));
    begin_shot(self);
}

SHARED void end_eases(MACHINE self, uint bits) {
    uint ramps = bits >> SCRIPT_EASES_SHIFT & (1u << RAMP_ANGLE | 1u << RAMP_SPEED);
    m.flags &= ~(bits | ramps);
    m.started_ramps &= ~ramps;
    m.changes.ended |= bits | ramps;
}

SHARED int present_value(MACHINE self, uint quantity, ivec2 velocity) {
    ivec2 position = own_position(self);
    return quantity == QUANTITY_ANGLE        ? to_int(m.body.heading.angle)
           : quantity == QUANTITY_SPEED      ? m.body.heading.speed
           : quantity == QUANTITY_VELOCITY_X ? velocity.x
           : quantity == QUANTITY_VELOCITY_Y ? velocity.y
           : quantity == QUANTITY_X          ? position.x
           : quantity == QUANTITY_Y          ? position.y
                                             : guise_part(m.body.guise, quantity);
}

// Where the instruction takes the quantity, and how far that is.
RECORD(change_order) {
    int goal, change;
};

// By the accumulator for TYPE_SEQUENCE, and otherwise the short way round.
SHARED change_order order_turn(MACHINE self) {
    uint from = m.body.heading.angle;
    uvec2 turn =
        m.op.i.type == TYPE_SEQUENCE ? m.op.as_fixed : turn_toward(typed_direction(self), from);
    change_order order = {to_int(from + turn.x), wide_to_int(wide_sar(turn, TURNS_DROPPED_BITS))};
    return order;
}

SHARED change_order order_change(MACHINE self, uint quantity, int from) {
    int value = quantity < QUANTITY_X ? speed_from_fixed(m.op.bounded) : as_pixels(self);
    value = to_int(to_uint(value) + (m.op.i.type == TYPE_RELATIVE ? to_uint(from) : 0u));
    int goal = quantity < QUANTITY_X ? speed_clamp(value)
               : quantity < QUANTITY_SCALE
                   ? coordinate_add(value, 0)
                   : guise_part(guise_with(m.body.guise, quantity, value), quantity);
    change_order order = {goal, to_int(to_uint(goal) - to_uint(from))};
    return quantity == QUANTITY_ANGLE ? order_turn(self) : order;
}

SHARED void set_look(MACHINE self, uint quantity) {
    bool is_style = quantity == QUANTITY_STYLE;
    uint mask = is_style ? BULLET_STYLE_MASK : BULLET_COLOUR_MASK;
    uint bits = is_style ? to_uint(m.op.whole) : wrapped_colour(m.op.whole) << BULLET_COLOUR_SHIFT;
    m.body.look = overridden((m.body.look & ~mask) | (bits & mask), m.body.origin.look, mask);
}

SHARED void set_course(MACHINE self, uint quantity, int value) {
    bool is_velocity = quantity == QUANTITY_VELOCITY_Y;
    m.body.heading = is_velocity
                         ? course_with_velocity(m.body.heading, ivec2(m.changes.staged, value))
                         : course_with(m.body.heading, quantity, value);
    m.changes.assigned |= is_velocity ? EASING_POLAR : 0u;
}

// Returns its own position afterward. The x of a velocity waits for its y.
SHARED ivec2 change_quantity(MACHINE self, uint quantity, bool is_ease) {
    ivec2 position = own_position(self), velocity = course_velocity(m.body.heading);
    change_order order = order_change(self, quantity, present_value(self, quantity, velocity));
    uint term = is_ease ? to_uint(int_clamp(m.term, 1, MOST_EASE_TICKS)) : 0u;
    bool is_velocity = quantity == QUANTITY_VELOCITY_X || quantity == QUANTITY_VELOCITY_Y;
    bool is_position = quantity == QUANTITY_X || quantity == QUANTITY_Y;
    end_eases(self, is_velocity             ? EASING_POLAR | EASING_VELOCITY
                    : quantity < QUANTITY_X ? EASING(quantity) | EASING_VELOCITY
                                            : EASING(quantity));
    m.body.hold.anchor &= is_position ? ~TIE_FOLLOWS : ~0u;

    if (is_ease || quantity >= QUANTITY_SCALE) {
        on_ease(self, quantity,
                ease_of(to_uint(order.goal), order.change, m.world.now, term,
                        m.op.argument >> CHANGE_CURVE_SHIFT));
        m.flags |= is_velocity ? EASING_VELOCITY : EASING(quantity);
    }
    if (!is_ease && quantity >= QUANTITY_SCALE)
        m.body.guise = guise_with(m.body.guise, quantity, order.goal);
    if (!is_ease && quantity < QUANTITY_X && quantity != QUANTITY_VELOCITY_X)
        set_course(self, quantity, order.goal);
    m.changes.staged = order.goal;
    m.changes.assigned |= is_ease ? 0u : EASING(quantity);
    return ivec2(!is_ease && quantity == QUANTITY_X ? order.goal : position.x,
                 !is_ease && quantity == QUANTITY_Y ? order.goal : position.y);
}

// Returns its own position afterward. In its first tick a bullet takes the place that it was born
// in, though its shooter has moved on. With an anchor that has ended it is left free.
SHARED ivec2 attach(MACHINE self, bool to_parent) {
    tie_hold birth = birth_hold(self), hold = to_parent ? birth : emitter_hold(self);
    anchor_record anchor = anchor_of(self, hold);
    bool holds = anchor_holds(anchor, hold, m.world.now - 1u);
    m.body.hold = holds ? hold : no_hold();
    m.body.anchor = holds ? anchor.position : ivec2(0, 0);
    return holds && m.body.age == 0u && hold.anchor == birth.anchor &&
                   !has(m.changes.assigned, EASING_POSITION)
               ? birth.offset
               : own_position(self);
}

SHARED void follow(MACHINE self) {
    bool is_attached = has(m.body.hold.anchor, TIE_ATTACHED);
    tie_path path = {is_attached ? ivec2(0, 0) : m.body.position, m.address - 1u, 0u};
    m.changes.path_origin = path.origin;
    m.body.hold.anchor |= TIE_FOLLOWS;
    on_follow(self, path, m.accumulator);
}

SHARED bool changes_body(MACHINE self) {
    return CHANGING_MACHINE && instruction_changes(m.op.i);
}

// After the step of such an action.
SHARED void do_changes(MACHINE self) {
    uint quantity = m.op.argument & (SIMPLE_MACHINE ? QUANTITY_SPEED : CHANGE_QUANTITY);
    ivec2 position = own_position(self);
    if (DOES(DO_SET) && quantity >= QUANTITY_STYLE)
        set_look(self, quantity);
    if ((DOES(DO_SET) || DOES(DO_EASE)) && quantity < QUANTITY_STYLE)
        position = change_quantity(self, quantity, DOES(DO_EASE));
    if (DOES(DO_ATTACH))
        position = attach(self, m.op.argument == ATTACH_PARENT);
    if (DOES(DO_DETACH)) {
        m.body.hold = no_hold();
        m.body.anchor = ivec2(0, 0);
        position = m.body.position;
    }
    if (DOES(DO_FOLLOW))
        follow(self);
    if (DOES(DO_PATH) && quantity == QUANTITY_X)
        m.changes.staged = as_pixels(self);
    if (DOES(DO_PATH) && quantity == QUANTITY_Y) {
        position = point_add(m.changes.path_origin, ivec2(m.changes.staged, as_pixels(self)));
        m.changes.assigned |= EASING_POSITION;
    }

    // An eased position is measured from the old anchor.
    if (DOES(DO_ATTACH) || DOES(DO_FOLLOW) || (DOES(DO_DETACH) && has(m.flags, SCRIPT_TIED)))
        end_eases(self, EASING_POSITION);
    m.flags = (m.flags & ~SCRIPT_TIED) | (m.body.hold.anchor != 0u ? SCRIPT_TIED : 0u);
    m.changes.are_made = true;
    place_body(self, point_add(m.body.anchor, position));
}

// Of its flags. A ramp that the run has started replaces the ease in its row, and a velocity's.
SHARED uint displaced_eases(MACHINE self) {
    uint ramps = CHANGING_MACHINE ? m.started_ramps : 0u;
    return ramps != 0u ? ramps << SCRIPT_EASES_SHIFT | EASING_VELOCITY : 0u;
}

// What a run that has changed its body leaves of that. `from` is where the body was before it.
SHARED ivec2 saved_position(MACHINE self, ivec2 from) {
    bool glides =
        has(m.body.hold.anchor, TIE_ATTACHED) && is_a_glide(point_gap(from, m.body.position));
    return glides ? from : m.body.position;
}

SHARED tie_hold saved_hold(MACHINE self) {
    tie_hold hold = m.body.hold;
    hold.offset = own_position(self);
    return hold;
}

SHARED thread_changes changes_of_thread(MACHINE self) {
    thread_changes made = {m.body.position, m.changes.ended, m.changes.assigned};
    return made;
}

#endif
