// For each script record of a bullet, in a tick in which none is due and no ramp ends. Applies its
// ramps to course and motion.
#include "scripts/changes/changer.glsl"
#include "scripts/ramps.glsl"
#include "scripts/turning.glsl"

READS(state);

void main() {
    if (!take_script(RAMPING_FLAGS) || !bullet_active(fetch(state, head.slot), now))
        return;
    bullet_course before = course_at(head.slot);
    change_course(head.slot, before, apply_ramps(script, head.flags, before, now), ONLY_PART);
}
