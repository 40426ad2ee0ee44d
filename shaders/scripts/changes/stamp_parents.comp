// For each script record of a bullet, once its move is known. Stamps script_anchors with where a
// bullet that others may hang on will be at the end of the tick.
#include "bullets/selections/paced.glsl"
#include "scripts/changes/changer.glsl"

READS(state);
READS(motion);
READS(label);
READS(pace);
READS(script_ties);
WRITES(script_anchors);

void main() {
    if (!take_script(SCRIPT_ANCHORS) || !is_anchor(head.flags, fetch(script_ties, script).hold) ||
        fetch(state, head.slot).last_tick < now)
        return;
    bullet_motion path = fetch(motion, head.slot);
    bullet_pace own = fetch(pace, head.slot);
    ivec2 move = own.is_held != 0u ? path.move : paced_move(path.move, own.slowing);
    script_anchors[script] =
        anchor_record(position_clamp(path.position + move), fetch(label, head.slot).id.x, now);
}
