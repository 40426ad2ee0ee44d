// For each slot, before scripts run. A paced bullet that has no tick of its own now is hidden from
// the passes that follow, as if dead, until the release pass. Its script and its life are
// postponed.
#include "bullets/selections/paced.glsl"
#include "scripts/postpone.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(pace);
UPDATES(state);
UPDATES(script_heads);
READS(label);

void main() {
    uint slot = bullet_slot();
    bullet_pace own = load(pace, slot);
    bullet_state life = load(state, slot);
    if (own.slowing == 0u || !has(life.flags, BULLET_ALIVE) || life.last_tick == ENDED_CANCELLED)
        return;
    if (tick.now > own.last_tick) {
        pace[slot].slowing = 0u;
        return;
    }
    if (life.first_tick == tick.now + 1u) // it is appearing
        return;
    uint share = FULL_PACE - own.slowing;
    bool held = own.phase >= share;
    pace[slot] =
        bullet_pace(own.slowing, (own.phase + share) % FULL_PACE, own.last_tick, uint(held));
    if (!held)
        return;
    life.first_tick += uint(life.first_tick > tick.now && life.first_tick != NEVER);
    life.last_tick += uint(life.last_tick != NEVER);
    state[slot] =
        bullet_state(life.flags & ~BULLET_ALIVE, life.first_tick, life.last_tick, life.regions);
    if (has(life.flags, BULLET_SCRIPTED)) {
        uint script = fetch(label, slot).script;
        script_head head = load(script_heads, script);
        postpone(script, head);
        script_heads[script] = head;
    }
}
