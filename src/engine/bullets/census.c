// Turns passes off again once the last bullet that needed them has gone. A pass with nothing to do
// changes nothing, so when this happens cannot affect play.
#include "bullets/bullets.h"

enum {
    CENSUS_TICKS = 16,
    SLOTS_FOR_EACH_INVOCATION = 64
};

// What is in use, though no bullet that was seen and no future one needs it.
static uint needless(const simulation_state *state, uint seen) {
    uint uses = USES_IN_CENSUS & ~seen;
    for (int turn = 0; turn < state->region_count; turn++)
        uses &= ~regions_uses(&state->regions[state->region_order[turn]].desc);
    return uses & state->uses & ~state->scripts_use;
}

void census_take_if_due(simulation *s) {
    simulation_state *state = &s->state;
    if (state->emitter_count == 0 && running_scripts(s) == 0)
        state->scripts_use = state->script_cells = state->script_changes = 0;
    s->taking_census = state->tick % CENSUS_TICKS == 0 && needless(state, 0) != 0;
    if (s->taking_census)
        gpu_dispatch_items(s->passes.census, state->used / SLOTS_FOR_EACH_INVOCATION + 1);
}

void census_hear(simulation *s, uint uses_seen) {
    if (s->taking_census)
        s->state.uses &= ~needless(&s->state, uses_seen);
}
