// At the end of the tick, with an invocation for each word of marks. Reads the bullets and targets;
// adds to the sensors' totals.
//
// An invocation first finds which of its 32 slots are near a sensor, and then sweeps only those.
// They are a group apart, so that neighbouring invocations read neighbouring rows.
#include "bullets/facing.glsl"
#include "bullets/sensors/sensing.glsl"
#include "bullets/targets/targets.glsl"
#include "shared/ordering.h"

layout(local_size_x = GROUP_SIZE) in;

READS(extent);
READS(sensor_filters);
READS(state);
READS(motion);
WRITES(totals);

bool may_be_sensed(uint slot) {
    bullet_state life = fetch(state, slot);
    bool is_near = !wide_is_zero(sensors_near(fetch(motion, slot)));
    return bullet_visible(life, tick.now) && !has(life.flags, BULLET_LASER | BULLET_HARMLESS) &&
           is_near;
}

void sense(uint slot) {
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

void main() {
    uint end = read(extent).slots.items;
    uint first = gl_WorkGroupID.x * GROUP_SIZE * MARKS_PER_WORD + gl_LocalInvocationID.x;
    if (first >= end)
        return;
    uint near = 0u, turn = 0u;
    do
        near |= uint(may_be_sensed(first + turn * GROUP_SIZE)) << turn;
    while (++turn < MARKS_PER_WORD && first + turn * GROUP_SIZE < end);
    if (near != 0u)
        do
            sense(first + uint(findLSB(near)) % MARKS_PER_WORD * GROUP_SIZE);
        while (next_bit(near));
}
