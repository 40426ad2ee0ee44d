// For each bullet that scripts place. Reads its seed (shared/seed.h) and its shot; writes the
// bullet, its script and its laser. One that finds no record for either is ended before it starts.
#include "bullets/births/launch.glsl"
#include "bullets/counters.glsl"
#include "shared/seed.h"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(motion);
UPDATES(label);
UPDATES(course);
UPDATES(state);
UPDATES(rates);
WRITES_FIELDS(bullet_fields);
RECASTS(bullet_motion, seed_flight);
RECASTS(bullet_label, seed_source);
RECASTS(bullet_course, seed_extras);
RECASTS(bullet_state, seed_guise);
RECASTS(program_row, shot_kind);
RECASTS(program_row, packed_traits);
RECASTS(program_row, laser_shape);
READS(programs);
READS(families);
READS(family_combat);
READS(free_scripts);
READS(free_lasers);
WRITES(script_heads);
UPDATES(script_registers);
WRITES(script_cells);

void start_script(uint script, script_head head, script_origin origin, uint loop_index) {
    script_heads[script] = head;
    script_registers[script] = script_values(shot_sequence(uvec2(0u), 0u, 0u), origin);
    script_cells[script * SHALLOW_CELLS] = uvec2(0u, loop_index);
}

bullet_combat combat_of_family(uint number) {
    uint record = number & tick.family_mask;
    return fetch(families, record).number == number ? fetch(family_combat, record)
                                                    : no_fields().combat;
}

// The last bullet's ranks say how many records all have asked for. Those that exist are taken.
void take_records(pool of_scripts, pool of_lasers, uint wanted_scripts, uint wanted_lasers) {
    uint taken = min(wanted_scripts, tick.script_capacity - pool_in_use(of_scripts));
    of_scripts = pool_take(of_scripts, taken);
    of_lasers =
        pool_take(of_lasers, min(wanted_lasers, tick.laser_capacity - pool_in_use(of_lasers)));
    counters.taken_scripts = taken;
    counters.scripts = dispatch_for(of_scripts.high_water);
    counters.lasers = dispatch_for(of_lasers.high_water);
    counters.free_scripts = of_scripts.free_count;
    counters.free_lasers = of_lasers.free_count;
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= read(counters).children.items)
        return;
    uint slot = tick.used + item;
    seed_flight flight = as_seed_flight(load(motion, slot));
    seed_source source = as_seed_source(load(label, slot));
    seed_extras extras = as_seed_extras(load(course, slot));
    shot_kind kind = as_shot_kind(fetch(programs, source.shot + SHOT_KIND));
    script_origin origin = load(script_registers, source.parent).origin;
    pool of_scripts = read(counters).scripts_to_hatch_from,
         of_lasers = read(counters).lasers_to_hatch_from;
    uint script = pool_record(of_scripts, reads_free_scripts, source.script_rank);
    uint laser = pool_record(of_lasers, reads_free_lasers, source.laser_rank);
    laser_shape shape = as_laser_shape(fetch(programs, source.shot + SHOT_LASER));
    bullet_guise own = hatched_guise(kind, as_seed_guise(load(state, slot)), shape);
    uint flags = flags_in_guise(hatched_flags(kind, extras, origin.look), own);
    uint lacks = flags & ((script < tick.script_capacity ? 0u : BULLET_SCRIPTED) |
                          (laser < tick.laser_capacity ? 0u : BULLET_LASER));

    if (item + 1u == read(counters).children.items)
        take_records(of_scripts, of_lasers, source.script_rank + uint(has(flags, BULLET_SCRIPTED)),
                     source.laser_rank + uint(has(flags, BULLET_LASER)));

    newborn bullet;
    bullet.position = flight.position;
    bullet.state = state_at_birth(flags & ~lacks, tick.now + 1u + seed_ticks(extras.delay),
                                  seed_ticks(extras.lifetime));
    bullet.label =
        bullet_label(id_after(item), has(flags & ~lacks, BULLET_SCRIPTED) ? script : origin.family,
                     hatched_tag_and_damage(kind, origin.look));
    bullet.course = bullet_course(flight.angle, flight.speed, ivec2(0));
    bullet.fields = no_fields();
    bullet.fields.combat = combat_of_family(origin.family);
    bullet.fields.combat.flags |= kind.rules & OUTFIT_MASK;
    bullet.fields.walling.flags = kind.rules & WALLING_RULES;
    bullet.fields.guise = own;
    bullet.fields.rates = load(rates, slot);
    bullet.fields.traits = as_packed_traits(fetch(programs, source.shot + SHOT_TRAITS));
    if (has(bullet.state.flags, BULLET_SCRIPTED)) {
        uint simple = has(kind.rules, SHOT_IS_SIMPLE) ? SCRIPT_SIMPLE : 0u;
        start_script(script,
                     script_head(slot, bullet.state.first_tick, simple, source.shot + kind.script),
                     origin, extras.loop_index);
    }
    if (has(bullet.state.flags, BULLET_LASER))
        start_laser(bullet, laser, laser_in_guise(shape, own));
    if (lacks != 0u)
        bullet.state = bullet_state(bullet.state.flags, NEVER, ENDED_CANCELLED, 0u);
    if (lacks != 0u)
        atomicAdd(counters.stillborn, 1u);
    else
        atomicAdd(counters.fired[bullet_style(flags)], 1u);
    label[slot] = bullet.label;
    store_fields(slot, bullet.fields);
    launch(slot, bullet);
    pose_laser(slot, bullet);
}
