// The effects that are running. An instance's slot is also the number of its anchor, so one that
// particles refer to keeps its slot until they have died.
#include "effects/private.h"

#include "basics/floats.h"
#include "errors/fail.h"

#include <math.h>
#include <stdlib.h>

static bool is_anchored(const effect_instance *it, const compiled_effect *effect) {
    bool moves = it->has_handle || it->controls.velocity.x != 0 || it->controls.velocity.y != 0;
    return effect->has_ribbons || (effect->follows && moves);
}

static void end_instance(effects *e, effect_instance *it) {
    e->tick_orders -= it->orders;
    *it = (effect_instance){.next_free = e->first_free};
    e->first_free = (int)(it - e->instances) + 1;
}

static anchor_step step_between(effect_pose from, effect_pose to) {
    anchor_step step = {.start = {from.position.x, from.position.y},
                        .move = {to.position.x - from.position.x, to.position.y - from.position.y}};
    if (to.turns != from.turns || to.scale != from.scale) {
        float angle = 2 * GLM_PIf * (to.turns - from.turns), growth = to.scale / from.scale;
        step.swing = vec2(growth * cosf(angle) - 1, growth * sinf(angle));
    }
    return step;
}

// Returns its step. Without `emits` it only ages and moves.
static particle_anchor advance(effects *e, effect_instance *it, const compiled_effect *effect,
                               bool emits, bool is_warming) {
    effect_controls *controls = &it->controls;
    effect_pose to = controls->pose;
    to.position = controls->pose.position = xy_add(to.position, controls->velocity);
    bool is_anchor = is_anchored(it, effect);
    effect_tick tick = {.from = it->pose,
                        .to = to,
                        .age = it->age,
                        .distance = it->distance,
                        .tint = controls->tint,
                        .density = it->density,
                        .seed = it->seed,
                        .is_warming = is_warming,
                        .anchor = is_anchor ? (uint)(it - e->instances) : NO_ANCHOR};
    particle_anchor anchor = {step_between(it->pose, to), it->step};
    if (controls->jumps)
        tick.from.position = to.position;
    tick.travel = hypot((double)(to.position.x - tick.from.position.x),
                        (double)(to.position.y - tick.from.position.y)) /
                  (double)to.scale;
    if (controls->is_stopped)
        it->stopped_at = fmin(it->stopped_at, (double)it->age);
    if (emits && (double)it->age < fmin(effect->length, it->stopped_at))
        effects_play(e, it->fx, &tick);
    controls->jumps = false;
    it->pose = to;
    it->step = anchor.now;
    it->distance += tick.travel;
    it->age++;
    return anchor;
}

static bool is_over(const effect_instance *it, const compiled_effect *effect) {
    double lingers = it->has_handle || is_anchored(it, effect) ? effect->longest_life : 0;
    return (double)it->age >= fmin(effect->length, it->stopped_at) + lingers;
}

static void show_anchor(effects *e, int slot, particle_anchor anchor) {
    if (e->desc.pool)
        particles_anchors(e->desc.pool, (uint)slot + 1)[slot] = anchor;
}

void instances_step(effects *e) {
    if (e->desc.pool)
        particles_anchors(e->desc.pool, 0);
    for (int slot = 0; slot < e->instance_count; slot++) {
        effect_instance *it = &e->instances[slot];
        if (!it->id)
            continue;
        const compiled_effect *effect = effects_find(e, it->fx);
        particle_anchor anchor = advance(e, it, effect, true, false);
        if (is_anchored(it, effect))
            show_anchor(e, slot, anchor);
        if (is_over(it, effect))
            end_instance(e, it);
    }
}

// Ticks whose particles would all be dead by now are skipped.
static void prewarm(effects *e, effect_instance *it, const compiled_effect *effect, uint ticks) {
    particles *pool = e->desc.pool;
    uint shown = pool ? (uint)fmin(ticks, effect->afterlife + 1) : 0;
    for (uint i = shown; i < ticks; i++)
        advance(e, it, effect, false, true);
    if (shown == 0)
        return;
    particles_begin_warming(pool, shown);
    for (uint i = 0; i < shown; i++) {
        show_anchor(e, (int)(it - e->instances), advance(e, it, effect, true, true));
        particles_warm(pool);
    }
    particles_end_warming(pool);
}

static effect_instance *take_slot(effects *e, ergo_error *error) {
    if (e->first_free) {
        effect_instance *it = &e->instances[e->first_free - 1];
        e->first_free = it->next_free;
        return it;
    }
    if (e->instance_count == ERGO_MAX_FX_INSTANCES) {
        fail(error, ERGO_FULL, "effect: %d are running, which is the limit", ERGO_MAX_FX_INSTANCES);
        return NULL;
    }
    if (e->instance_count == e->instance_room) {
        int room = e->instance_room ? 2 * e->instance_room : 16;
        effect_instance *grown = realloc(e->instances, (size_t)room * sizeof *grown);
        if (!grown) {
            fail(error, ERGO_NO_MEMORY, "out of memory");
            return NULL;
        }
        e->instances = grown;
        e->instance_room = room;
    }
    if (e->desc.pool)
        particles_fit_anchors(e->desc.pool, (uint)e->instance_count + 1);
    return gpu_check(e->desc.gpu, error) == ERGO_OK ? &e->instances[e->instance_count++] : NULL;
}

ergo_code effects_start(effects *e, const ergo_fx_desc *desc, ergo_fx_instance *handle,
                        ergo_error *error) {
    effect_instance *it = take_slot(e, error);
    if (!it)
        return error->code;
    const compiled_effect *effect = effects_find(e, desc->fx);
    effect_pose pose = {desc->position, fmodf(desc->angle_turns, 1),
                        desc->scale > 0 ? desc->scale : 1};
    *it = (effect_instance){
        .id = effects_issue(e, (int)(it - e->instances)),
        .fx = desc->fx,
        .controls = {pose, desc->velocity, desc->tint},
        .pose = pose,
        .stopped_at = INFINITY,
        .density = desc->density > 0 ? desc->density : 1,
        .seed = desc->seed ? desc->seed : effects_next_seed(e),
        .orders = (uint)effect->emit_count,
        .has_handle = handle != NULL,
    };
    if (handle)
        handle->id = it->id;
    e->tick_orders += it->orders;
    effects_make_room(e, 0, 0);
    TRY(gpu_check(e->desc.gpu, error));
    prewarm(e, it, effect, (uint)desc->prewarm_ticks);
    return ERGO_OK;
}

effect_controls *effects_controls(const effects *e, ergo_fx_instance handle) {
    uint slot = handle_slot(handle.id);
    effect_instance *it = slot < (uint)e->instance_count ? &e->instances[slot] : NULL;
    return it && handle.id && it->id == handle.id ? &it->controls : NULL;
}

void instances_recount(effects *e) {
    for (effect_instance *it = e->instances; it && it < e->instances + e->instance_count; it++) {
        const compiled_effect *effect = it->id ? effects_find(e, it->fx) : NULL;
        if (effect) {
            e->tick_orders += (uint)effect->emit_count - it->orders;
            it->orders = (uint)effect->emit_count;
        } else if (it->id) {
            end_instance(e, it);
        }
    }
    effects_make_room(e, 0, 0);
}

void effects_clear(effects *e) {
    for (effect_instance *it = e->instances; it && it < e->instances + e->instance_count; it++)
        if (it->id && !it->has_handle)
            end_instance(e, it);
}
