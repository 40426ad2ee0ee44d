// Firing leaves a seed in the bullet's rows, which the hatch pass turns into the bullet:
//
//   motion  xy position; z angle; w speed
//   label   x its shot; y its parent's script; zw its rank among the takers of scripts and lasers
//   course  colour, delay, lifetime and $loop.index
//   rates   as they will be
//
// A volley waits in the `traits` of its first bullets: these rows, and then one for each cell.
#include "bullets/counters.glsl"
#include "scripts/machine.glsl"

#define VOLLEY_LOOP 0u      // the parent's slot, the address, the turns, and the loop's cell
#define VOLLEY_DIRECTION 1u // and the draws; each is followed by its gain in a turn
#define VOLLEY_SPEED 2u
#define VOLLEY_BEFORE 3u // what had been fired in the tick
#define VOLLEY_FIRES 4u  // in a turn
#define VOLLEY_CELLS 5u

UPDATES(label);
UPDATES(motion);
UPDATES(course);
WRITES(script_cells);
WRITES(rates);
RECASTS(uvec4, bullet_course);
READS(free_scripts);

uvec4 fired_before;
pool scripts;

void on_pass(uint cell, uvec2 value) {
    uvec4 ranks = fired_before + fired;
    uint script = pool_record(scripts, reads_free_scripts, ranks.y);
    if (ranks.x < tick.room && script < tick.script_capacity)
        script_cells[script * SHALLOW_CELLS + cell] = value;
}

void on_fire(uint shot, uint angle, int speed, uint loop_index) {
    uvec4 ranks = fired_before + fired;
    if (ranks.x >= tick.room)
        return;
    uint slot = tick.used + ranks.x;
    motion[slot] = bullet_motion(body.position, ivec2(angle, speed));
    label[slot] = bullet_label(uvec2(shot, body.script), ranks.y, ranks.z);
    course[slot] = as_bullet_course(uvec4(shot_extras.xyz, loop_index));
    if (is_allocated(rates))
        rates[slot] = as_bullet_course(shot_rates);
}
