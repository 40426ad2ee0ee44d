// For each script record of a bullet, once courses have changed. Gives a bullet whose position is
// being eased the move that does it. Reads course and its tie; updates motion.
#include "scripts/changes/changer.glsl"
#include "scripts/changes/eases.glsl"

#ifndef GLIDES_ON
#define GLIDES_ON false
#endif

READS(state);
READS(course);
READS(script_ties);
UPDATES(motion);

void main() {
    if (!take_script(EASING_POSITION))
        return;
    bullet_state life = fetch(state, head.slot);
    if (!bullet_active(life, now))
        return;
    bullet_motion path = load(motion, head.slot);
    ivec2 own_move = GLIDES_ON || has(life.flags, BULLET_STEERED)
                         ? path.move
                         : course_move(fetch(course, head.slot));
    ivec2 position = !GLIDES_ON && has(head.flags, SCRIPT_TIED)
                         ? fetch(script_ties, script).hold.offset
                         : path.position;
    uint flags = head.flags;
    motion[head.slot].move = apply_position_eases(script, flags, position, own_move, now);
    if (!GLIDES_ON)
        save_flags(flags);
}
