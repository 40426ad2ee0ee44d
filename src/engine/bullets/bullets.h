// What can be done to a simulation. Descriptors have been checked unless a function takes a
// checker.
#pragma once

#include "bullets/simulation.h"
#include "descriptors/check.h"
#include "descriptors/units.h"
#include "language/program.h"

#include <limits.h>

static inline gpu_resource *buffer(const simulation *s, gpu_id id) {
    return gpu_get(s->gpu, id);
}

// handles.c
void handles_start(simulation *s);
uint64_t handle_issue(simulation *s, int index);
uint32_t handle_index(uint64_t handle);
uint64_t handle_serial(uint64_t handle);
uint64_t handle_issue_pattern(simulation *s, uint64_t digest);
bool handle_may_name_pattern(const simulation *s, uint64_t handle, uint64_t digest);

// Those of bullets. The emitters' threads always hold the first records.
static inline uint running_scripts(const simulation *s) {
    return pool_in_use(s->state.scripts) - s->constants.thread_slots;
}

// Records.
static inline uint families_used(const simulation *s, const simulation_state *state) {
    return uint_min(state->last_family, s->constants.family_mask) + 1;
}

// Slots that the last step has seen.
static inline uint seen_slots(const simulation *s) {
    return s->state.used - s->state.unseen;
}

static inline bool holes_repel(const simulation *s) {
    return s->constants.hole_count && (s->state.uses & USES_SHOTS);
}

static inline target_record target_of(ergo_vec2 position, float radius, ergo_vec2 half_size) {
    ivec2 at = fixed_point(position);
    return (target_record){.to = at,
                           .from = at,
                           .half_size = fixed_point(half_size),
                           .radius = fixed_length((double)radius)};
}

static inline int saturated(uint64_t count) {
    return count < INT_MAX ? (int)count : INT_MAX;
}

// simulation.c
void simulation_create(simulation *s, gpu *g, ordering *order, const ergo_world_desc *desc);
int simulation_fitting_scripts(const gpu_limits *limits, const ergo_world_desc *desc);
void simulation_reset(simulation *s, uint64_t seed);

// field.c
void field_check_corner(checker *check, const ergo_world_desc *desc, ergo_vec2 corner);
void field_scroll(simulation *s); // for the coming tick
ergo_vec2 field_corner_at(const simulation *s, float lag);

// scripts.c
void scripts_run(simulation *s);
gpu_pass *scripts_report_pass(const simulation *s);
void scripts_hear(simulation *s, const tick_counters *counters);

// In this tick. Otherwise none is due, and no ramp or ease ends.
static inline bool scripts_wake(const simulation *s) {
    return s->agenda.soonest <= s->state.tick;
}

// After starting a script, ending one or making one due.
static inline void scripts_forget_agenda(simulation *s) {
    s->agenda.soonest = 0;
}

// Over the records of bullets' scripts. Those that are born in this tick have nothing to do yet.
static inline void scripts_for_each(const simulation *s, gpu_pass *pass) {
    if (running_scripts(s) > 0)
        gpu_dispatch_items(pass, s->state.scripts.high_water - s->constants.thread_slots);
}

// changes.c
ergo_code changes_provide(simulation *s, uint changes, ergo_error *error);
gpu_pass *changes_pass(const simulation *s, change_pass id, gpu_pass *otherwise); // if it is needed
void changes_before_scripts(const simulation *s);
void changes_after_runs(const simulation *s);                   // in a tick that has any
void changes_after_scripts(const simulation *s, uint emitters); // before their bullets hatch
void changes_guide_moves(const simulation *s);

// shares.c
void shares_provide(simulation *s);
bool shares_list(simulation *s, const program *compiled); // whether all its eases are now listed

// styles.c
void styles_create(simulation *s);
void styles_set(simulation *s, ergo_style style, const ergo_style_desc *desc);
void styles_note_use(simulation *s, ergo_style style);
bool styles_have_capsules(const simulation *s);
int styles_reach(const simulation *s, int scale);

// slots.c
uint slots_spare(const ergo_world_desc *desc);
bool slots_keep_zero(gpu_id id);
void slots_compact_if_due(simulation *s);
void slots_reap(simulation *s);

// selections.c
void selections_check(simulation *s, checker *check, const ergo_selection *selection);
ergo_code selections_change(simulation *s, const ergo_selection *selection,
                            const ergo_change_desc *desc, ergo_error *error);
void selections_ask(simulation *s);

// spawn.c
void spawn_check_steps(checker *check, const ergo_volley *volley);
ergo_code spawn_volley(simulation *s, const ergo_volley *volley, ergo_error *error);
void spawn_start_call(simulation *s); // `spawned` counts from here
void spawn_flush(simulation *s);

// library.c. Adding a program takes its settings and its signals.
ergo_code library_add(simulation *s, program *compiled, const char *name, ergo_pattern *pattern,
                      ergo_error *error);
loaded_pattern *library_find(simulation *s, ergo_pattern pattern);
uint library_find_gap(const loaded_pattern *patterns, uint size); // may leave too little room
void library_send(simulation *s, const loaded_pattern *pattern);
// Changes its shots' outfits from the program's numbers to rows of the world's table. Its digest
// stays, so a snapshot finds it wherever they are.
void library_dress(simulation *s, loaded_pattern *pattern, uint first_shot, const uint rows[]);
void library_remove(simulation *s, loaded_pattern *pattern);
void library_free(simulation *s);

// emitters.c
ergo_code emitters_start(simulation *s, const ergo_emitter_desc *desc,
                         const loaded_pattern *pattern, ergo_emitter *handle, ergo_error *error);
int emitters_find(const simulation *s, ergo_emitter handle);    // or -1
uint emitters_family(const simulation *s, ergo_emitter handle); // or 0; it may have ended
void emitters_move(simulation *s, int index, ergo_vec2 position);
void emitters_set(simulation *s, int index, int setting, double value);
void emitters_pause(simulation *s, int index, bool paused);
void emitters_stop(simulation *s, int index);
void emitters_send(simulation *s);
void emitters_hear(simulation *s, const emitter_report *reports);

// signals.c. `index` is an emitter's.
void signals_provide(simulation *s);
void signals_start_family(simulation *s, int index);
bool signals_raise(simulation *s, int index, const char *name); // false if its pattern lacks it
void signals_raise_for_all(simulation *s, const char *name);
void signals_alert_scripts(simulation *s);
void signals_report(const simulation *s);
void signals_hear(simulation *s, const tick_counters *counters);

// regions.c
void regions_check(checker *check, const ergo_region_desc *desc); // all but its style
uint regions_uses(const ergo_region_desc *desc);
ergo_code regions_start(simulation *s, const ergo_region_desc *desc, ergo_region *handle,
                        ergo_error *error);
int regions_find(const simulation *s, ergo_region handle); // or -1
void regions_stop(simulation *s, int slot);
void regions_describe(simulation *s);
void regions_touch(simulation *s, uint target, target_memory *memory, ergo_totals *totals);
void regions_advance(simulation *s);

// step.c: changes nothing if the description is bad.
ergo_code step_accept(simulation *s, checker *check, const ergo_step_desc *desc);

// memory.c
bool memory_index_enemies(simulation *s, const ergo_enemy *enemies, int count); // all ids differ
void memory_reindex_enemies(simulation *s, int count); // whose memories have been put back
void memory_track_targets(simulation *s);

// targets.c
void targets_send(simulation *s);

// candidates.c, areas.c
void candidates_send(simulation *s);
void areas_send(simulation *s);

// tree.c
void tree_send_if_needed(simulation *s);

// quarries.c
void quarries_plan(simulation *s);
void quarries_list(const simulation *s); // before they steer

// groups.c, for a tree that has been built
void groups_describe(simulation *s);
const target_totals *groups_share_totals(simulation *s, const target_totals *reported);

// ledger.c
void ledger_send_constants(simulation *s);
void ledger_send_counters(simulation *s);
gpu_used ledger_used(const simulation *s, const simulation_state *state);

// Allocates what bullets with these uses need, unless that has been done.
ergo_code ledger_provide(simulation *s, uint uses, ergo_error *error);

// tick.c
void simulation_tick(simulation *s);

// census.c
void census_take_if_due(simulation *s);
void census_hear(simulation *s, uint uses_seen);

// report.c
tick_counters report_wait_for_pools(simulation *s); // after passes that ran between ticks
void report_take_adopted(simulation *s); // likewise, and takes their records from the pool
const ergo_events *report_read(simulation *s);

// events.c: returns false if the report is impossible.
bool events_read_hits(simulation *s, uint64_t total);
bool events_read_notices(simulation *s);
void events_read_answers(simulation *s);

// digest.c
uint64_t digest_take(simulation *s);

// inspect.c
ergo_bullet_state inspect_state_of(const bullet_sighting *seen, uint now);
int inspect_bullets(simulation *s, ergo_bullet_state *bullets, int capacity);
