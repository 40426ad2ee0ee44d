// Reads which way a bullet points.
#include "shared/bullet.h"

READS(course);
READS(label);

// The bullets of most passes are far apart, so each row that is read costs a line of cache.
void fetch_if_still(uint slot, uvec4 path, out uvec4 heading, out uvec4 name) {
    heading = name = uvec4(0u);
    if (move_is_still(bullet_move(path))) {
        heading = fetch(course, slot);
        name = fetch(label, slot);
    }
}

ivec2 axis_at(uint slot, uvec4 path) {
    uvec4 heading, name;
    fetch_if_still(slot, path, heading, name);
    return bullet_axis(path, heading, name);
}
