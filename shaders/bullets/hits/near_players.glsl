// Whether a path may touch a player or a black hole, by the tick's `nears`.
//
// There is no loop, so that every index is a constant: llvmpipe is ten times slower with any other.
#include "bullets/tick.glsl"

// NEAR_GUARDS if the path meets either box, and otherwise less.
uint meeting_of(uvec2 path, uvec4 two) {
    uvec2 guards = (two.yw - path.x) & (path.y - two.xz) & NEAR_GUARDS;
    return max(guards.x, guards.y);
}

#define MEETS_FOUR(path, row)                                                                      \
    (max(meeting_of(path, stored_tick.nears[row]),                                                 \
         meeting_of(path, stored_tick.nears[row + 1])) == NEAR_GUARDS)

bool near_players(uvec2 path) {
    return MEETS_FOUR(path, 0);
}

bool near_holes(uvec2 path) {
    return any(
        bvec4(MEETS_FOUR(path, 2), MEETS_FOUR(path, 4), MEETS_FOUR(path, 6), MEETS_FOUR(path, 8)));
}
