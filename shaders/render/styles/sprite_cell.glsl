// Where a cell of the built-in sheet lies in `sprites`.
#include "shared/look.h"

struct sprite_cell {
    vec2 centre, size;
};

// At the level for a cell that is drawn so many pixels across.
sprite_cell sprite_cell_of(uint index, float pixels) {
    const float bias = 0.25; // errs on the sharp side
    float wanted = log2(float(SPRITE_TEXELS) / max(pixels, 1e-3)) + bias;
    int level = int(clamp(wanted, 0.0, float(SPRITE_LEVELS - 1)));
    vec2 size = vec2(SPRITE_TEXELS >> level), atlas = vec2(SPRITE_ATLAS_SIZE);
    return sprite_cell((vec2(sprite_corner(int(index), level)) + 0.5 * size) / atlas, size / atlas);
}
