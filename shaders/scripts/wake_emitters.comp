// For each emitter. Carries out its order, applies its threads' ramps to its body one after
// another, shows each thread the body as it then is, and marks the threads that are due to run.
#include "gpu/mark.glsl"
#include "scripts/ramps.glsl"
#include "shared/emitter.h"

layout(local_size_x = GROUP_SIZE) in;

READS(emitter_orders);
READS(programs);
UPDATES(emitter_bodies);
UPDATES(script_heads);
UPDATES(script_registers);
WRITES(script_cells);
WRITES(uvec4, motion);
WRITES(uvec4, course);
UPDATES(uvec4, label);

// No bullet's id gets this far.
#define THREAD_ID 0x80000000u

uint emitter;

uvec4 order_row(uint row) {
    return fetch(emitter_orders, emitter * ORDER_ROWS + row);
}

// A looping emitter goes on counting its draws, so that each round is different.
uvec4 start_thread(uint script, uint entry_row, uint serial) {
    uvec4 entry = fetch(programs, entry_row);
    uvec4 values = order_row(ORDER_VALUES);
    uint setting = script * REGISTER_ROWS + REGISTER_SETTING;
    uint draws = load(label, script).x == serial ? load(script_registers, setting).z : 0u;
    label[script] = uvec4(serial, THREAD_ID | script % EMITTER_THREADS, script, 0u);
    script_registers[script * REGISTER_ROWS + REGISTER_SEQUENCE] = uvec4(0u);
    script_registers[setting] = uvec4(values.xy, draws, values.z);

    uint cell = script * SHALLOW_CELLS;
    script_cells[cell] = uvec2(0u);
    for (uint used = entry.y; used != 0u; used &= used - 1u) {
        uint parameter = uint(findLSB(used)) & 15u;
        uvec4 pair = order_row(ORDER_PARAMETERS + parameter / 2u);
        script_cells[++cell] = parameter % 2u == 0u ? pair.xy : pair.zw;
    }
    return uvec4(script, tick.now, 0u, entry_row + entry.x);
}

void postpone(uint script, inout uvec4 head) {
    head.y += head.y == NEVER ? 0u : 1u;
    for (uint ramps = head.z & SCRIPT_RAMPS; ramps != 0u; ramps &= ramps - 1u) {
        uint row = script * RAMP_ROWS + uint(findLSB(ramps));
        script_ramps[row].y = load(script_ramps, row).y + 1u;
    }
}

void main() {
    emitter = gl_GlobalInvocationID.x;
    if (emitter >= tick.emitter_count)
        return;
    uvec4 asked = order_row(ORDER_PLACE);
    uvec4 play = order_row(ORDER_PLAY);
    if (play.x == EMITTER_STOPPED)
        return;
    uvec4 place = load(emitter_bodies, emitter * BODY_ROWS + BODY_PLACE);
    uvec4 heading = load(emitter_bodies, emitter * BODY_ROWS + BODY_COURSE);
    bool starts = place.z != asked.z;
    place = place.zw != asked.zw ? asked : place;
    heading = starts ? uvec4(TURN_QUARTER, 0u, 0u, 0u) : heading;

    for (uint thread = 0u; thread < play.z; thread++) {
        uint script = emitter * EMITTER_THREADS + thread;
        uvec4 head = load(script_heads, script);
        if (starts)
            head = start_thread(script, play.y + thread, play.w);
        if (play.x == EMITTER_PAUSED)
            postpone(script, head);
        else
            heading = apply_ramps(script, head.z, heading);
        script_heads[script] = head;
        motion[script] = uvec4(place.xy, 0u, 0u);
        course[script] = heading;
        if (play.x == EMITTER_RUNNING && head.y <= tick.now)
            mark(script, 0u);
    }
    emitter_bodies[emitter * BODY_ROWS + BODY_PLACE] = place;
    emitter_bodies[emitter * BODY_ROWS + BODY_COURSE] = heading;
}
