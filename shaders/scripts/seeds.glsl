// Leaves the seeds of a script's bullets in their slots (shared/seed.h), and their parameters in
// the records that their scripts will have.
#include "bullets/counters.glsl"
#include "scripts/surroundings.glsl"

WRITES(script_cells);
WRITES(rates);
READS(free_scripts);
RECASTS(seed_flight, bullet_motion);
RECASTS(seed_source, bullet_label);
RECASTS(seed_extras, bullet_course);
RECASTS(seed_guise, bullet_state);

// In this tick, before this run.
fire_counts fired_before;
pool scripts;

fire_counts ranks_after(fire_counts own) {
    return fire_counts(fired_before.bullets + own.bullets, fired_before.scripts + own.scripts,
                       fired_before.lasers + own.lasers, fired_before.volleys + own.volleys);
}

void on_pass(MACHINE self, uint cell, uvec2 value) {
    fire_counts ranks = ranks_after(m.progress.fired);
    uint script = pool_record(scripts, reads_free_scripts, ranks.scripts);
    if (ranks.bullets < room && script < script_capacity)
        script_cells[script * SHALLOW_CELLS + cell] = value;
}

void on_fire(MACHINE self, bullet_seed sown) {
    fire_counts ranks = ranks_after(m.progress.fired);
    if (ranks.bullets >= room)
        return;
    uint slot = slots_used + ranks.bullets;
    motion[slot] = as_bullet_motion(sown.flight);
    label[slot] = as_bullet_label(seed_source(sown.shot, body_script, ranks.scripts, ranks.lasers));
    course[slot] = as_bullet_course(sown.extras);
    if (CHANGING_MACHINE)
        state[slot] = as_bullet_state(sown.guise);
    if (is_allocated(rates))
        rates[slot] = sown.gains;
}
