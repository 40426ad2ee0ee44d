// Where a level of a cell lies in `baked_sprites`.
#include "shared/baking.h"

struct baked_cell {
    vec2 centre;
    float side; // without its border. Both are in texels
};

baked_cell baked_cell_of(uint index, int level) {
    int side = min(BAKED_FINENESS * SPRITE_TEXELS >> level, SPRITE_TEXELS);
    ivec2 corner =
        ivec2(min(level, 3) * BAKED_CELL_SIZE.y + (level == 5 ? 22 : 0), level < 4   ? 0
                                                                         : level < 6 ? 38
                                                                                     : 60);
    corner += ivec2(index % uint(BAKED_ACROSS), index / uint(BAKED_ACROSS)) * BAKED_CELL_SIZE;
    return baked_cell(vec2(corner + BAKED_BORDER + side / 2), float(side));
}
