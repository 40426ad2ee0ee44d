// The CPU's share of signals and events (shaders/shared/reaction.h): it carries signals between
// patterns by name, and runs the passes only in ticks that can have news.
#include "bullets/bullets.h"

_Static_assert(SIGNAL_PATTERNS == ERGO_MAX_PATTERNS, "the header and the shaders agree");

static size_t family_of(const simulation *s, int index) {
    return s->emitter_orders[index].origin.family & s->constants.family_mask;
}

void signals_provide(simulation *s) {
    gpu_want(s->gpu, BUFFER_SIGNALS_FOR_ALL);
    if (s->reactions.alert)
        return;
    s->reactions = (reaction_passes){
        gpu_compute(s->gpu, "tick/show_signals", "scripts/reactions/show_signals.comp"),
        gpu_compute(s->gpu, "tick/alert", "scripts/reactions/alert.comp"),
        gpu_compute(s->gpu, "tick/report_signals", "scripts/reactions/report_signals.comp"),
    };
}

void signals_start_family(simulation *s, int index) {
    int pattern = s->emitters[index].pattern;
    if (!s->patterns[pattern].signals)
        return;
    size_t family = family_of(s, index);
    signal_box box = {.pattern = (uint)pattern};
    gpu_upload(buffer(s, BUFFER_SIGNAL_BOXES), family * sizeof box, sizeof box, &box);
    gpu_upload(buffer(s, BUFFER_SIGNALS_SEEN), family * sizeof(uint), sizeof(uint), &(uint){0});
}

// It goes to the GPU at once, since the emitter may be stopped before the step.
bool signals_raise(simulation *s, int index, const char *name) {
    emitter *e = &s->emitters[index];
    uint signal = program_signal(s->patterns[e->pattern].signals, name);
    if (signal == 0)
        return false;
    e->signals = (e->signals_tick == s->state.tick ? e->signals : 0) | signal;
    e->signals_tick = s->state.tick;
    gpu_upload(buffer(s, BUFFER_SIGNAL_BOXES),
               family_of(s, index) * sizeof(signal_box) + offsetof(signal_box, by_host),
               sizeof e->signals, &e->signals);
    s->state.signals.are_pending = true;
    return true;
}

void signals_raise_for_all(simulation *s, const char *name) {
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++) {
        uint signal = program_signal(s->patterns[i].signals, name);
        s->state.signals.for_all[i] |= signal;
        s->state.signals.are_pending |= signal != 0;
    }
}

void signals_alert_scripts(simulation *s) {
    signal_state *state = &s->state.signals;
    const reaction_passes *p = &s->reactions;
    if (!p->alert)
        return;
    if (state->are_pending || state->are_shown) {
        gpu_upload(buffer(s, BUFFER_SIGNALS_FOR_ALL), 0, sizeof state->for_all, state->for_all);
        GPU_GIVE(p->show_signals, signal_run, families_used(s, &s->state));
        gpu_dispatch_items(p->show_signals, families_used(s, &s->state));
        *state = (signal_state){.are_shown = state->are_pending};
    }
    if (state->are_shown || (s->state.scripts_use & USES_EVENTS)) {
        scripts_forget_agenda(s);
        GPU_GIVE(p->alert, alert_run, state->are_shown);
        gpu_dispatch_items(p->alert, s->state.scripts.high_water);
    }
}

void signals_report(const simulation *s) {
    if (!(s->state.scripts_use & USES_BROADCASTS))
        return;
    GPU_GIVE(s->reactions.report_signals, signal_run, families_used(s, &s->state));
    gpu_dispatch_items(s->reactions.report_signals, families_used(s, &s->state));
}

// Many families of one pattern may say the same, so the names are looked up once for each pattern.
void signals_hear(simulation *s, const tick_counters *counters) {
    s->state.signals.are_pending |= counters->signalled != 0;
    if (counters->broadcasts == 0)
        return;
    const broadcast *reported = buffer(s, BUFFER_REPORTED_BROADCASTS)->mapped;
    uint raised[ERGO_MAX_PATTERNS] = {0};
    for (uint i = 0; i < uint_min(counters->broadcasts, families_used(s, &s->state)); i++)
        raised[reported[i].pattern % ERGO_MAX_PATTERNS] |= reported[i].signals;
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++) {
        const program_signals *own = s->patterns[i].signals;
        for (int signal = 0; own && signal < own->count; signal++)
            if (has(raised[i] & ~s->state.signals.for_all[i], 1u << signal))
                signals_raise_for_all(s, own->names[signal]);
    }
}
