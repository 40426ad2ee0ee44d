// Checks of a head and of tables that have come as bytes, and so may hold anything.
#include "snapshots/snapshot.h"

#include "errors/fail.h"
#include "shared/family.h"

#include <limits.h>
#include <string.h>

#define CHECK_FLAG(check, flag) check_range(check, #flag, *(const unsigned char *)&(flag), 0, 1)

static checker damage_checker(ergo_error *error) {
    return checker_for(error, "snapshot: it is damaged");
}

static ergo_code verdict(const checker *check) {
    return check->code == ERGO_OK ? ERGO_OK : (check->error->code = ERGO_BAD_SNAPSHOT);
}

static ergo_code check_terms(const simulation *s, world_terms saved, ergo_error *error) {
    world_terms own = snapshot_terms(s->desc);
    const struct {
        const char *name;
        double saved, own;
    } terms[] = {
        {"field_size.x", (double)saved.field_size.x, (double)own.field_size.x},
        {"field_size.y", (double)saved.field_size.y, (double)own.field_size.y},
        {"margin", (double)saved.margin, (double)own.margin},
        {"strict_margin", saved.strict_margin, own.strict_margin},
        {"emitter_capacity", saved.emitter_capacity, own.emitter_capacity},
        {"fix_rand", saved.fix_rand, own.fix_rand},
        {"rand", saved.rand, own.rand},
    };
    for (int i = 0; i < COUNT_OF(terms); i++)
        if (terms[i].saved != terms[i].own)
            return fail(error, ERGO_BAD_ARGUMENT,
                        "snapshot: it needs a world whose %s is %g, and this one's is %g",
                        terms[i].name, terms[i].saved, terms[i].own);
    return ERGO_OK;
}

static ergo_code check_room(const simulation *s, const simulation_state *state, ergo_error *error) {
    const ergo_world_desc *desc = s->desc;
    double threads = s->constants.thread_slots;
    const struct {
        const char *name;
        double needed, most;
    } pools[] = {
        {"bullet_capacity", (double)state->live + state->queued, desc->bullet_capacity},
        {"bullet_capacity", state->used, s->order->slots},
        {"script_capacity", state->scripts.high_water - threads, desc->script_capacity},
        {"laser_capacity", state->lasers.high_water, desc->laser_capacity},
        {"laser_capacity", (double)pool_in_use(state->lasers) + state->queued_lasers,
         desc->laser_capacity},
    };
    for (int i = 0; i < COUNT_OF(pools); i++)
        if (pools[i].needed > pools[i].most)
            return fail(error, ERGO_NO_MEMORY, "snapshot: it needs a world with a larger %s",
                        pools[i].name);
    for (int style = s->style_count; style < ERGO_MAX_STYLES; style++)
        if (state->styles_used[style / 64] >> style % 64 & 1)
            return fail(error, ERGO_STALE_HANDLE, "snapshot: it uses style %d; create that first",
                        style);
    return ERGO_OK;
}

static void check_counts(checker *check, const simulation *s, const snapshot_head *head) {
    const simulation_state *state = &head->state;
    double threads = s->constants.thread_slots;
    CHECK_RANGE(check, state->tick, 0, ERGO_LAST_TICK);
    CHECK_RANGE(check, state->next_id, 1, 0x1p48);
    CHECK_RANGE(check, state->used, threads + state->unseen, UINT_MAX);
    CHECK_RANGE(check, state->scripts.high_water, threads + state->scripts.free_count, UINT_MAX);
    CHECK_RANGE(check, state->lasers.free_count, 0, state->lasers.high_water);
    CHECK_RANGE(check, state->script_cells, 0, THREAD_CELLS);
    CHECK_RANGE(check, state->scales.least_growth, -GUISE_ONE, 0);
    CHECK_RANGE(check, state->scales.most_growth, 0, MOST_SCALE - GUISE_ONE);
    CHECK_RANGE(check, state->command_count, state->queued > 0, COMMAND_CAPACITY);
    CHECK_RANGE(check, state->last_family, 0, FAMILY_RECORDED - 1);
    CHECK_RANGE(check, state->emitter_high_water, 0, s->desc->emitter_capacity);
    CHECK_RANGE(check, head->enemy_count, 0, ERGO_MAX_ENEMIES);
    CHECK_RANGE(check, head->pattern_count, 0, ERGO_MAX_PATTERNS);
    CHECK_RANGE(check, head->walls.shape_count, 0, ERGO_MAX_WALLS);
    double fired = 0;
    for (int style = 0; style < ERGO_MAX_STYLES; style++)
        fired += (uint)state->fired_by_style[style];
    CHECK_RANGE(check, fired, 0, INT_MAX - ERGO_MAX_BULLETS);
    CHECK_FLAG(check, state->has_cancelled);
    CHECK_FLAG(check, state->signals.are_pending);
    CHECK_FLAG(check, state->signals.are_shown);
    CHECK_FLAG(check, state->any_aimed);
    CHECK_FLAG(check, state->any_aimed_shot);
}

static void check_region_desc(checker *check, const ergo_region_desc *desc) {
    regions_check(check, desc);
    CHECK_FLAG(check, desc->switch_side);
    CHECK_FLAG(check, desc->hidden);
}

static void check_regions(checker *check, const simulation_state *state) {
    uint running = 0, listed = 0;
    for (uint slot = 0; slot < ERGO_MAX_REGIONS; slot++) {
        const region *r = &state->regions[slot];
        CHECK_FLAG(check, r->running);
        CHECK_FLAG(check, r->fresh);
        CHECK_RANGE(check, r->age_ticks, 0, ERGO_MAX_TICKS);
        CHECK_POSITION(check, r->from);
        check_region_desc(check, &r->desc);
        check_region_desc(check, &r->last_desc);
        check_region_desc(check, &r->earlier_desc);
        running |= when(check->code == ERGO_OK && r->running, 1u << slot);
    }
    CHECK_RANGE(check, state->region_count, 0, ERGO_MAX_REGIONS);
    for (int turn = 0; turn < state->region_count && check->code == ERGO_OK; turn++) {
        uint slot = (uint)state->region_order[turn];
        if (check_that(check, slot < ERGO_MAX_REGIONS && !(listed >> slot & 1), "a region's turn"))
            listed |= 1u << slot;
    }
    check_that(check, listed == running, "the list of regions");
}

static void check_memory(checker *check, const target_memory *memory) {
    CHECK_VECTOR(check, memory->position, -COORDINATE_LIMIT, COORDINATE_LIMIT);
    CHECK_VECTOR(check, memory->half_size, 0, SWEEP_LIMIT);
    CHECK_RANGE(check, memory->radius, 0, SWEEP_LIMIT);
    CHECK_RANGE(check, memory->slow_ticks, 0, ERGO_SLOW_TICKS);
    CHECK_FLAG(check, memory->tangible);
}

ergo_code checks_of_head(const simulation *s, const snapshot_head *head, ergo_error *error) {
    TRY(check_terms(s, head->terms, error));
    checker check = damage_checker(error);
    check_counts(&check, s, head);
    check_regions(&check, &head->state);
    for (int i = 0; i < ERGO_MAX_PLAYERS; i++)
        check_memory(&check, &head->state.players[i]);
    if (head->state.corner.x != 0 || head->state.corner.y != 0)
        field_check_corner(&check, s->desc, head->state.corner);
    CHECK_POSITION(&check, head->state.last_corner);
    CHECK_POSITION(&check, head->state.earlier_corner);
    tile_map map = head->walls.map;
    map.tile_size = map.columns || map.rows || map.tile_size != 0 ? map.tile_size : ERGO_MAX_SIZE;
    tiles_check(&check, &map);
    TRY(verdict(&check));
    return check_room(s, &head->state, error);
}

// Each makes at least one bullet, and the lasers among them take records in turn.
static void check_commands(checker *check, const ergo_snapshot *snapshot) {
    const simulation_state *state = &snapshot->head.state;
    const spawn_command *commands = snapshot->tables[TABLE_COMMANDS];
    uint bullets = 0, lasers = 0;
    for (uint i = 0; i < state->command_count && check->code == ERGO_OK; i++) {
        const spawn_command *c = &commands[i];
        uint end = i + 1 < state->command_count ? c[1].first : state->queued;
        bool is_laser = has(c->flags, BULLET_LASER);
        check_that(check,
                   c->first == bullets && end > bullets && c->first_laser == lasers &&
                       !has(c->flags, BULLET_SCRIPTED) &&
                       (!is_laser || (records_allow_laser(c->laser) &&
                                      traits_unpack(c->fields.traits).extra == 0)),
                   "a queued command");
        lasers += is_laser ? end - bullets : 0;
        bullets = end;
    }
    check_that(check, lasers == state->queued_lasers, "the count of queued lasers");
}

static void check_patterns(checker *check, const ergo_snapshot *snapshot) {
    const saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    for (int i = 0; i < snapshot->head.pattern_count && check->code == ERGO_OK; i++) {
        const saved_pattern *p = &saved[i];
        CHECK_RANGE(check, p->is_used, 1, 1);
        CHECK_RANGE(check, p->index, i > 0 ? p[-1].index + 1 : 0, ERGO_MAX_PATTERNS - 1);
        CHECK_RANGE(check, p->address, 0, PROGRAM_CAPACITY - (double)p->size);
        for (const saved_pattern *other = saved; other < p; other++)
            check_that(check,
                       other->address >= p->address + p->size ||
                           p->address >= other->address + other->size,
                       "two patterns overlap");
    }
}

static void check_emitters(checker *check, ergo_snapshot *snapshot,
                           const loaded_pattern *const *matches) {
    const saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    int running = 0, patterns = snapshot->head.pattern_count;
    for (uint i = 0; i < snapshot->head.state.emitter_high_water; i++) {
        const emitter *e = (const emitter *)snapshot->tables[TABLE_EMITTERS] + i;
        const emitter_order *order = (const emitter_order *)snapshot->tables[TABLE_ORDERS] + i;
        CHECK_FLAG(check, e->running);
        CHECK_FLAG(check, e->loop);
        if (check->code != ERGO_OK || !e->running)
            continue;
        int at = 0;
        while (at < patterns && saved[at].index != (uint)e->pattern)
            at++;
        check_that(check,
                   at < patterns && order->program == saved[at].address &&
                       order->thread_count <= matches[at]->thread_count,
                   "an emitter's pattern");
        CHECK_RANGE(check, order->mode, EMITTER_RUNNING, EMITTER_PAUSED);
        CHECK_RANGE(check, e->idle_ticks, -1, ERGO_MAX_TICKS);
        CHECK_RANGE(check, e->loop_pause_ticks, 0, ERGO_MAX_TICKS);
        running++;
    }
    check_that(check, running == snapshot->head.state.emitter_count, "the count of emitters");
}

ergo_code checks_of_tables(ergo_snapshot *snapshot, ergo_error *error) {
    checker check = damage_checker(error);
    check_commands(&check, snapshot);
    check_patterns(&check, snapshot);
    for (int i = 0; i < snapshot->head.enemy_count; i++)
        check_memory(&check, (const target_memory *)snapshot->tables[TABLE_ENEMIES] + i);
    for (int i = 0; i < snapshot->head.walls.shape_count; i++) {
        const wall_shape *shape = (const wall_shape *)snapshot->tables[TABLE_SHAPES] + i;
        shapes_check(&check, &shape->desc);
        shapes_check(&check, &shape->earlier);
    }
    TRY(verdict(&check));
    const loaded_pattern *matches[ERGO_MAX_PATTERNS];
    TRY(patterns_match(snapshot, matches, error));
    check_emitters(&check, snapshot, matches);
    // These choose passes and sizes of stacks, where too much does no harm.
    simulation_state *state = &snapshot->head.state;
    for (int i = 0; i < snapshot->head.pattern_count; i++) {
        state->scripts_use |= matches[i]->uses;
        state->uses |= matches[i]->uses;
        state->script_changes |= matches[i]->changes;
        state->script_cells = uint_max(state->script_cells, matches[i]->cells);
    }
    return verdict(&check);
}
