// The first half of a step: finds the operand, and calculates.
#ifndef SHARED_MACHINE_SENSES_H
#define SHARED_MACHINE_SENSES_H

#include "shared/hash.h"
#include "shared/machine/calculate.h"
#include "shared/machine/hooks.h"
#include "shared/machine/reactions.h"

#define WIDEST_SPEED 2000

// 16.16
SHARED int sensed_change(MACHINE self, uint sense) {
    return sense == SENSED_WORLD_X   ? m.body.position.x
           : sense == SENSED_WORLD_Y ? m.body.position.y
           : sense == SENSED_STYLE   ? to_int(bullet_style(m.body.look)) * PIXEL
           : sense == SENSED_COLOUR
               ? to_int(bullet_colour(m.body.look)) * PIXEL
               : guise_part(m.body.guise, sense - SENSED_SCALE + QUANTITY_SCALE);
}

#define SENSES(which) (sense == (which) && (!SIMPLE_MACHINE || SENSE_IS_SIMPLE(which)))

// 32.32
SHARED uvec2 sensed(MACHINE self, uint sense) {
    int pixels = 0;
    if (SENSES(SENSED_X))
        pixels = own_position(self).x;
    if (SENSES(SENSED_Y))
        pixels = own_position(self).y;
    if (SENSES(SENSED_TARGET_X))
        pixels = m.body.target.x;
    if (SENSES(SENSED_TARGET_Y))
        pixels = m.body.target.y;
    if (SENSES(SENSED_TARGET_MOVE_X))
        pixels = m.body.target_move.x;
    if (SENSES(SENSED_TARGET_MOVE_Y))
        pixels = m.body.target_move.y;
    if (SENSES(SENSED_HAS_TARGET))
        pixels = m.body.has_target ? PIXEL : 0;
    if (SENSES(SENSED_EMITTER_X))
        pixels = m.body.emitter_position.x;
    if (SENSES(SENSED_EMITTER_Y))
        pixels = m.body.emitter_position.y;
    if (SENSES(SENSED_FIELD_WIDTH))
        pixels = m.world.field.x;
    if (SENSES(SENSED_FIELD_HEIGHT))
        pixels = m.world.field.y;
    if (SENSES(SENSED_CORNER_X))
        pixels = m.world.corner.x;
    if (SENSES(SENSED_CORNER_Y))
        pixels = m.world.corner.y;

    if (CHANGING_MACHINE && !SIMPLE_MACHINE && sense >= FIRST_CHANGING_SENSE)
        pixels = sensed_change(self, sense);

    uint angle = 0u;
    if (SENSES(SENSED_ANGLE))
        angle = m.body.heading.angle;
    if (SENSES(SENSED_AIM))
        angle = m.body.aim;
    if (SENSES(SENSED_SHOT_ANGLE))
        angle = m.progress.sequence.direction - TURN_QUARTER;

    uvec2 value =
        angle != 0u ? angle_in_degrees(angle) : wide_shl(wide_from_int(pixels), 32 - POSITION_BITS);
    int speed = SENSES(SENSED_DRIFT_X)   ? m.body.heading.drift.x
                : SENSES(SENSED_DRIFT_Y) ? m.body.heading.drift.y
                                         : m.body.heading.speed;
    if (SENSES(SENSED_SPEED) || SENSES(SENSED_DRIFT_X) || SENSES(SENSED_DRIFT_Y))
        value = wide_shl(wide_from_int(speed), 32 - SPEED_BITS);
    if (SENSES(SENSED_AGE))
        value = uvec2(0u, m.body.age);
    return value;
}

SHARED uvec2 operand_of(MACHINE self, uvec2 constant) {
    uvec2 value = constant;
    if (m.op.i.source == SOURCE_CELL)
        value = m.op.cell;
    if (m.op.i.source == SOURCE_RANK)
        value = m.body.origin.rank;
    if (FULL_MACHINE && m.op.i.source == SOURCE_SETTING)
        value = setting_at(self, m.op.i.cell);
    return value;
}

SHARED void do_calculation(MACHINE self, uvec2 constant) {
    uint calculation = m.op.i.calculation;
#ifdef HOSTED_MACHINE // a shortcut leaves only the accumulator
    uvec2 given = CALCULATES(CALCULATE_SINE) ? real_to_wide(m.accumulator, 32) : uvec2(0u, 0u);
#else
    uvec2 given = m.op.as_fixed;
#endif
    if (CALCULATES(CALCULATE_INDEX))
        given = uvec2(0u, m.op.cell.y);
    if (CALCULATES(CALCULATE_SENSE))
        given = sensed(self, m.op.i.cell);
    if (CALCULATES(CALCULATE_NEWS))
        given = uvec2(0u, has_news(self, constant) ? 1u : 0u);
    if (CALCULATES(CALCULATE_RAND))
        given = uvec2(hash_draw(m.world.seed, m.body.id, m.progress.sequence.draws++), 0u);

    uvec2 other = operand_of(self, constant);
    uvec2 left = m.op.i.swaps ? other : m.accumulator;
    uvec2 right = m.op.i.swaps ? m.accumulator : other;
    m.divisions += divides_by_zero(calculation, right) && is_in_earnest(self) ? 1u : 0u;
    m.accumulator = calculate(calculation, left, right, given);
    if (CALCULATES(CALCULATE_RAND) && m.world.rand_is_fixed)
        m.accumulator = m.world.rand;
#ifdef HOSTED_MACHINE
    if (CALCULATES(CALCULATE_SENSE) || CALCULATES(CALCULATE_READING))
        m.accumulator = host_calculation(self, constant);
#endif

    m.op.as_fixed = real_to_wide(m.accumulator, 32);
    m.op.whole = real_to_int(m.accumulator);
    int widest = int_clamp(m.op.whole, -WIDEST_SPEED, WIDEST_SPEED);
    m.op.bounded = widest == m.op.whole ? m.op.as_fixed : uvec2(0u, to_uint(widest));
}

#endif
