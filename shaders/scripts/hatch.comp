// For each bullet that scripts place. Reads its seed (seeds.glsl) and its shot; writes the bullet,
// its script and its laser. One that finds no record for either is ended before it starts.
#include "bullets/births/launch.glsl"
#include "bullets/counters.glsl"
#include "shared/script.h"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(motion);
UPDATES(label);
UPDATES(course);
UPDATES(rates);
WRITES_FIELDS(bullet_fields);
RECASTS(bullet_label, uvec4);
RECASTS(bullet_course, uvec4);
RECASTS(uvec4, packed_traits);
RECASTS(uvec4, laser_shape);
READS(programs);
READS(free_scripts);
READS(free_lasers);
WRITES(script_heads);
UPDATES(script_registers);
WRITES(script_cells);

uint wrapped_colour(int number) {
    uint rest = int_magnitude(number) % SHOT_COLOURS;
    rest = number < 0 ? SHOT_COLOURS - rest : rest;
    return rest == 0u ? SHOT_COLOURS : rest;
}

uint overridden(uint flags, uint look, uint mask) {
    return has(look, mask) ? (flags & ~mask) | (look & mask) : flags;
}

uint flags_of(uint flags, uint look, int colour) {
    if (!has(flags, BULLET_COLOUR_MASK))
        flags |= wrapped_colour(colour) << BULLET_COLOUR_SHIFT;
    flags = overridden(overridden(flags, look, BULLET_STYLE_MASK), look, BULLET_COLOUR_MASK);
    return flags | (look & BULLET_FRIENDLY);
}

void start_script(uint script, uint slot, uint start, uint address, uvec4 setting,
                  uint loop_index) {
    script_heads[script] = uvec4(slot, start, 0u, address);
    script_registers[script * REGISTER_ROWS + REGISTER_SEQUENCE] = uvec4(0u);
    script_registers[script * REGISTER_ROWS + REGISTER_SETTING] = uvec4(setting.xy, 0u, setting.w);
    script_cells[script * SHALLOW_CELLS] = uvec2(0u, loop_index);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= read(counters).children.items)
        return;
    uint slot = tick.used + item;
    bullet_motion place = load(motion, slot);
    uvec4 origin = as_uvec4(load(label, slot));
    ivec4 extras = ivec4(as_uvec4(load(course, slot)));
    uvec4 kind = fetch(programs, origin.x + SHOT_KIND);
    uvec4 setting = load(script_registers, origin.y * REGISTER_ROWS + REGISTER_SETTING);
    uint script = pool_record(script_pool(), reads_free_scripts, origin.z);
    uint laser = pool_record(laser_pool(), reads_free_lasers, origin.w);
    uint flags = flags_of(kind.x, setting.w, extras.x);
    uint lacks = flags & ((script < tick.script_capacity ? 0u : BULLET_SCRIPTED) |
                          (laser < tick.laser_capacity ? 0u : BULLET_LASER));

    newborn bullet;
    uvec2 ticks = uvec2(clamp(extras.yz, 0, TICK_LIMIT));
    bullet.position = place.position;
    bullet.state = state_at_birth(flags & ~lacks, tick.now + 1u + ticks.x, ticks.y);
    bullet.label = bullet_label(id_after(item), script,
                                kind.z | (kind.w != 0u ? 0u : setting.w >> LOOK_TAG_SHIFT));
    bullet.course = bullet_course(uint(place.move.x), place.move.y, ivec2(0));
    bullet.fields.rates = load(rates, slot);
    bullet.fields.traits = as_packed_traits(fetch(programs, origin.x + SHOT_TRAITS));
    if (has(bullet.state.flags, BULLET_SCRIPTED)) {
        start_script(script, slot, bullet.state.first_tick, origin.x + kind.y, setting,
                     uint(extras.w));
        atomicAdd(counters.taken_scripts, 1u);
    }
    if (has(bullet.state.flags, BULLET_LASER)) {
        start_laser(bullet, laser, as_laser_shape(fetch(programs, origin.x + SHOT_LASER)));
        atomicAdd(counters.taken_lasers, 1u);
    }
    if (lacks != 0u)
        bullet.state = bullet_state(bullet.state.flags, NEVER, ENDED_CANCELLED, 0u);
    if (lacks != 0u)
        atomicAdd(counters.stillborn, 1u);
    else
        atomicAdd(counters.fired[bullet_style(flags)], 1u);
    label[slot] = bullet.label;
    store_fields(slot, bullet.fields);
    launch(slot, bullet);
}
