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
RECASTS(uvec4, bullet_course);

void main() {
    uint emitter = gl_GlobalInvocationID.x;
    if (emitter >= tick.emitter_count)
        return;
    uvec4 play = fetch(emitter_orders, emitter * ORDER_ROWS + ORDER_PLAY);
    if (play.x != EMITTER_RUNNING)
        return;
    bool vanished = false;
    bool finished = true;
    for (uint thread = 0u; thread < play.z; thread++) {
        uvec4 head = fetch(script_heads, emitter * EMITTER_THREADS + thread);
        vanished = vanished || has(head.z, SCRIPT_VANISHED);
        finished = finished && head.y == NEVER;
    }
    ivec2 position = ivec2(load(emitter_bodies, emitter * BODY_ROWS + BODY_PLACE).xy);
    ivec2 move =
        course_move(as_bullet_course(load(emitter_bodies, emitter * BODY_ROWS + BODY_COURSE)));
    position = vanished ? position : position_clamp(position + move);
    emitter_bodies[emitter * BODY_ROWS + BODY_PLACE].xy = uvec2(position);
    reported_emitters[emitter] = emitter_report(position, uint(vanished || finished), 0u);
}
