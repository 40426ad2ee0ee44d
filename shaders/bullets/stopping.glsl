// Notes which way a bullet was going as it stops (bullet_facing).
#include "shared/bullet.h"

WRITES(uint, facings);

void keep_facing(uint slot, ivec2 last_move, ivec2 move, bool went_forward) {
    if (move_is_still(move) && !move_is_still(last_move))
        facings[slot] = went_forward ? 0u : facing_pack(last_move);
}
