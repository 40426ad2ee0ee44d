// For an emitter whose threads have run. Moves its body, and writes to the report where it is,
// whether its pattern has ended, and when a thread is next due.
#include "bullets/tick.glsl"
#include "shared/counters.h"
#include "shared/emitter.h"
#include "shared/script.h"

READS(emitter_orders);
READS(script_heads);
UPDATES(emitter_bodies);
WRITES(reported_emitters);

void move_emitter(uint emitter) {
    emitter_order_head order = fetch(emitter_orders, emitter);
    if (order.mode != EMITTER_RUNNING)
        return;
    bool vanished = false;
    uint soonest = NEVER;
    for (uint thread = 0u; thread < order.thread_count; thread++) {
        script_head head = fetch(script_heads, emitter * EMITTER_THREADS + thread);
        vanished = vanished || has(head.flags, SCRIPT_VANISHED);
        soonest = min(soonest, script_due_tick(head));
    }
    emitter_body body = load(emitter_bodies, emitter);
    ivec2 position = body.place.position;
    position = vanished ? position : position_clamp(position + course_move(body.heading));
    emitter_bodies[emitter].place.position = position;
    reported_emitters[emitter] =
        emitter_report(position, uint(vanished || soonest == NEVER), soonest);
}
