// For each emitter. Carries out its order, applies its threads' ramps to its body one after
// another, shows each thread the body as it then is, and marks the threads that are due to run.
#include "bullets/tick.glsl"
#include "gpu/mark.glsl"
#include "scripts/postpone.glsl"
#include "scripts/ramps.glsl"
#include "shared/emitter.h"

layout(local_size_x = GROUP_SIZE) in;

READS(emitter_orders);
READS(programs);
UPDATES(emitter_bodies);
UPDATES(families);
UPDATES(script_heads);
UPDATES(script_registers);
WRITES(script_cells);
WRITES(motion);
WRITES(course);
UPDATES(label);
RECASTS(program_row, thread_entry);

uint emitter;
emitter_order_head order;

// A looping emitter goes on counting its draws, so that each round is different.
script_head start_thread(uint script, uint entry_row) {
    thread_entry entry = as_thread_entry(fetch(programs, entry_row));
    bool is_again = load(label, script).id.x == order.serial;
    uint draws = is_again ? load(script_registers, script).sequence.draws : 0u;
    label[script] =
        bullet_label(uvec2(order.serial, THREAD_ID | script % EMITTER_THREADS), script, 0u);
    script_registers[script] = script_values(shot_sequence(uvec2(0u), 0u, draws), order.origin);

    uint cell = script * SHALLOW_CELLS;
    script_cells[cell] = uvec2(0u);
    for (uint used = entry.parameters; used != 0u; used &= used - 1u) {
        uint parameter = uint(findLSB(used)) & 15u;
        real_pair pair = fetch_item(emitter_orders, emitter, parameters, parameter / 2u);
        script_cells[++cell] = parameter % 2u == 0u ? pair.even : pair.odd;
    }
    return script_head(script, tick.now, 0u, entry_row + entry.address);
}

void show_family(ivec2 position, bool starts) {
    uint number = order.origin.family, record = number & tick.family_mask;
    uint first_tick = starts ? tick.now : load(families, record).first_tick;
    families[record] =
        family_record(position, first_tick + uint(order.mode == EMITTER_PAUSED), number);
}

void main() {
    emitter = gl_GlobalInvocationID.x;
    if (emitter >= tick.emitter_count)
        return;
    order = fetch(emitter_orders, emitter);
    if (order.mode == EMITTER_STOPPED)
        return;
    emitter_body body = load(emitter_bodies, emitter);
    bool starts = body.place.start != order.place.start;
    body.place = starts || body.place.move != order.place.move ? order.place : body.place;
    body.heading = starts ? emitter_first_course() : body.heading;
    if (has(order.origin.family, FAMILY_RECORDED))
        show_family(body.place.position, starts);

    for (uint thread = 0u; thread < order.thread_count; thread++) {
        uint script = emitter * EMITTER_THREADS + thread;
        script_head head = load(script_heads, script);
        if (starts)
            head = start_thread(script, order.program + thread);
        if (order.mode == EMITTER_PAUSED)
            postpone(script, head);
        else
            body.heading = apply_ramps(script, head.flags, body.heading, tick.now);
        script_heads[script] = head;
        motion[script] = bullet_motion(body.place.position, ivec2(0));
        course[script] = body.heading;
        if (order.mode == EMITTER_RUNNING && script_is_due(head, tick.now))
            mark(script, 0u);
    }
    emitter_bodies[emitter] = body;
}
