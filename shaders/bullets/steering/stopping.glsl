// Notes in its label which way a bullet was going as it stops (shared/bullet.h).
#include "shared/bullet.h"

WRITES(label);

// Rounded down. The float quotient is within one on any driver, and the remainder says which way.
uint slope_of(uint rise, uint run) {
    uint slope = uint(float(rise) * float(KEPT_SLOPE_ONE) / float(max(run, 1u)));
    int rest = int(rise * uint(KEPT_SLOPE_ONE) - slope * run);
    return slope + uint(rest >= int(run)) - uint(rest < 0);
}

void keep_facing(uint slot, ivec2 last_move, ivec2 move, bool went_forward) {
    if (!move_is_still(move) || move_is_still(last_move))
        return;
    uvec2 size = uvec2(abs(last_move));
    uint kept = (slope_of(min(size.x, size.y), max(size.x, size.y)) + 1u) << KEPT_SHIFT |
                (last_move.x < 0 ? KEPT_LEFT : 0u) | (last_move.y < 0 ? KEPT_UP : 0u) |
                (size.y > size.x ? KEPT_STEEP : 0u);
    atomicAnd(label[slot].id.y, ~KEPT_MASK);
    atomicOr(label[slot].id.y, went_forward ? 0u : kept);
}
