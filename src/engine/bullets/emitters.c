// The host's side of emitters: their orders, and what happens when a pattern ends.
#include "bullets/bullets.h"

#include "descriptors/units.h"
#include "errors/fail.h"
#include "shared/family.h"

enum {
    PLAYING = -1
};

static emitter_order *change_order(simulation *s, int index) {
    s->emitter_orders_changed = true;
    return &s->emitter_orders[index];
}

static bool has_running_family(const simulation *s, uint number) {
    for (uint i = 0; i < s->state.emitter_high_water; i++) {
        uint other = s->emitter_orders[i].origin.family;
        if (s->emitters[i].running && has(other, FAMILY_RECORDED) &&
            !((other ^ number) & s->constants.family_mask))
            return true;
    }
    return false;
}

// shaders/shared/family.h
static uint next_family(simulation *s, bool recorded) {
    do
        s->state.last_family++;
    while (recorded && has_running_family(s, s->state.last_family));
    return s->state.last_family | when(recorded, FAMILY_RECORDED);
}

static void write_order(simulation *s, int index, const ergo_emitter_desc *desc,
                        const loaded_pattern *pattern) {
    emitter_order *order = change_order(s, index);
    order->origin.family = 0;
    bullet_combat rules = combat_of(&desc->combat);
    uint family = next_family(s, pattern->uses & USES_FULL_MACHINE || combat_uses(&desc->combat));
    s->started_emitters[family % REMEMBERED_EMITTERS] =
        (started_emitter){.handle = s->emitters[index].handle, .family = family};
    if (has(family, FAMILY_RECORDED))
        gpu_upload(buffer(s, BUFFER_FAMILY_COMBAT),
                   (family & s->constants.family_mask) * sizeof rules, sizeof rules, &rules);
    uint look = (uint)desc->style | (uint)desc->colour << BULLET_COLOUR_SHIFT |
                (desc->side == ERGO_FRIENDLY ? BULLET_FRIENDLY : 0) |
                when(rules.hits_left || rules.rehit_ticks, BULLET_PIERCING) |
                (uint)desc->tag << LOOK_TAG_SHIFT;
    *order = (emitter_order){
        .place = {.position = fixed_point(desc->position), .start = order->place.start + 1},
        .mode = EMITTER_RUNNING,
        .program = pattern->address,
        .thread_count = pattern->thread_count,
        .serial = ++s->state.emitter_serial,
        .origin = {real_from(desc->rank), look, family},
    };
    for (int i = 0; i < ERGO_MAX_PARAMETERS; i++) {
        real_pair *pair = &order->parameters[i / 2];
        *(i % 2 ? &pair->odd : &pair->even) =
            real_from(i < desc->parameter_count ? desc->parameters[i] : 1);
    }
}

_Static_assert(FAMILY_SETTINGS == ERGO_MAX_NAMED_PARAMETERS, "the header and the shaders agree");

// A pattern whose family has no record reads none of its settings.
static void send_settings(simulation *s, int index) {
    emitter *e = &s->emitters[index];
    const program_settings *all = s->patterns[e->pattern].settings;
    script_origin origin = s->emitter_orders[index].origin;
    settings_complete(&e->settings, all, origin.rank);
    size_t bytes = sizeof e->settings.values;
    if (all && has(origin.family, FAMILY_RECORDED))
        gpu_upload(buffer(s, BUFFER_FAMILY_SETTINGS),
                   (origin.family & s->constants.family_mask) * bytes, bytes, e->settings.values);
}

ergo_code emitters_start(simulation *s, const ergo_emitter_desc *desc,
                         const loaded_pattern *pattern, ergo_emitter *handle, ergo_error *error) {
    simulation_state *state = &s->state;
    if (state->emitter_count == s->desc->emitter_capacity)
        return fail(error, ERGO_FULL, "emitter: all %d are running; raise emitter_capacity",
                    state->emitter_count);
    uint fights = combat_uses(&desc->combat);
    TRY(ledger_provide(s, fights | when(fights, USES_FAMILIES), error));
    int index = 0;
    while (s->emitters[index].running)
        index++;
    emitter *e = &s->emitters[index];
    *e = (emitter){
        .handle = handle_issue(s, index),
        .running = true,
        .loop = desc->loop,
        .pattern = (int)(pattern - s->patterns),
        .loop_pause_ticks = desc->loop_pause_ticks,
        .idle_ticks = PLAYING,
        .position = fixed_point(desc->position),
    };
    write_order(s, index, desc, pattern);
    send_settings(s, index);
    signals_start_family(s, index);

    scripts_forget_agenda(s);
    state->emitter_count++;
    state->emitter_high_water = uint_max(state->emitter_high_water, (uint)index + 1);
    state->scripts_use |= pattern->uses | fights;
    if (desc->side == ERGO_FRIENDLY)
        state->scripts_use |= USES_SHOTS | (pattern->uses & USES_LASERS ? USES_FRIENDLY_LASERS : 0);
    state->uses |= state->scripts_use;
    state->script_changes |= pattern->changes;
    state->scales = scales_with(state->scales, pattern->scales);
    state->script_cells = uint_max(state->script_cells, pattern->cells);
    if (desc->style)
        styles_note_use(s, desc->style);
    else
        for (style_set left = pattern->styles_used; left; left &= left - 1)
            styles_note_use(s, style_set_first(left));
    if (handle)
        handle->id = e->handle;
    return ERGO_OK;
}

int emitters_find(const simulation *s, ergo_emitter handle) {
    uint32_t index = handle_index(handle.id);
    bool found = index < s->state.emitter_high_water && s->emitters[index].running &&
                 s->emitters[index].handle == handle.id;
    return found ? (int)index : -1;
}

uint emitters_family(const simulation *s, ergo_emitter handle) {
    int index = emitters_find(s, handle);
    if (index >= 0)
        return s->emitter_orders[index].origin.family;
    uint childless = 0;
    for (int i = 0; i < REMEMBERED_EMITTERS; i++) {
        const started_emitter *started = &s->started_emitters[i];
        if ((started->family & ~FAMILY_RECORDED) > s->state.last_family)
            continue;
        if (started->handle == handle.id)
            return started->family;
        if (handle_serial(started->handle) - handle_serial(handle.id) - 1 < started->stands_for)
            childless = started->family;
    }
    return childless;
}

void emitters_move(simulation *s, int index, ergo_vec2 position) {
    emitter_order *order = change_order(s, index);
    order->place.position = s->emitters[index].position = fixed_point(position);
    order->place.move++;
}

void emitters_set(simulation *s, int index, int setting, double value) {
    settings_give(&s->emitters[index].settings, setting, value);
    send_settings(s, index);
}

void emitters_pause(simulation *s, int index, bool paused) {
    change_order(s, index)->mode = paused ? EMITTER_PAUSED : EMITTER_RUNNING;
    scripts_forget_agenda(s);
}

void emitters_stop(simulation *s, int index) {
    s->emitters[index].running = false;
    s->state.emitter_count--;
    change_order(s, index)->mode = EMITTER_STOPPED;
}

void emitters_send(simulation *s) {
    uint threads = 0;
    for (uint i = 0; i < s->state.emitter_high_water; i++)
        if (s->emitter_orders[i].mode == EMITTER_RUNNING)
            threads += s->emitter_orders[i].thread_count;
    s->constants.thread_steps = steps_for_each(threads);
    s->constants.stack_bits = LEAST_STACK_BITS;
    while (1u << s->constants.stack_bits < s->state.script_cells)
        s->constants.stack_bits++;
    if (s->emitter_orders_changed)
        gpu_upload(buffer(s, BUFFER_EMITTER_ORDERS), 0,
                   s->state.emitter_high_water * sizeof *s->emitter_orders, s->emitter_orders);
    s->emitter_orders_changed = false;
}

// An emitter between rounds has no threads, so that the survivors of a vanish do not go on.
static void rest(simulation *s, int index) {
    emitter *e = &s->emitters[index];
    emitter_order *order = change_order(s, index);
    order->thread_count = 0;
    if (++e->idle_ticks < e->loop_pause_ticks)
        return;
    e->idle_ticks = PLAYING;
    order->thread_count = s->patterns[e->pattern].thread_count;
    order->place.start++;
    scripts_forget_agenda(s);
    s->state.stats.loops++;
}

void emitters_hear(simulation *s, const emitter_report *reports) {
    for (int i = 0; i < (int)s->state.emitter_high_water; i++) {
        if (s->emitter_orders[i].mode != EMITTER_RUNNING)
            continue;
        s->emitters[i].position = reports[i].position;
        if (reports[i].has_ended && s->emitters[i].loop)
            rest(s, i);
        else if (reports[i].has_ended)
            emitters_stop(s, i);
    }
}
