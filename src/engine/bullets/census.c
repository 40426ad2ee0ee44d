// Turns passes off again once the last bullet that needed them has gone. A pass with nothing to do
// changes nothing, so when this happens cannot affect play.
#include "bullets/bullets.h"

enum {
    CENSUS_TICKS = 16,
    SLOTS_FOR_EACH_INVOCATION = 64
};

static const struct {
    uint uses, flag;
} needs[] = {
    {USES_STEERING | USES_BOUNCES, BULLET_STEERED},
    {USES_HOMING | USES_LIMITS, BULLET_SEEKS},
    {USES_GRAVITY, BULLET_FALLS},
    {USES_SHOTS, BULLET_FRIENDLY},
    {USES_PIERCING, BULLET_PIERCING},
    {USES_LASERS | USES_FRIENDLY_LASERS, BULLET_LASER},
};

// What is in use, though no bullet with these flags and no future one needs it.
static uint needless(const simulation_state *state, uint flags) {
    uint uses = 0;
    for (int i = 0; i < COUNT_OF(needs); i++)
        uses |= has(flags, needs[i].flag) ? 0 : needs[i].uses;
    for (int turn = 0; turn < state->region_count; turn++)
        uses &= ~regions_uses(&state->regions[state->region_order[turn]].desc);
    return uses & state->uses & ~state->scripts_use;
}

void census_take_if_due(simulation *s) {
    simulation_state *state = &s->state;
    if (state->emitter_count == 0 && running_scripts(s) == 0)
        state->scripts_use = state->script_cells = 0;
    s->taking_census = state->tick % CENSUS_TICKS == 0 && needless(state, 0) != 0;
    if (s->taking_census)
        gpu_dispatch_items(s->passes.census, state->used / SLOTS_FOR_EACH_INVOCATION + 1);
}

void census_hear(simulation *s, uint flags_seen) {
    if (s->taking_census)
        s->state.uses &= ~needless(&s->state, flags_seen);
}
