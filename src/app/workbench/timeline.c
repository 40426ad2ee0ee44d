#include "workbench/timeline.h"

#include "errors/passing.h"
#include "rules/vector.h"

enum {
    BULLET_CAPACITY = 1 << 18,
    LOOP_PAUSE_TICKS = 30,
    KEYFRAME_TICKS = 30,
    EXACT_REDO_TICKS = 60 * ERGO_TICKS_PER_SECOND,
    LONGEST_REDO_TICKS = 75 * ERGO_TICKS_PER_SECOND,
    USUAL_REDO_TICKS = 10 * ERGO_TICKS_PER_SECOND, // enough for slow bullets to cross the field
    KEPT_BULLETS = 3 * BULLET_CAPACITY,            // in all snapshots together
};

// What a keyframe holds beside the world.
typedef struct {
    ergo_emitter emitter;
    contacts contacts;
    tuning tuning;
} kept_state;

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
    return t->seeker.count > 0 ? t->seeker.keyframes[0].tick : t->tick;
}

static ergo_code go_to_start(timeline *t) {
    t->tick = t->origin;
    t->places = timeline_moment(t, t->origin)->places;
    t->contacts = (contacts){0};
    t->emitter = (ergo_emitter){0};
    t->tuning = t->first_tuning;
    TRY(ergo_world_reset(t->world, 0));
    TRY(ergo_clear_effects(t->world));
    ergo_emitter_desc emitter = {
        .pattern = t->pattern,
        .position = t->places.emitter,
        .rank = t->rank,
        .loop = true,
        .loop_pause_ticks = LOOP_PAUSE_TICKS,
    };
    TRY(t->pattern.id ? ergo_emitter_start(t->world, &emitter, &t->emitter) : ERGO_OK);
    return tuning_apply(&t->tuning, &t->parameters, t->world, t->emitter);
}

// Moves one wanted value into the tuning. Returns one more than its parameter, or 0.
static int take_wanted(timeline *t) {
    for (int i = 0; i < t->parameters.count; i++)
        if (t->wanted.is_set[i]) {
            t->wanted.is_set[i] = false;
            t->tuning.is_set[i] = true;
            t->tuning.values[i] = t->wanted.values[i];
            return i + 1;
        }
    return 0;
}

static ergo_code carry_tuning(timeline *t, ergo_pattern pattern, double rank) {
    parameter_list list = {0};
    if (pattern.id)
        TRY(ergo_pattern_parameters(t->world, pattern, rank, list.items, &list.count));
    while (take_wanted(t))
        continue;
    t->first_tuning = tuning_carried(&t->tuning, &t->parameters, &list, rank == t->rank);
    t->parameters = list;
    for (int tick = t->forgotten; tick <= t->latest; tick++)
        t->moments[tick % TIMELINE_TICKS].tuned = 0;
    return ERGO_OK;
}

ergo_code timeline_redo(timeline *t, ergo_pattern pattern, double rank, int origin) {
    seeker_clear(&t->seeker);
    TRY(carry_tuning(t, pattern, rank));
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

static void forget_later(timeline *t) {
    t->latest = t->tick;
    seeker_forget_after(&t->seeker, t->tick);
}

void timeline_place(timeline *t, places wanted) {
    if (same_point(wanted.emitter, t->places.emitter) &&
        same_point(wanted.target, t->places.target))
        return;
    t->places = wanted;
    forget_later(t);
}

static void want(timeline *t, int parameter, double value) {
    t->wanted.is_set[parameter] = true;
    t->wanted.values[parameter] = value;
}

void timeline_tune(timeline *t, int parameter, double value) {
    want(t, parameter, value);
    forget_later(t);
}

void timeline_untune(timeline *t) {
    t->tuning = t->wanted = (tuning){0};
}

ergo_code timeline_parameter(const timeline *t, int parameter, double *value) {
    *value = t->wanted.values[parameter];
    return t->wanted.is_set[parameter]
               ? ERGO_OK
               : ergo_emitter_get(t->world, t->emitter, t->parameters.items[parameter].name, value);
}

static ergo_code step(timeline *t, places before) {
    if (t->emitter.id && !same_point(before.emitter, t->places.emitter))
        TRY(ergo_emitter_move(t->world, t->emitter, t->places.emitter));
    int tuned = take_wanted(t);
    if (tuned)
        TRY(tuning_apply(&t->tuning, &t->parameters, t->world, t->emitter));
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
            (moment){t->places, events->bullets, ergo_world_stats(t->world).loops > loops,
                     (int8_t)tuned, tuned ? t->tuning.values[tuned - 1] : 0};
    t->totals = events->players[0];
    t->contacts.hits += t->totals.hits;
    t->contacts.grazes += t->totals.grazes;
    if (events->bullets > t->most_bullets)
        t->most_bullets = events->bullets;
    return ERGO_OK;
}

ergo_code timeline_advance(timeline *t) {
    const moment *next = timeline_moment(t, t->tick + 1);
    if (t->tick < t->latest) {
        t->places = next->places;
        if (next->tuned)
            want(t, next->tuned - 1, next->value);
    }
    TRY(step(t, timeline_moment(t, t->tick)->places));
    if (t->tick > t->latest)
        t->latest = t->tick;
    if (t->tick - t->forgotten >= TIMELINE_TICKS)
        t->forgotten = t->tick - TIMELINE_TICKS + 1;
    seeker_forget_before(&t->seeker, t->forgotten);
    // A snapshot holds the pools as far as they have been used.
    seeker_note(&t->seeker, &(kept_state){t->emitter, t->contacts, t->tuning}, t->most_bullets,
                t->latest);
    return ERGO_OK;
}

// It always ends on a tick that it has played, since a snapshot lacks the target's hitbox.
ergo_code timeline_approach(timeline *t, int goal) {
    return seeker_approach(&t->seeker, goal, goal > timeline_earliest(t));
}

static ergo_code go_to(void *owner, int tick, const void *state) {
    timeline *t = owner;
    const kept_state *kept = state;
    t->wanted = (tuning){0};
    if (!kept)
        return go_to_start(t);
    t->tick = tick;
    t->places = timeline_moment(t, tick)->places;
    t->contacts = kept->contacts;
    t->emitter = kept->emitter;
    t->tuning = kept->tuning;
    return ERGO_OK;
}

static ergo_code advance_owner(void *owner) {
    return timeline_advance(owner);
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
    t->seeker.desc = (seeker_desc){.world = t->world,
                                   .owner = t,
                                   .tick = &t->tick,
                                   .state_bytes = sizeof(kept_state),
                                   .go_to = go_to,
                                   .step = advance_owner,
                                   .spacing_ticks = KEYFRAME_TICKS,
                                   .most_keyframes = SEEKER_KEYFRAMES,
                                   .most_weight = KEPT_BULLETS};
    if (t->world)
        return t;
    free(t);
    return NULL;
}

void timeline_destroy(timeline *t) {
    if (!t)
        return;
    seeker_clear(&t->seeker);
    ergo_world_destroy(t->world);
    free(t);
}

ergo_vec2 timeline_emitter_body(const timeline *t) {
    ergo_vec2 body = t->places.emitter;
    if (ergo_emitter_running(t->world, t->emitter))
        ergo_emitter_position(t->world, t->emitter, &body);
    return body;
}
