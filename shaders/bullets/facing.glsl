// Which way a bullet points.
#include "shared/bullet.h"

READS(course);
READS(facings);

// The bullets of most passes are far apart, so each row that is read costs a line of cache.
ivec2 facing_at(uint slot, uvec4 path) {
    if (!move_is_still(bullet_move(path)))
        return bullet_move(path);
    return bullet_facing(path, fetch(course, slot), fetch(facings, slot).x);
}
