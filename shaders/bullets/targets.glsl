// Reads the records of targets and the hitboxes of bullets.
#include "bullets/tick.glsl"
#include "shared/target.h"

READS(targets);
READS(hitboxes);

target_record target_at(uint target) {
    ivec4 path = ivec4(fetch(targets, target * TARGET_ROWS));
    ivec4 size = ivec4(fetch(targets, target * TARGET_ROWS + 1u));
    return target_record(path.xy, path.zw, size.xy, size.z, uint(size.w),
                         fetch(targets, target * TARGET_ROWS + 2u));
}

sweep_shape hitbox_of(uint flags, ivec2 axis) {
    ivec4 hitbox = ivec4(fetch(hitboxes, bullet_style(flags)));
    return sweep_shape(hitbox.xy, axis, hitbox.z, hitbox.w);
}

sweep_shape sum_with(sweep_shape shape, target_record target) {
    return target_sum(shape, target.half_size, target.radius);
}

ivec2 point_along(ivec2 from, ivec2 to, int time) {
    return from + vector_scale(to - from, time, 16);
}
