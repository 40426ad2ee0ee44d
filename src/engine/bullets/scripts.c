// The passes that wake scripts and run them, and the agenda by which a tick leaves them out.
//
// In most ticks of most patterns no script is due. So after a tick that has woken scripts, a survey
// finds the next in which one is due, or in which a ramp or an ease ends and may free a record. The
// ticks between only apply ramps. Holding and pausing only put such things off, so the agenda is
// never late, as long as whatever else starts a script or makes one due forgets it. Waking with
// nothing to do changes nothing, so the agenda cannot affect play, and a snapshot's bytes leave it
// out.
#include "bullets/bullets.h"

#include "shared/ease.h"

enum {
    LEAST_SIMPLE_SCRIPTS = 512, // fewer do not pay for a dispatch of their own
    MOST_SURVEY_DOUBLINGS = 4   // of the ticks from a survey that has found no rest to the next
};

static machine_passes machine_in_use(const simulation *s) {
    const simulation_passes *p = &s->passes;
    uint uses = s->state.scripts_use;
    if (uses & USES_CHANGING_MACHINE)
        return s->changing_machine;
    if (!(uses & USES_FULL_MACHINE))
        return (machine_passes){p->count, p->fire, p->volley, p->run_simple, p->run_simple};
    machine_passes full = s->full_machine;
    full.count = uses & USES_RARE_OPCODES ? full.count : s->count_lightly;
    return full;
}

static void wake_and_run(const simulation *s) {
    machine_passes machine = machine_in_use(s);
    bool sorts_out_simple = running_scripts(s) >= LEAST_SIMPLE_SCRIPTS &&
                            has(s->state.scripts_use, USES_SIMPLE_SCRIPTS);
    uint parts = stack_parts(s->constants.stack_bits);
    bool have_ramps = has(s->state.scripts_use, USES_RAMPS);
    gpu_pass *wake =
        changes_pass(s, WAKE_EASING, have_ramps ? s->passes.wake_scripts : s->passes.wake_rampless);
    GPU_GIVE(wake, wake_parameters, sorts_out_simple);
    scripts_for_each(s, wake);
    ordering_select_in_rows(s->order, parts);
    if (sorts_out_simple)
        gpu_dispatch_indirect(have_ramps ? machine.run_simple : machine.run_rampless,
                              s->order->selection, SIMPLE_CHANNEL);
    ordering_for_selected(s->order, machine.count);
    ordering_tally_in(s->passes.plan, UINT32_MAX, parts);
    ordering_for_fitting(s->order, machine.fire);
    gpu_dispatch_indirect(machine.volley, buffer(s, BUFFER_COUNTERS),
                          GPU_ROW(tick_counters, volleys));
    changes_after_runs(s);
}

static gpu_pass *ramping_pass(const simulation *s) {
    uint uses = s->state.scripts_use, eases = s->state.script_changes & EASING_POLAR;
    if (!has(uses, USES_OTHER_RAMPS) && !has(eases, EASING(QUANTITY_SPEED)))
        return changes_pass(s, EASE_ANGLES, s->passes.ramp_angles);
    bool only_speeds = !has(uses, USES_RAMPS) && !has(eases, EASING(QUANTITY_ANGLE));
    return changes_pass(s, only_speeds ? EASE_SPEEDS : RAMP_EASING, s->passes.ramp_scripts);
}

static bool are_few(const simulation *s) {
    return s->state.scripts.high_water - s->constants.thread_slots <= FEW_SCRIPTS;
}

// Emitters report their threads in every tick, so with no other scripts there is nothing to look
// at.
static void survey(simulation *s) {
    script_agenda *agenda = &s->agenda;
    agenda->is_surveying = running_scripts(s) == 0 || s->state.tick >= agenda->next_survey;
    if (agenda->is_surveying && !are_few(s))
        scripts_for_each(s, s->passes.survey);
}

gpu_pass *scripts_report_pass(const simulation *s) {
    return s->agenda.is_surveying && running_scripts(s) > 0 && are_few(s) ? s->passes.report_survey
                                                                          : s->passes.report;
}

void scripts_run(simulation *s) {
    const simulation_passes *p = &s->passes;
    uint emitters = s->state.emitter_count ? s->state.emitter_high_water : 0;
    if (!emitters && running_scripts(s) == 0)
        return;
    bool wakes = scripts_wake(s);
    changes_before_scripts(s);
    gpu_dispatch_items(changes_pass(s, WAKE_EASING_EMITTERS, p->wake_emitters), emitters);
    if (wakes)
        wake_and_run(s);
    else if (s->agenda.have_ramps)
        scripts_for_each(s, ramping_pass(s));
    changes_after_scripts(s, emitters);
    if (wakes) {
        gpu_dispatch_indirect(p->hatch, buffer(s, BUFFER_COUNTERS),
                              GPU_ROW(tick_counters, children));
        signals_report(s);
        survey(s);
    }
}

void scripts_hear(simulation *s, const tick_counters *counters) {
    script_agenda *agenda = &s->agenda;
    uint soonest = counters->taken_scripts != 0 ? 0 : counters->soonest_script;
    const emitter_report *reports = buffer(s, BUFFER_REPORTED_EMITTERS)->mapped;
    for (uint i = 0; i < s->state.emitter_high_water; i++)
        if (s->emitter_orders[i].mode == EMITTER_RUNNING)
            soonest = uint_min(soonest, reports[i].soonest);
    agenda->soonest = agenda->is_surveying ? soonest : uint_min(agenda->soonest, soonest);
    if (!agenda->is_surveying)
        return;
    bool is_futile = soonest <= s->state.tick + 1;
    agenda->next_survey = is_futile ? s->state.tick + (1u << agenda->futile_surveys) : 0;
    agenda->futile_surveys =
        is_futile ? uint_min(agenda->futile_surveys + 1, MOST_SURVEY_DOUBLINGS) : 0;
    agenda->have_ramps = counters->scripts_ramp != 0;
    agenda->is_surveying = false;
}
