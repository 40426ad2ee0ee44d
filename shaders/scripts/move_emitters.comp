// For each emitter, after its threads have run. Moves its body, and writes to the report where it
// is and whether its pattern has ended.
#include "bullets/tick.glsl"
#include "shared/counters.h"
#include "shared/emitter.h"
#include "shared/script.h"

layout(local_size_x = GROUP_SIZE) in;

READS(emitter_orders);
READS(script_heads);
UPDATES(emitter_bodies);
WRITES(reported_emitters);

void main() {
    uint emitter = gl_GlobalInvocationID.x;
    if (emitter >= tick.emitter_count)
        return;
    emitter_order_head order = fetch(emitter_orders, emitter);
    if (order.mode != EMITTER_RUNNING)
        return;
    bool vanished = false;
    bool finished = true;
    for (uint thread = 0u; thread < order.thread_count; thread++) {
        script_head head = fetch(script_heads, emitter * EMITTER_THREADS + thread);
        vanished = vanished || has(head.flags, SCRIPT_VANISHED);
        finished = finished && head.clock == NEVER;
    }
    emitter_body body = load(emitter_bodies, emitter);
    ivec2 position = body.place.position;
    position = vanished ? position : position_clamp(position + course_move(body.heading));
    emitter_bodies[emitter].place.position = position;
    reported_emitters[emitter] = emitter_report(position, uint(vanished || finished), 0u);
}
