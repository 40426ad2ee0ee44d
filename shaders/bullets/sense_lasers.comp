// For each laser record, at the end of the tick. Adds it to the totals of the sensors that it
// touches, or that its head would reach. A warning line counts if it turns harmful in time.
#include "bullets/beam.glsl"
#include "bullets/counters.glsl"
#include "bullets/sensing.glsl"
#include "bullets/targets.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(lasers);
WRITES(uvec4, totals);

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= items_in(COUNTER_ROW_LASERS))
        return;
    uvec4 shape = fetch(lasers, laser_row(laser, LASER_SHAPE));
    if (shape.x == 0u)
        return;
    uvec4 pose = fetch(lasers, laser_row(laser, LASER_POSE));
    uvec4 life = fetch(state, pose.x);
    if (!bullet_visible(life, tick.now))
        return;
    uvec4 path = fetch(motion, pose.x);
    beam b = beam_of(laser, shape, life.y, bullet_position(path), pose.y);

    uvec2 sensors = areas_near(AREA_SENSORS, beam_bounds(b)) | sensors_near(path);
    uint target = 0u;
    uint piece = 0u;
    while (piece != 0u || !wide_is_zero(sensors)) {
        if (piece == 0u)
            target = TARGET_SENSORS + take_lowest(sensors);
        target_record sensor = target_at(target);
        bool is_ahead = piece == b.pieces;
        ivec2 from = is_ahead ? b.head : beam_node(b, piece);
        ivec2 to = is_ahead ? position_after(path, int(sensor.detail.x)) : beam_node(b, piece + 1u);
        capsule part = capsule_between(from, to, shape.z);
        bool touches = sweep_inside(sum_with(part.shape, sensor), sensor.to - part.centre);
        if (touches && (life.x & BULLET_FRIENDLY) == sensor.detail.y &&
            !laser_warns(shape, life.y, tick.now + sensor.detail.x))
            atomicAdd(totals[target].x, 1u);
        piece = touches || is_ahead ? 0u : piece + 1u;
    }
}
