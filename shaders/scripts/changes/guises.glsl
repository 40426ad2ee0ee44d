// Applies a script's eases to its bullet's guise, and makes the bullet harmless or harmful to suit.
// Doing so twice in a tick changes nothing more.
#include "bullets/tick.glsl"
#include "shared/tie.h"

READS(script_eases);
UPDATES(state);
UPDATES(guise);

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
    guise[head.slot] = own;
    if (flags_in_guise(life.flags, own) != life.flags)
        state[head.slot].flags = flags_in_guise(life.flags, own);
    return flags;
}
