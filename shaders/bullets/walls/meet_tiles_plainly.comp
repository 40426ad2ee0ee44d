// Casts bullets at tiles, while none is scripted, scaled, a capsule or a laser, and there are no
// regions.
#define IS_PLAIN true

#include "bullets/walls/meet_tiles.comp"
