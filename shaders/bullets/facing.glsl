// Reads which way a bullet points.
#include "shared/bullet.h"

READS(course);
READS(label);

// The bullets of most passes are far apart, so each row that is read costs a line of cache.
void fetch_if_still(uint slot, bullet_motion path, out bullet_course heading,
                    out bullet_label name) {
    heading = bullet_course(0u, 0, ivec2(0));
    name = bullet_label(uvec2(0u), 0u, 0u);
    if (move_is_still(path.move)) {
        heading = fetch(course, slot);
        name = fetch(label, slot);
    }
}

ivec2 axis_at(uint slot, bullet_motion path) {
    bullet_course heading;
    bullet_label name;
    fetch_if_still(slot, path, heading, name);
    return bullet_axis(path, heading, name);
}
