#include "scripts/changes.h"

bool script_is_attached(const cpu_script *script, uint to) {
    return has(script->head.flags, SCRIPT_TIED) && has(script->tie.hold.anchor, to);
}

bullet_guise script_ease_guise(cpu_script *script, bullet_guise own, uint now) {
    uint *flags = &script->head.flags;
    for (uint quantity = QUANTITY_SCALE; quantity < EASED_QUANTITIES; quantity++)
        if (has(*flags, EASING(quantity))) {
            script_ramp ease = script->eases[ease_row(0, quantity)];
            own = guise_with(own, quantity, eased(ease, quantity, now));
            *flags = flags_after_ease(*flags, EASING(quantity), ease, now);
        }
    return guise_attached(own, script_is_attached(script, TIE_ATTACHED));
}

static int move_along(cpu_script *script, uint quantity, int coordinate, int move, uint now) {
    script_ramp ease = script->eases[ease_row(0, quantity)];
    script->head.flags = flags_after_ease(script->head.flags, EASING(quantity), ease, now);
    return has(script->head.flags, EASING(quantity))
               ? eased_move(ease, ease_share_left(ease, now + 1), coordinate)
               : move;
}

ivec2 script_eased_move(cpu_script *script, ivec2 position, ivec2 move, uint now) {
    return ivec2(move_along(script, QUANTITY_X, position.x, move.x, now),
                 move_along(script, QUANTITY_Y, position.y, move.y, now));
}

ivec2 script_guide_bullet(cpu_script *script, bullet_motion path, uint flags, bullet_course heading,
                          uint now) {
    if (!has(script->head.flags, EASING_POSITION))
        return path.move;
    bool is_tied = has(script->head.flags, SCRIPT_TIED);
    return script_eased_move(script, is_tied ? script->tie.hold.offset : path.position,
                             has(flags, BULLET_STEERED) ? path.move : course_move(heading), now);
}

ivec2 script_carry(cpu_script *script, bullet_motion path, uint flags, bullet_course heading,
                   anchor_record anchor, uint now) {
    tie_hold *hold = &script->tie.hold;
    bool lasts = tie_lasts(*hold, anchor, now);
    ivec2 move = keeps_move(flags, script->head.flags, lasts) ? path.move : course_move(heading);
    hold->offset = offset_after(*hold, move);
    if (!lasts)
        script->head.flags &= ~(SCRIPT_TIED | EASING_POSITION);
    return lasts ? tied_move(*hold, anchor, hold->offset, path.position) : move;
}

ivec2 script_guide_emitter(cpu_script *threads, const thread_changes *made,
                           const bullet_course *copies, uint count, ivec2 *position,
                           bullet_course *heading, uint now) {
    for (uint i = 0; i < count; i++) {
        *position = position_assigned(*position, made[i]);
        *heading = course_assigned(*heading, copies[i], made[i].assigned);
    }
    ivec2 move = course_move(*heading);
    for (uint i = 0; i < count; i++) {
        cpu_script *thread = &threads[i];
        uint ended = 0;
        for (uint other = 0; other < count; other++)
            ended = ended_with(ended, made[other], other == i);
        thread->head.flags = flags_outdone(thread->head.flags, ended);
        move = script_eased_move(thread, *position, move, now);
        if (has(thread->head.flags, SCRIPT_TIED))
            move = point_gap(*position, thread->tie.hold.offset);
    }
    return move;
}
