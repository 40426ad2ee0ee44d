// Reads which way a bullet points.
#include "shared/fields.h"

READS(course);
READS(label);
READS(guise);

// As bullet_facing, with the angle that counts when that is zero. The bullets of most passes are
// far apart, so each row that is read costs a line of cache.
ivec2 facing_at(uint slot, bullet_motion path, bullet_guise own, out uint angle) {
    bullet_course heading = bullet_course(0u, 0, ivec2(0));
    bullet_label name = bullet_label(uvec2(0u), 0u, 0u);
    if (move_is_still(path.move) || guise_is_attached(own)) {
        heading = fetch(course, slot);
        name = fetch(label, slot);
    }
    angle = heading.angle;
    return bullet_facing(path, heading, name, guise_is_attached(own));
}

ivec2 axis_at(uint slot, bullet_motion path, bullet_guise own) {
    uint angle;
    ivec2 facing = facing_at(slot, path, own, angle);
    return facing != ivec2(0) ? vector_unit(facing) : turn_vector(angle);
}
