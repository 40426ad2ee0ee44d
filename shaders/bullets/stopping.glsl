// Notes which way a bullet was going as it stops. The including pass updates label.
#include "shared/bullet.h"

void keep_facing(uint slot, ivec2 last_move, ivec2 move, bool went_forward) {
    if (!move_is_still(move) || move_is_still(last_move))
        return;
    uint least = 0u - KEPT_ANGLE_MASK;
    uint angle = max((vector_angle(last_move) + least / 2u) & KEPT_ANGLE_MASK, least);
    label[slot].y = bullet_id(load(label, slot)).y | (went_forward ? 0u : angle);
}
