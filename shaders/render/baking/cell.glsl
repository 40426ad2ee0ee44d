// Where a level of a cell lies in `baked_sprites`.
#include "shared/baking.h"

struct baked_cell {
    vec2 centre;
    float side; // without its border. Both are in texels
};

// A pixel is looked up with no test, so cells lie far enough apart that the corner of an upright
// box round a turned sprite still finds clear texels. With a reach of up to 0.6 of its side, that
// is a pitch of 1.35 sides and 8 texels. Levels 0 to 2, then 3, then the rest each have a band.
baked_cell baked_cell_of(uint index, int level) {
    float side = float(min(BAKED_FINENESS * SPRITE_TEXELS >> level, SPRITE_TEXELS));
    float pitch = level < 3 ? 96.0 : level == 3 ? 52.0 : 30.0;
    float across = level < 3 ? 30.0 : level == 3 ? 55.0 : 96.0;
    float top = level < 3 ? 0.0 : level == 3 ? 2320.0 : 2588.0;
    float place =
        float(int(index) + (level == 3 ? 0 : level & 3) * SPRITES_ACROSS * SPRITES_DOWN) + 0.5;
    float row = floor(place / across);
    return baked_cell(vec2(place - row * across, row + 0.5) * pitch + vec2(0.0, top), side);
}
