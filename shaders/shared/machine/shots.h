// The actions that fire. `m.shot` gathers the seed of the next bullet.
#ifndef SHARED_MACHINE_SHOTS_H
#define SHARED_MACHINE_SHOTS_H

#include "shared/machine/courses.h"

SHARED void begin_shot(MACHINE self) {
    bullet_seed plain = {{m.body.position, 0u, 0},
                         {0, 0, 0, 0u},
                         {0u, 0, ivec2(0, 0)},
                         {ivec2(0, 0), GUISE_ONE, GUISE_ONE},
                         0u};
    m.shot = plain;
    m.shot_radius = 0;
}

// The accumulator in 16.16, within the range of coordinates.
SHARED int as_pixels(MACHINE self) {
    int most = COORDINATE_LIMIT >> POSITION_BITS;
    return m.op.whole >= most    ? COORDINATE_LIMIT
           : m.op.whole <= -most ? -COORDINATE_LIMIT
                                 : wide_round_shift(m.op.as_fixed, 32 - POSITION_BITS);
}

SHARED void set_attribute(MACHINE self, uint which) {
    int speed = speed_from_fixed(m.op.bounded);
    if (which == ATTRIBUTE_TURN_RATE)
        m.shot.gains.angle = m.op.as_fixed.x;
    if (which == ATTRIBUTE_SPEED_RATE)
        m.shot.gains.speed = speed;
    if (which == ATTRIBUTE_ACCEL_X)
        m.shot.gains.drift.x = speed;
    if (which == ATTRIBUTE_ACCEL_Y)
        m.shot.gains.drift.y = speed;
    if (which == ATTRIBUTE_COLOUR)
        m.shot.extras.colour = m.op.whole;
    if (which == ATTRIBUTE_DELAY)
        m.shot.extras.delay = m.op.whole;
    if (which == ATTRIBUTE_LIFETIME)
        m.shot.extras.lifetime = m.op.whole;
    if (which == ATTRIBUTE_EXTRA_SPEED)
        m.shot.flight.speed = speed;
    if (CHANGING_MACHINE && which == ATTRIBUTE_SCALE)
        m.shot.guise.scale = as_pixels(self);
    if (CHANGING_MACHINE && which == ATTRIBUTE_OPACITY)
        m.shot.guise.opacity = as_pixels(self);
}

SHARED void set_place(MACHINE self, uint which) {
    int pixels = as_pixels(self);
    ivec2 from = m.op.i.type == TYPE_RELATIVE ? m.body.position : ivec2(0, 0);
    if (which == PLACE_X)
        m.shot.flight.position.x = coordinate_add(from.x, pixels);
    if (which == PLACE_Y)
        m.shot.flight.position.y = coordinate_add(from.y, pixels);
    if (which == PLACE_RADIUS)
        m.shot_radius = pixels;
}

SHARED bullet_seed finished_shot(MACHINE self) {
    bullet_seed sown = m.shot;
    shot_sequence last = m.progress.sequence;
    sown.shot = m.address + m.op.argument;
    sown.flight.angle = last.direction + m.op.as_fixed.x - TURN_QUARTER;
    sown.flight.speed = speed_clamp(speed_from_fixed(last.speed) + sown.flight.speed);
    sown.extras.loop_index = m.op.cell.y;
    if (FULL_MACHINE && m.shot_radius != 0) {
        ivec2 out_by = vector_scale(turn_vector(sown.flight.angle), m.shot_radius, UNIT_BITS);
        sown.flight.position = ivec2(coordinate_add(sown.flight.position.x, out_by.x),
                                     coordinate_add(sown.flight.position.y, out_by.y));
    }
    sown.guise.offset = point_gap(m.body.position, sown.flight.position);
    return sown;
}

SHARED void do_shots(MACHINE self) {
    if (DOES(DO_ATTRIBUTE))
        set_attribute(self, m.op.argument);
    if (DOES(DO_PLACE))
        set_place(self, m.op.argument);
    if (DOES(DO_PASS) && is_in_earnest(self))
        on_pass(self, m.op.argument, m.accumulator);
    if (DOES(DO_FIRE)) {
        if (is_in_earnest(self))
            on_fire(self, finished_shot(self));
        m.effect.yields = m.progress.fired.bullets == m.wanted;
        m.progress.fired.bullets++;
        m.progress.fired.scripts += has(m.op.i.type, FIRES_SCRIPT) ? 1u : 0u;
        m.progress.fired.lasers += has(m.op.i.type, FIRES_LASER) ? 1u : 0u;
        begin_shot(self);
    }
}

#endif
