// The tick's constants, and the geometry that most passes need.
#include "gpu/loops.glsl"
#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/tick.h"

CONSTANTS(tick);
READS(tick);

// In a pass over the counters' `bullets`. The slots in the rest of its last group are dead.
uint bullet_slot() {
    return tick.thread_slots + gl_GlobalInvocationID.x;
}

// Boxes are xy low and zw high.
ivec4 box_round(ivec2 a, ivec2 b) {
    return ivec4(min(a, b), max(a, b));
}

ivec4 box_widened(ivec4 box, ivec2 by) {
    return box + ivec4(-by, by);
}

bool boxes_meet(ivec4 a, ivec4 b) {
    return all(lessThanEqual(ivec4(a.xy, b.xy), ivec4(b.zw, a.zw)));
}

bool box_holds(ivec4 box, ivec2 point) {
    return boxes_meet(box, ivec4(point, point));
}

ivec2 position_clamp(ivec2 position) {
    return clamp(position, -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

ivec2 moved_out(ivec2 position, uint angle, int radius) {
    return position_clamp(position + vector_scale(turn_vector(angle), radius, UNIT_BITS));
}

ivec2 drift_clamp(ivec2 drift) {
    return clamp(drift, -SPEED_LIMIT, SPEED_LIMIT);
}

ivec2 drift_add(bullet_course heading, ivec2 gain) {
    return drift_clamp(heading.drift + gain);
}

ivec2 vector_mirrored(ivec2 vector, ivec2 normal) {
    return vector - 2 * vector_scale(normal, vector_along(vector, normal), UNIT_BITS);
}

bool is_nearer(ivec2 offset, ivec2 other_offset) {
    return wide_less(vector_square(offset), vector_square(other_offset));
}
