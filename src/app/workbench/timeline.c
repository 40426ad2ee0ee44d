#include "workbench/timeline.h"

#include "errors/passing.h"
#include "rules/vector.h"

enum {
    BULLET_CAPACITY = 1 << 18,
    LOOP_PAUSE_TICKS = 30,
    CHECKPOINT_TICKS = 30,
    EXACT_REDO_TICKS = 60 * ERGO_TICKS_PER_SECOND,
    LONGEST_REDO_TICKS = 75 * ERGO_TICKS_PER_SECOND,
    USUAL_REDO_TICKS = 10 * ERGO_TICKS_PER_SECOND, // enough for slow bullets to cross the field
    KEPT_BULLETS = 3 * BULLET_CAPACITY,            // in all snapshots together
};

static const float hit_radius = 2.5f, graze_radius = 20;
static const float jump_pixels = 10; // further than the ship flies in a tick

static bool same_point(vec a, vec b) {
    return a.x == b.x && a.y == b.y;
}

const moment *timeline_moment(const timeline *t, int tick) {
    return &t->moments[(tick > t->forgotten ? tick : t->forgotten) % TIMELINE_TICKS];
}

int timeline_earliest(const timeline *t) {
    if (t->forgotten <= t->origin)
        return t->origin;
    return t->checkpoint_count > 0 ? t->checkpoints[0].tick : t->tick;
}

static void drop_checkpoint(timeline *t, int index) {
    ergo_snapshot_destroy(t->checkpoints[index].snapshot);
    t->checkpoint_count--;
    memmove(&t->checkpoints[index], &t->checkpoints[index + 1],
            (size_t)(t->checkpoint_count - index) * sizeof *t->checkpoints);
}

static void drop_checkpoints_after(timeline *t, int tick) {
    while (t->checkpoint_count > 0 && t->checkpoints[t->checkpoint_count - 1].tick > tick)
        drop_checkpoint(t, t->checkpoint_count - 1);
}

static bool keeps_too_much(const timeline *t) {
    int weight = 0;
    for (int i = 0; i < t->checkpoint_count; i++)
        weight += t->checkpoints[i].weight;
    return t->checkpoint_count > TIMELINE_CHECKPOINTS || weight > KEPT_BULLETS;
}

// They end up close together near the present, so that short seeks are the quickest. The first
// stays, since it may mark how far back the timeline reaches.
static int least_useful_checkpoint(const timeline *t) {
    int least = 1;
    double least_worth = HUGE_VAL;
    for (int i = 1; i < t->checkpoint_count; i++) {
        const checkpoint *c = &t->checkpoints[i];
        int next = i + 1 < t->checkpoint_count ? c[1].tick : t->latest + CHECKPOINT_TICKS;
        double worth = (next - c[-1].tick) / (abs(c->tick - t->tick) + 1.0);
        if (worth < least_worth) {
            least = i;
            least_worth = worth;
        }
    }
    return least;
}

static int checkpoints_until(const timeline *t, int tick) {
    int count = 0;
    while (count < t->checkpoint_count && t->checkpoints[count].tick <= tick)
        count++;
    return count;
}

static ergo_code keep_checkpoint(timeline *t) {
    int index = checkpoints_until(t, t->tick);
    if (index > 0 && t->checkpoints[index - 1].tick == t->tick)
        return ERGO_OK;
    ergo_snapshot *snapshot = ergo_snapshot_create(t->world);
    if (!snapshot)
        return ergo_world_error(t->world)->code;
    memmove(&t->checkpoints[index + 1], &t->checkpoints[index],
            (size_t)(t->checkpoint_count++ - index) * sizeof *t->checkpoints);
    // A snapshot holds the pools as far as they have been used.
    t->checkpoints[index] =
        (checkpoint){snapshot, t->emitter, t->contacts, t->tick, t->most_bullets};
    while (keeps_too_much(t))
        drop_checkpoint(t, least_useful_checkpoint(t));
    return ERGO_OK;
}

static ergo_code go_to_start(timeline *t) {
    t->tick = t->origin;
    t->places = timeline_moment(t, t->origin)->places;
    t->contacts = (contacts){0};
    t->emitter = (ergo_emitter){0};
    TRY(ergo_world_reset(t->world, 0));
    TRY(ergo_clear_effects(t->world));
    ergo_emitter_desc emitter = {
        .pattern = t->pattern,
        .position = t->places.emitter,
        .rank = t->rank,
        .loop = true,
        .loop_pause_ticks = LOOP_PAUSE_TICKS,
    };
    return t->pattern.id ? ergo_emitter_start(t->world, &emitter, &t->emitter) : ERGO_OK;
}

static ergo_code go_to_checkpoint(timeline *t, const checkpoint *c) {
    t->tick = c->tick;
    t->places = timeline_moment(t, c->tick)->places;
    t->contacts = c->contacts;
    t->emitter = c->emitter;
    TRY(ergo_clear_effects(t->world));
    return ergo_snapshot_restore(t->world, c->snapshot);
}

ergo_code timeline_redo(timeline *t, ergo_pattern pattern, double rank, int origin) {
    drop_checkpoints_after(t, -1);
    if (t->pattern.id && t->pattern.id != pattern.id)
        TRY(ergo_pattern_unload(t->world, t->pattern));
    t->pattern = pattern;
    t->rank = rank;
    t->origin = origin;
    t->most_bullets = 0;
    return go_to_start(t);
}

ergo_code timeline_begin(timeline *t, ergo_pattern pattern, double rank) {
    t->latest = t->forgotten = 0;
    t->moments[0] = (moment){.places = t->places};
    return timeline_redo(t, pattern, rank, 0);
}

// The last tick before `end`, and at most `reach` before it, that a round follows, or -1.
static int round_before(const timeline *t, int end, int reach) {
    for (int tick = end - 1; tick >= end - reach && tick >= t->forgotten; tick--)
        if (timeline_moment(t, tick)->round_follows)
            return tick;
    return -1;
}

int timeline_quick_origin(const timeline *t, int goal) {
    int end = goal < t->latest ? goal : t->latest;
    if (end - t->origin <= (t->origin == 0 ? EXACT_REDO_TICKS : 2 * USUAL_REDO_TICKS))
        return t->origin;
    int origin = round_before(t, end, LONGEST_REDO_TICKS);
    if (origin < 0)
        return end - t->origin <= LONGEST_REDO_TICKS ? t->origin : end - USUAL_REDO_TICKS;
    // The bullets of the short rounds before it are still flying.
    while (end - origin < USUAL_REDO_TICKS && round_before(t, origin, USUAL_REDO_TICKS) >= 0)
        origin = round_before(t, origin, USUAL_REDO_TICKS);
    return origin;
}

void timeline_place(timeline *t, places wanted) {
    if (same_point(wanted.emitter, t->places.emitter) &&
        same_point(wanted.target, t->places.target))
        return;
    t->places = wanted;
    t->latest = t->tick;
    drop_checkpoints_after(t, t->tick);
}

static ergo_code step(timeline *t, places before) {
    if (t->emitter.id && !same_point(before.emitter, t->places.emitter))
        TRY(ergo_emitter_move(t->world, t->emitter, t->places.emitter));
    ergo_player target = {
        .position = t->places.target,
        .radius = hit_radius,
        .graze_radius = graze_radius,
        .intangible = t->intangible,
        .teleported = vec_distance(before.target, t->places.target) > jump_pixels,
    };
    uint64_t loops = ergo_world_stats(t->world).loops;
    const ergo_events *events =
        ergo_world_step(t->world, &(ergo_step_desc){.players = &target, .player_count = 1});
    if (!events)
        return ergo_world_error(t->world)->code;
    if (++t->tick >= t->forgotten)
        t->moments[t->tick % TIMELINE_TICKS] =
            (moment){t->places, events->bullets, ergo_world_stats(t->world).loops > loops};
    t->totals = events->players[0];
    t->contacts.hits += t->totals.hits;
    t->contacts.grazes += t->totals.grazes;
    if (events->bullets > t->most_bullets)
        t->most_bullets = events->bullets;
    return ERGO_OK;
}

ergo_code timeline_advance(timeline *t) {
    if (t->tick < t->latest)
        t->places = timeline_moment(t, t->tick + 1)->places;
    TRY(step(t, timeline_moment(t, t->tick)->places));
    if (t->tick > t->latest)
        t->latest = t->tick;
    if (t->tick - t->forgotten >= TIMELINE_TICKS)
        t->forgotten = t->tick - TIMELINE_TICKS + 1;
    while (t->checkpoint_count > 0 && t->checkpoints[0].tick < t->forgotten)
        drop_checkpoint(t, 0);
    return t->tick % CHECKPOINT_TICKS == 0 ? keep_checkpoint(t) : ERGO_OK;
}

// It always ends on a tick that it has played, since a snapshot lacks the target's hitbox.
ergo_code timeline_approach(timeline *t, int goal) {
    if (goal == t->tick)
        return ERGO_OK;
    int usable = checkpoints_until(t, goal > timeline_earliest(t) ? goal - 1 : goal);
    const checkpoint *nearest = usable > 0 ? &t->checkpoints[usable - 1] : NULL;
    if (nearest && (goal < t->tick || nearest->tick > t->tick))
        TRY(go_to_checkpoint(t, nearest));
    else if (goal < t->tick)
        TRY(go_to_start(t));
    return t->tick < goal ? timeline_advance(t) : ERGO_OK;
}

timeline *timeline_create(ergo_gl_loader loader, ergo_shader_cache *shader_cache,
                          ergo_vec2 field_size, places start, ergo_error *error) {
    timeline *t = allocate(sizeof *t, error);
    if (!t)
        return NULL;
    ergo_world_desc field = {.gl_loader = loader,
                             .shader_cache = shader_cache,
                             .field_size = field_size,
                             .bullet_capacity = BULLET_CAPACITY,
                             .emitter_capacity = 1};
    t->world = ergo_world_create(&field, error);
    t->places = t->moments[0].places = start;
    if (t->world)
        return t;
    free(t);
    return NULL;
}

void timeline_destroy(timeline *t) {
    if (!t)
        return;
    drop_checkpoints_after(t, -1);
    ergo_world_destroy(t->world);
    free(t);
}
