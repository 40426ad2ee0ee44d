// For each script record of a bullet, once its own move is known. Gives a tied bullet the move that
// keeps it on its anchor or its path, or lets it go. It runs for those on emitters and paths, and
// again for those on parents. One that a freeze has left far behind jumps back to its place.
// Updates motion and its tie.
#include "scripts/changes/changer.glsl"

PARAMETERS(carry_parameters);
READS(anchors);
READS(state);
READS(course);
UPDATES(motion);
UPDATES(script_ties);
WRITES(guise);

void main() {
    uint kind = given().kind;
    if (!take_script(SCRIPT_TIED))
        return;
    tie_hold hold = load(script_ties, script).hold;
    bullet_state life = fetch(state, head.slot);
    if ((hold.anchor & TIE_TO_PARENT) != kind || !bullet_active(life, now))
        return;
    bullet_motion path = load(motion, head.slot);
    anchor_record anchor = fetch(anchors, hold.anchor & TIE_INDEX);
    bool lasts = tie_lasts(hold, anchor, now);
    ivec2 move = keeps_move(life.flags, head.flags, lasts) ? path.move
                                                           : course_move(fetch(course, head.slot));
    ivec2 offset = offset_after(hold, move);
    ivec2 whole = lasts ? tied_move(hold, anchor, offset, path.position) : move;
    bool jumps =
        has(head.flags, SCRIPT_LAGS) && has(hold.anchor, TIE_ATTACHED) && !is_a_glide(whole - move);
    motion[head.slot].move = jumps ? move : whole;
    if (jumps)
        motion[head.slot].position = position_clamp(path.position + whole - move);
    if (offset != hold.offset)
        script_ties[script].hold.offset = offset;
    if (!lasts) {
        atomicAnd(guise[head.slot].fade_and_flag, ~GUISE_ATTACHED);
        counters.soonest_script = 0u; // its record may now be spent
    }
    save_flags(head.flags & ~(SCRIPT_LAGS | (lasts ? 0u : SCRIPT_TIED | EASING_POSITION)));
}
