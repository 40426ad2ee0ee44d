// Reads the mapped report of a finished tick into the ledger and the host's events.
#include "bullets/bullets.h"

#include "descriptors/units.h"

#include <string.h>

// Counts become sizes and indices, so those of a faulty driver must not be believed.
static bool expect(const simulation *s, bool possible) {
    if (!possible)
        gpu_fail(s->gpu, ERGO_UNSUPPORTED, "the GPU reported an impossible result");
    return possible;
}

static bool fits(pool records, uint least, uint capacity) {
    return records.high_water <= capacity &&
           (uint64_t)records.free_count + least <= records.high_water;
}

static void take_pools(simulation *s, const tick_counters *counters) {
    simulation_state *state = &s->state;
    pool scripts = {counters->scripts.items, counters->free_scripts};
    pool lasers = {counters->lasers.items, counters->free_lasers};
    uint64_t gone = (uint64_t)counters->died + counters->removed_by_casts;
    if (!expect(s, gone <= state->live &&
                       fits(scripts, s->constants.thread_slots, s->constants.script_capacity) &&
                       fits(lasers, 0, s->constants.laser_capacity)))
        return;
    state->live -= (uint)gone;
    state->scripts = scripts;
    state->lasers = lasers;
}

tick_counters report_wait_for_pools(simulation *s) {
    tick_counters counters;
    gpu_download(buffer(s, BUFFER_COUNTERS), 0, sizeof counters, &counters);
    take_pools(s, &counters);
    return counters;
}

void report_take_adopted(simulation *s) {
    uint taken = report_wait_for_pools(s).taken_scripts;
    pool *scripts = &s->state.scripts;
    if (expect(s, taken <= s->constants.script_capacity - pool_in_use(*scripts)))
        *scripts = pool_take(*scripts, taken);
}

static void update_ledger(simulation *s, const tick_counters *counters) {
    simulation_state *state = &s->state;
    ergo_stats *stats = &state->stats;
    uint placed = counters->children.items;
    if (!expect(s, placed <= s->order->slots - state->used))
        return;
    state->next_id += placed;
    s->order->used = state->used += placed;
    state->live += placed;
    state->stepped_next_id = state->next_id;
    state->has_cancelled = false;
    s->last_deaths = counters->died;
    take_pools(s, counters);

    for (uint style = 0; style < ERGO_MAX_STYLES; style++) {
        int fired = state->fired_by_style[style] + (int)counters->fired[style];
        s->events.fired_by_style[style] = fired;
        s->events.fired += fired;
    }
    memset(state->fired_by_style, 0, sizeof state->fired_by_style);
    s->events.bullets = (int)state->live;

    stats->tick = state->tick;
    stats->bullets = (int)state->live;
    stats->scripts = (int)running_scripts(s);
    stats->lasers = (int)pool_in_use(state->lasers);
    stats->emitters = state->emitter_count;
    stats->fired += (uint64_t)s->events.fired;
    stats->dropped += counters->conceived - placed + counters->stillborn;
    stats->script_overruns += counters->overruns;
    stats->divisions_by_zero += counters->divisions;
}

static uint add_totals(ergo_totals *totals, target_totals row) {
    totals->hits = saturated(row.count);
    totals->damage =
        saturated(wide_bits(uvec2(row.damage_low, row.damage_high)) + (uint)totals->damage);
    totals->grazes = (int)row.grazes;
    return row.count;
}

// Returns the hits on all targets.
static uint64_t read_totals(simulation *s, const target_totals *rows) {
    ergo_events *events = &s->events;
    uint64_t hits = 0;
    for (uint i = 0; i < ERGO_MAX_PLAYERS; i++) {
        hits += add_totals(&events->players[i], rows[TARGET_PLAYERS + i]);
        ergo_totals collected = {0};
        add_totals(&collected, rows[TARGET_GRAZES + i]);
        events->players[i].pickups = collected.hits;
        events->players[i].pickup_value = collected.damage;
    }
    for (uint i = 0; i < s->constants.enemy_count; i++)
        hits += add_totals(&s->enemy_totals[i], rows[TARGET_ENEMIES + i]);
    for (uint i = 0; i < ERGO_MAX_HOLES; i++)
        events->swallowed[i] = (int)rows[TARGET_HOLES + i].count;
    for (uint i = 0; i < ERGO_MAX_SENSORS; i++)
        events->sensed[i] = (int)rows[TARGET_SENSORS + i].count;
    for (int i = 0; i < events->region_count; i++)
        events->regions[i].bullets = (int)rows[TARGET_REGIONS + (uint)i].count;
    return hits;
}

const ergo_events *report_read(simulation *s) {
    tick_counters counters = *(const tick_counters *)buffer(s, BUFFER_REPORTED_COUNTERS)->mapped;
    scripts_hear(s, &counters);
    emitters_hear(s, buffer(s, BUFFER_REPORTED_EMITTERS)->mapped);
    update_ledger(s, &counters);
    signals_hear(s, &counters);
    census_hear(s, counters.uses_seen);
    const target_totals *totals = buffer(s, BUFFER_REPORTED_TOTALS)->mapped;
    if (s->constants.enemies_pile)
        totals = groups_share_totals(s, totals);
    expect(s, events_read_hits(s, read_totals(s, totals)) && events_read_notices(s));
    events_read_answers(s);
    walls_report(&s->walls, &s->events);
    s->events.enemies = s->enemy_totals;
    s->events.entries = s->entries;
    return &s->events;
}
