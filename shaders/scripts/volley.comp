// For each bullet that scripts place. If its number is that of a turn of a volley, runs that turn
// and writes its seeds. Reads the volleys that the fire pass left.
#include "scripts/seeds.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(uvec4, traits);
READS(volleys);
READS(script_registers);

void on_save(uint cell, uvec2 value) {}
void on_volley(uint start, uint turns, uint loop_cell, progress gain) {}

// The first bullet of the last volley that starts at or before this one, or else of the first.
uint volley_start(uint bullet) {
    uint low = 0u;
    for (uint high = read(counters).volley_count - 1u; low < high;) {
        uint middle = (low + high + 1u) / 2u;
        bool reached = fetch(volleys, middle) <= bullet;
        low = reached ? middle : low;
        high = reached ? high : middle - 1u;
    }
    return fetch(volleys, low);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    uint first = volley_start(item);
    if (!has_stack() || item >= read(counters).volleys.items || first > item)
        return;
    uint row = tick.used + first;
    uint turn = item - first;
    uvec4 loop = fetch(traits, row + VOLLEY_LOOP);
    uvec3 fires = fetch(traits, row + VOLLEY_FIRES).xyz;
    if (turn >= loop.z || saturated_product(turn, fires.x) >= tick.room - first)
        return;

    bullet_label name = load(label, loop.x);
    take_body(loop.x, name, load(motion, loop.x), load(course, loop.x),
              fetch(script_registers, name.script * REGISTER_ROWS + REGISTER_SETTING));
    uvec4 direction = fetch(traits, row + VOLLEY_DIRECTION);
    uvec4 speed = fetch(traits, row + VOLLEY_SPEED);
    address = loop.y;
    frame = 0u;
    clock = tick.now;
    flags = SCRIPT_HAS_DIRECTION | SCRIPT_HAS_SPEED;
    last_direction = uvec2(direction.x + turn * direction.y, 0u);
    draws = direction.z + turn * direction.w;
    last_speed = wide_add(speed.xy, wide_scale(speed.zw, turn));
    uint loop_cell = loop.w % THREAD_CELLS;
    for (uint cell = 0u; cell < loop_cell; cell++)
        set_cell(cell, fetch(traits, row + VOLLEY_CELLS + cell).xy);
    set_cell(loop_cell, uvec2(0u, 2u + turn));

    fired_before = fetch(traits, row + VOLLEY_BEFORE) + uvec4(turn * fires, 0u);
    scripts = script_pool();
    run(MOST_STEPS, true);
    if (divisions != 0u)
        atomicAdd(counters.divisions, divisions);
}
