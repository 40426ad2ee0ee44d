// For each script record of a bullet, before it wakes. Eases its scale, its opacity and its laser's
// size. Updates guise and state.
#include "scripts/changes/changer.glsl"
#include "scripts/changes/guises.glsl"

void main() {
    if (!take_script(EASING_GUISE))
        return;
    bullet_state life = load(state, head.slot);
    bullet_guise own = guise_at(head.slot);
    if (!bullet_active(life, now))
        return;
    save_flags(apply_guise_eases(script, head, life, own, now));
    note_former_guise(head.slot, own, now);
}
