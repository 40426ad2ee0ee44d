// For each bullet near a sensor. Reads its rows and targets; adds to the sensors' totals.
#include "bullets/facing.glsl"
#include "bullets/sensing.glsl"
#include "bullets/targets.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
WRITES(uvec4, totals);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item))
        return;
    uint slot = selected_slot(item);
    uint flags = fetch(state, slot).x;
    uvec4 path = fetch(motion, slot);
    sweep_shape hitbox = hitbox_of(flags, axis_at(slot, path));
    uvec2 sensors = sensors_near(path);
    do {
        uint target = TARGET_SENSORS + take_lowest(sensors);
        target_record sensor = target_at(target);
        if ((flags & BULLET_FRIENDLY) == sensor.detail.y &&
            sweep_hits(sum_with(hitbox, sensor), bullet_position(path) - sensor.to,
                       position_after(path, int(sensor.detail.x)) - sensor.to))
            atomicAdd(totals[target].x, 1u);
    } while (!wide_is_zero(sensors));
}
