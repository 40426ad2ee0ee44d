// For each woken script that fires. Runs it again, writes its bullets' seeds and its volleys, and
// saves it.
#include "gpu/tallied.glsl"
#include "scripts/record.glsl"
#include "scripts/seeds.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(uvec4, traits);
WRITES(volleys);

void on_save(uint cell, uvec2 value) {
    uint first = fired_before.x + fired.x;
    if (first < tick.room)
        traits[tick.used + first + VOLLEY_CELLS + cell].xy = value;
}

void on_volley(uint start, uint turns, uint loop_cell, progress gain) {
    uvec4 ranks = fired_before + fired;
    if (ranks.w < tick.volley_capacity)
        volleys[ranks.w] = ranks.x;
    if (ranks.x >= tick.room)
        return;
    uint row = tick.used + ranks.x;
    traits[row + VOLLEY_LOOP] = uvec4(body.slot, start, turns, loop_cell);
    traits[row + VOLLEY_DIRECTION] = uvec4(last_direction.x, gain.direction, draws, gain.draws);
    traits[row + VOLLEY_SPEED] = uvec4(last_speed, gain.speed);
    traits[row + VOLLEY_BEFORE] = ranks;
    traits[row + VOLLEY_FIRES].xyz = gain.fired;
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!has_stack() || !is_selected(item) || weights_of(item).x == 0u)
        return;
    fired_before = weights_before(item);
    scripts = script_pool();
    suspend(resume(selected_slot(item)));
}
