// Tells the GPU what the CPU's ledger of the pools says, and allocates the pools that are optional.
#include "bullets/bullets.h"

#include "errors/fail.h"
#include "shared/volley.h"

void ledger_send_constants(simulation *s) {
    const simulation_state *state = &s->state;
    tick_constants *constants = &s->constants;
    constants->now = state->tick;
    constants->seed = wide_from_bits(state->seed);
    constants->next_id = wide_from_bits(state->next_id);
    constants->used = state->used;
    constants->room = (uint)s->desc->bullet_capacity - state->live;
    constants->emitter_count = state->emitter_high_water;
    gpu_upload(buffer(s, BUFFER_TICK), 0, sizeof *constants, constants);
}

void ledger_send_counters(simulation *s) {
    const simulation_state *state = &s->state;
    tick_counters counters = {
        .scripts = dispatch_for(state->scripts.high_water),
        .lasers = dispatch_for(state->lasers.high_water),
        .bullets = dispatch_for(state->used - s->constants.thread_slots),
        .free_scripts = state->scripts.free_count,
        .free_lasers = state->lasers.free_count,
        .soonest_script = NEVER,
    };
    gpu_upload(buffer(s, BUFFER_COUNTERS), 0, sizeof counters, &counters);
}

// The gap is that between the threads of the emitters in use and the bullets.
gpu_used ledger_used(const simulation *s, const simulation_state *state) {
    uint threads = state->emitter_high_water * EMITTER_THREADS, all = s->constants.thread_slots;
    gpu_used used = {0};
    used.of[PER_SIMULATION] = 1;
    used.of[PER_SLOT] = state->used;
    used.of[PER_SCRIPT] = state->scripts.high_water;
    used.of[PER_EASED_SCRIPT] = used.of[PER_TIED_SCRIPT] = state->scripts.high_water;
    used.of[PER_FREE_SCRIPT] = state->scripts.free_count;
    used.of[PER_DEEP_CELL] = deep_cells_before(state->scripts.high_water, all);
    used.of[PER_FAMILY] = families_used(s, state);
    used.of[PER_LASER] = state->lasers.high_water;
    used.of[PER_EMITTER] = all / EMITTER_THREADS;
    used.gap_start[PER_SLOT] = used.gap_start[PER_SCRIPT] = threads;
    used.gap_end[PER_SLOT] = used.gap_end[PER_SCRIPT] = all;
    used.gap_start[PER_EASED_SCRIPT] = used.gap_start[PER_TIED_SCRIPT] = threads;
    used.gap_end[PER_EASED_SCRIPT] = used.gap_end[PER_TIED_SCRIPT] = all;
    used.gap_start[PER_DEEP_CELL] = deep_cells_before(threads, all);
    used.gap_end[PER_DEEP_CELL] = deep_cells_before(all, all);
    used.gap_start[PER_EMITTER] = state->emitter_high_water;
    used.gap_end[PER_EMITTER] = used.of[PER_EMITTER];
    return used;
}

// Its passes are the largest of all, so a world that never needs them does not wait for them.
static void provide_full_machine(simulation *s) {
    if (s->full_machine.volley)
        return;
    s->full_machine = (machine_passes){
        gpu_compute(s->gpu, "tick/count", "scripts/count_fully.comp"),
        gpu_compute(s->gpu, "tick/fire", "scripts/fire_fully.comp"),
        gpu_compute(s->gpu, "tick/volley", "scripts/volley_fully.comp"),
        gpu_compute(s->gpu, "tick/run_simple", "scripts/run_simple_fully.comp"),
        gpu_compute(s->gpu, "tick/run_simple", "scripts/run_rampless_fully.comp"),
    };
    s->count_lightly = gpu_compute(s->gpu, "tick/count", "scripts/count_lightly.comp");
}

static void provide_changing_machine(simulation *s) {
    if (!s->changing_machine.volley)
        s->changing_machine = (machine_passes){
            gpu_compute(s->gpu, "tick/count", "scripts/count_changing.comp"),
            gpu_compute(s->gpu, "tick/fire", "scripts/fire_changing.comp"),
            gpu_compute(s->gpu, "tick/volley", "scripts/volley_changing.comp"),
            gpu_compute(s->gpu, "tick/run_simple", "scripts/run_simple_changing.comp"),
            gpu_compute(s->gpu, "tick/run_simple", "scripts/run_rampless_changing.comp"),
        };
}

ergo_code ledger_provide(simulation *s, uint uses, ergo_error *error) {
    if (uses & USES_CHANGING_MACHINE) // which does all that the full one does
        uses = (uses & ~USES_FULL_MACHINE) | USES_FAMILIES;
    if (!(uses & ~s->provided))
        return ERGO_OK;
    for (uint field = 0; field < BULLET_FIELDS; field++)
        if (uses & USES_FIRST_FIELD << field)
            gpu_want(s->gpu, BUFFER_RATES + field);
    if (uses & USES_PIERCING)
        gpu_want(s->gpu, BUFFER_AXES);
    if (uses & USES_PACE)
        gpu_want(s->gpu, BUFFER_PACE);
    if (uses & USES_LASERS)
        gpu_want_all(s->gpu, PER_LASER);
    if (uses & USES_SCRIPTS) {
        gpu_want(s->gpu, BUFFER_PROGRAMS);
        gpu_want_all(s->gpu, PER_SCRIPT);
        gpu_want(s->gpu, BUFFER_FREE_SCRIPTS);
        gpu_want_all(s->gpu, PER_DEEP_CELL);
        gpu_want(s->gpu, BUFFER_VOLLEYS);
    }
    if (uses & (USES_FULL_MACHINE | USES_FAMILIES))
        gpu_want_all(s->gpu, PER_FAMILY);
    if (uses & USES_FULL_MACHINE)
        provide_full_machine(s);
    if (uses & USES_CHANGING_MACHINE)
        provide_changing_machine(s);
    // As a world that draws did at its creation, so that no tick waits for a compiler.
    if (uses & ~s->provided & (USES_FULL_MACHINE | USES_CHANGING_MACHINE) && !s->desc->no_drawing)
        gpu_warm(s->gpu);
    TRY(gpu_check(s->gpu, error));
    s->provided |= uses;
    return ERGO_OK;
}
