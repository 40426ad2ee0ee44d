// The built-in sprites as bullets draw them (render/baking.h).
#ifndef SHARED_BAKING_H
#define SHARED_BAKING_H

#include "shared/look.h"

// A cell's light as it is displayed, and its alpha. Each level of `sprites` is enlarged to up to
// BAKED_FINENESS texels for each of its own. A border holds its fringe, and the rest is clear.
TEXTURE(baked_sprites, RGBA8)
#define BAKED_ATLAS_SIDE 2880
#define BAKED_FINENESS 4
#define BAKED_BORDER 2

// In texels of a level: how far past its outline a sprite fades out, and how much of its core it
// gives up.
#define BAKED_FRINGE 0.4f
#define BAKED_INSET 0.2f

BUFFER(baking_styles, uint, SPRITES_DOWN *SPRITES_ACROSS, bullet_layer, WORK)

#endif
