// Moving, with no enemies for shots to hit.
#include "bullets/hits/moving.glsl"

bool shot_is_near(uint flags, ivec4 box) {
    return false;
}
