// For each script record of a bullet, before it wakes. Notes the style of a piercing bullet whose
// script may be about to change it.
#include "scripts/changes/changer.glsl"

READS(state);
UPDATES(former_guises);

void main() {
    if (!take_script() || !script_is_due(head, now))
        return;
    uint flags = fetch(state, head.slot).flags;
    if (has(flags, BULLET_PIERCING))
        former_guises[head.slot].style = style_noted(flags, load(former_guises, head.slot), now);
}
