// For each script record of a bullet, before it wakes. Eases its scale, its opacity and its laser's
// size. Updates guise and state.
#include "scripts/changes/changer.glsl"
#include "scripts/changes/guises.glsl"

void main() {
    if (!take_script(EASING_GUISE))
        return;
    bullet_state life = load(state, head.slot);
    if (bullet_active(life, now))
        save_flags(apply_guise_eases(script, head, life, load(guise, head.slot), now));
}
