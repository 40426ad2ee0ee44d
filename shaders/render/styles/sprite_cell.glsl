// Where a cell of the built-in sheet lies in `sprites`.
#include "shared/look.h"

struct sprite_cell {
    vec2 centre, size;
};

// For a cell that is drawn so many pixels across. A float's exponent is its logarithm.
int sprite_level(float pixels) {
    const float bias = 1.19; // errs on the sharp side
    int wanted = (floatBitsToInt(bias * float(SPRITE_TEXELS) / max(pixels, 1e-3)) >> 23) - 127;
    return clamp(wanted, 0, SPRITE_LEVELS - 1);
}

sprite_cell sprite_cell_at(uint index, int level) {
    vec2 size = vec2(SPRITE_TEXELS >> level), atlas = vec2(SPRITE_ATLAS_SIZE);
    return sprite_cell((vec2(sprite_corner(int(index), level)) + 0.5 * size) / atlas, size / atlas);
}

sprite_cell sprite_cell_of(uint index, float pixels) {
    return sprite_cell_at(index, sprite_level(pixels));
}
