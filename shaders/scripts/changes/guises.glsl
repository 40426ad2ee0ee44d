// Applies a script's eases to its bullet's guise, and makes the bullet harmless or harmful to suit.
// Doing so twice in a tick changes nothing more.
#include "bullets/tick.glsl"
#include "shared/tie.h"

READS(script_eases);
UPDATES(state);
UPDATES(uvec4, guise);
UPDATES(uvec4, former_guises);
RECASTS(uvec4, bullet_guise);
RECASTS(uvec4, former_guise);
RECASTS(bullet_guise, uvec4);
RECASTS(former_guise, uvec4);

bullet_guise guise_at(uint slot) {
    return as_bullet_guise(load(guise, slot));
}

// Before the first change in a tick.
void note_former_guise(uint slot, bullet_guise own, uint now) {
    former_guises[slot].xyz = as_uvec4(former_guise(own.growth, own.fade_and_flag, now, 0u)).xyz;
}

// Returns the script's flags without those of the eases that end.
uint apply_guise_eases(uint script, script_head head, bullet_state life, bullet_guise own,
                       uint now) {
    uint flags = head.flags, eases = (flags & EASING_GUISE) >> SCRIPT_EASES_SHIFT;
    if (eases != 0u)
        do {
            uint quantity = uint(findLSB(eases));
            script_ramp ease = fetch(script_eases, ease_row(script, quantity));
            own = guise_with(own, quantity, eased(ease, quantity, now));
            flags = flags_after_ease(flags, EASING(quantity), ease, now);
        } while (next_bit(eases));
    guise[head.slot] = as_uvec4(own);
    if (flags_in_guise(life.flags, own) != life.flags)
        state[head.slot].flags = flags_in_guise(life.flags, own);
    return flags;
}
