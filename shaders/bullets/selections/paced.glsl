// The share of a move that a paced bullet makes in one of the world's ticks.
#include "bullets/tick.glsl"
#include "shared/selection.h"

ivec2 paced_move(ivec2 move, uint slowing) {
    return vector_scale(move, int(FULL_PACE - slowing), FACTOR_BITS);
}
