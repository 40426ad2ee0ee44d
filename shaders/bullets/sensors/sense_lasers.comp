// For each laser record, at the end of the tick. Adds it to the totals of the sensors that it
// touches, or that its head would reach. A warning line counts if it turns harmful in time.
#include "bullets/counters.glsl"
#include "bullets/lasers/beam.glsl"
#include "bullets/sensors/sensing.glsl"
#include "bullets/targets/targets.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(sensor_filters);
READS(state);
READS(motion);
READS(lasers);
WRITES(totals);

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= read(counters).lasers.items)
        return;
    laser_shape shape = fetch(lasers, laser).shape;
    if (shape.kind == 0u)
        return;
    laser_pose pose = fetch(lasers, laser).pose;
    bullet_state life = fetch(state, pose.slot);
    if (!bullet_visible(life, tick.now) || has(life.flags, BULLET_HARMLESS))
        return;
    bullet_motion path = fetch(motion, pose.slot);
    beam b = beam_of(laser, shape, life.first_tick, path.position, pose);

    uvec2 sensors = areas_near(AREA_SENSORS, beam_bounds(b)) | sensors_near(path);
    uint target = 0u;
    uint piece = 0u;
    while (piece != 0u || !wide_is_zero(sensors)) {
        if (piece == 0u)
            target = TARGET_SENSORS + take_lowest(sensors);
        target_record sensor = fetch(targets, target);
        sensor_filter rule = fetch(sensor_filters, target - TARGET_SENSORS);
        bool is_ahead = piece == b.pieces;
        ivec2 from = is_ahead ? b.head : beam_node(b, piece);
        ivec2 to = is_ahead ? position_after(path, rule.lookahead_ticks) : beam_node(b, piece + 1u);
        capsule part = capsule_between(from, to, shape.half_width);
        bool touches = sweep_inside(sum_with(part.shape, sensor), sensor.to - part.centre);
        if (touches && (life.flags & BULLET_FRIENDLY) == rule.side &&
            !laser_warns(shape, life.first_tick, tick.now + uint(rule.lookahead_ticks)))
            atomicAdd(totals[target].count, 1u);
        piece = touches || is_ahead ? 0u : piece + 1u;
    }
}
