// For each slot, once courses have changed. Brings back the bullets that were held, which repeat
// their last move, and cuts the new move of any other paced one down to its share.
#include "bullets/selections/paced.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(course);
UPDATES(walling);
UPDATES(pace);
UPDATES(state);
UPDATES(motion);

void main() {
    uint slot = bullet_slot();
    bullet_pace own = load(pace, slot);
    bullet_state life = load(state, slot);
    if (own.is_held != 0u) {
        pace[slot].is_held = 0u;
        state[slot].flags = life.flags | BULLET_ALIVE;
        uint rules = load(walling, slot).flags;
        if (has(rules, WALLING_MET)) { // that move ended at a wall
            motion[slot].move = paced_move(course_move(fetch(course, slot)), own.slowing);
            walling[slot].flags = rules | WALLING_UNTOLD;
        }
    } else if (own.slowing != 0u && bullet_active(life, tick.now)) {
        motion[slot].move = paced_move(load(motion, slot).move, own.slowing);
    }
}
