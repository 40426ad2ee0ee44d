// For each bullet near a sensor. Reads its rows and targets; adds to the sensors' totals.
#include "bullets/facing.glsl"
#include "bullets/sensors/sensing.glsl"
#include "bullets/targets/targets.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(sensor_filters);
READS(state);
READS(motion);
WRITES(totals);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item))
        return;
    uint slot = selected_slot(item);
    uint flags = fetch(state, slot).flags;
    bullet_motion path = fetch(motion, slot);
    bullet_guise own = fetch(guise, slot);
    sweep_shape hitbox = hitbox_of(flags, guise_scale(own), axis_at(slot, path, own));
    uvec2 sensors = sensors_near(path);
    do {
        uint target = TARGET_SENSORS + take_lowest(sensors);
        target_record sensor = fetch(targets, target);
        sensor_filter rule = fetch(sensor_filters, target - TARGET_SENSORS);
        if ((flags & BULLET_FRIENDLY) == rule.side &&
            sweep_hits(sum_with(hitbox, sensor), path.position - sensor.to,
                       position_after(path, rule.lookahead_ticks) - sensor.to))
            atomicAdd(totals[target].count, 1u);
    } while (!wide_is_zero(sensors));
}
