// For each script record of a bullet, before it wakes. Applies an ease of its velocity to course
// and motion.
#include "scripts/changes/changer.glsl"
#include "scripts/changes/eases.glsl"
#include "scripts/turning.glsl"

READS(state);

void main() {
    if (!take_script(EASING_VELOCITY) || !bullet_active(fetch(state, head.slot), now))
        return;
    uint flags = head.flags;
    bullet_course before = course_at(head.slot);
    change_course(head.slot, before, apply_velocity_ease(script, flags, before, now), NO_INDEX);
    save_flags(flags);
}
