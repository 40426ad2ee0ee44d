// For each emitter, after its threads have run. Gives its body what they have assigned and the move
// that an ease or a path asks for, and stamps family_anchors.
#include "bullets/tick.glsl"
#include "scripts/changes/eases.glsl"
#include "shared/emitter.h"
#include "shared/family.h"
#include "shared/tie.h"

layout(local_size_x = GROUP_SIZE) in;

READS(emitter_orders);
READS(motion);
READS(course);
READS(script_ties);
UPDATES(emitter_bodies);
UPDATES(script_heads);
WRITES(family_anchors);
RECASTS(bullet_motion, thread_changes);

uint first_thread, end_of_threads;

thread_changes changes_by(uint script) {
    return as_thread_changes(fetch(motion, script));
}

uint ended_by_others(uint script) {
    uint ended = 0u;
    for (uint other = first_thread; other < end_of_threads; other++)
        ended = ended_with(ended, changes_by(other), other == script);
    return ended;
}

ivec2 guided_move(uint script, ivec2 position, ivec2 move) {
    uint before = load(script_heads, script).flags;
    uint flags = flags_outdone(before, ended_by_others(script));
    if (has(flags, EASING_POSITION))
        move = apply_position_eases(script, flags, position, move, tick.now);
    if (flags != before)
        script_heads[script].flags = flags;
    return has(flags, SCRIPT_TIED) ? point_gap(position, fetch(script_ties, script).hold.offset)
                                   : move;
}

void main() {
    uint emitter = gl_GlobalInvocationID.x;
    if (emitter >= tick.emitter_count)
        return;
    emitter_order_head order = fetch(emitter_orders, emitter);
    if (order.mode == EMITTER_STOPPED)
        return;
    first_thread = emitter * EMITTER_THREADS;
    end_of_threads = first_thread + (order.mode == EMITTER_RUNNING ? order.thread_count : 0u);
    emitter_body body = load(emitter_bodies, emitter);
    bool vanished = false;
    for (uint script = first_thread; script < end_of_threads; script++) {
        thread_changes made = changes_by(script);
        body.place.position = position_assigned(body.place.position, made);
        body.heading = course_assigned(body.heading, fetch(course, script), made.assigned);
        vanished = vanished || has(load(script_heads, script).flags, SCRIPT_VANISHED);
    }
    ivec2 own_move = course_move(body.heading), move = own_move;
    for (uint script = first_thread; script < end_of_threads; script++)
        move = guided_move(script, body.place.position, move);

    bool moves = order.mode == EMITTER_RUNNING && !vanished;
    ivec2 end = position_clamp(body.place.position + (moves ? move : ivec2(0)));
    uint family = order.origin.family;
    if (has(family, FAMILY_RECORDED))
        family_anchors[family & tick.family_mask] = anchor_record(end, family, tick.now);
    // The pass that moves it adds its own move.
    body.place.position += moves ? move - own_move : ivec2(0);
    emitter_bodies[emitter] = body;
}
