// For each touch of the last tick, before anything is cast. Resumes the bullet in its slot if that
// has bounced, so that it need not be cast again. The cast does the same for any that this misses,
// as after a compaction.
#include "bullets/tick.glsl"
#include "shared/fields.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(slot_range); // of the list
READS(touchers);
READS(touching_slots);
READS(state);
READS(course);
WRITES(motion);
UPDATES(walling);

void main() {
    if (gl_GlobalInvocationID.x >= given().end)
        return;
    uint place = fetch(touchers, gl_GlobalInvocationID.x), slot = fetch(touching_slots, place);
    bullet_state life = fetch(state, slot);
    uint rules = load(walling, slot).flags;
    if (!has(rules, WALLING_BOUNCED) || !bullet_active(life, tick.now))
        return;
    if (move_was_cut(life.flags, rules))
        motion[slot].move = course_move(fetch(course, slot));
    walling[slot].flags = rules & (WALLING_RULES | WALLING_SHORTENED);
}
