// Turns one tick of an effect into orders.
//
// A stream owes rate * ticks + per_pixel * distance particles, and one is born each time that sum
// passes a whole number. So births are evenly spaced in time and along the path, across ticks too.
#include "effects/private.h"

#include "shared/hash.h"

#include <math.h>

static const double most_in_an_order = 1e9;

// A float such as 0.1 can be a little over, and ten ticks of it must still make one particle.
static const double just_under = 1 - 2e-7;

vec4 effects_light(ergo_rgba colour, float gain) {
    bool is_given = colour.r > 0 || colour.g > 0 || colour.b > 0 || colour.a > 0;
    gain *= colour.a > 0 ? colour.a : 1;
    return vec4(colour.r * gain, colour.g * gain, colour.b * gain, is_given);
}

// Returns false before the start. `*turns` counts the whole periods that have passed.
static bool ticks_into(uint start, uint period, uint64_t age, uint64_t *ticks, uint64_t *turns) {
    *turns = period && age >= start ? (age - start) / period : 0;
    *ticks = age - start - *turns * period;
    return age >= start;
}

static double share_of(uint seed) {
    return (seed >> 8) * 0x1p-24;
}

static void count_burst(const particle_source *source, const effect_tick *tick,
                        birth_order *order) {
    double drawn = (double)source->count.low + (double)(source->count.high - source->count.low) *
                                                   share_of(hash_mix(order->seed, 1));
    double count = drawn * (double)tick->density;
    double rounding = 0.999 * share_of(hash_mix(order->seed, 2)) + 0.0005;
    order->count = (uint)fmin(count + rounding, most_in_an_order);
    order->crowd = CROWD_BURSTS;
}

static void count_stream(const particle_source *source, const effect_tick *tick, double ticks,
                         birth_order *order) {
    double rate = (double)source->rate * (double)tick->density,
           per_pixel = (double)source->per_pixel * (double)tick->density;
    double before = rate * ticks + per_pixel * tick->distance;
    double after = rate * (ticks + 1) + per_pixel * (tick->distance + tick->travel);
    double first = ceil(before * just_under), count = ceil(after * just_under) - first;
    // Far into a dense stream the margin adds up to whole particles, which only renumbers them.
    double owed = fmax(first - before * just_under, 0), gained = (after - before) * just_under;
    order->count = (uint)fmin(count, most_in_an_order);
    order->first_share = count > 0 ? (float)(owed / gained) : 0;
    order->share_step = count > 0 ? (float)(count / gained / order->count) : 0;
    order->crowd = CROWD_STREAMS;
}

static double heading_at(const particle_source *source, double ticks) {
    double swing = source->sway != 0 ? sin(2 * acos(-1) * (double)source->sway_rate * ticks) : 0;
    return (double)source->turn_rate * ticks + (double)source->sway * swing;
}

static void place_order(const particle_source *source, const effect_tick *tick,
                        birth_order *order) {
    const effect_pose *from = &tick->from, *to = &tick->to;
    double heading = heading_at(source, (double)tick->age);
    order->position = vec2(from->position.x, from->position.y);
    order->move = vec2(to->position.x - from->position.x, to->position.y - from->position.y);
    order->turns = from->turns;
    order->turn_gain = remainderf(to->turns - from->turns, 1);
    order->heading = (float)(heading - floor(heading)) + tick->heading;
    order->heading_gain = (float)(heading_at(source, (double)tick->age + 1) - heading);
    order->scale = from->scale;
    order->tint = effects_light(tick->tint, tick->change ? tick->change->light : 1);
    order->anchor = tick->anchor;
}

static vec4 dimmed(vec4 colour, float gain) {
    return vec4(colour.x * gain, colour.y * gain, colour.z * gain, 0);
}

static particle_source changed(particle_source source, const source_change *change,
                               uint first_emit) {
    source.kind += first_emit;
    source.size = (float_range){source.size.low * change->size, source.size.high * change->size};
    source.colour = dimmed(source.colour, change->light);
    source.second_colour = dimmed(source.second_colour, change->light);
    source.glint *= change->grain;
    source.hue_spread *= change->grain;
    source.band_depth *= change->grain;
    return source;
}

// Returns whether it ordered any.
static bool play_emit(effects *e, const loaded_file *file, int emit, uint seed,
                      const effect_tick *tick) {
    const particle_source *source = &file->compiled.emits[emit].source;
    uint64_t ticks, turns;
    if (!ticks_into(source->start, source->period, tick->age, &ticks, &turns) ||
        (ticks > 0 && ticks >= source->duration && source->duration != FOR_EVER))
        return false;
    birth_order order = {.seed = seed, .source = file->first_emit + (uint)emit};
    if (source->duration)
        count_stream(source, tick, (double)turns * source->duration + (double)ticks, &order);
    else
        count_burst(source, tick, &order);
    if (order.count == 0)
        return false;
    place_order(source, tick, &order);
    if (tick->change) {
        particle_source made_up = changed(*source, tick->change, file->first_emit);
        particles_order(e->desc.pool, order, &made_up);
    } else {
        particles_order(e->desc.pool, order, NULL);
    }
    return true;
}

static void play_ripples(effects *e, const compiled_effect *effect, const effect_tick *tick) {
    for (int i = 0; i < effect->ripple_count; i++) {
        const compiled_ripple *ripple = &effect->ripples[i];
        uint64_t ticks, turns;
        if (ticks_into(ripple->start, ripple->period, tick->age, &ticks, &turns) && ticks == 0)
            grid_ripple(e->desc.grid, tick->from.position, ripple->radius * tick->from.scale,
                        ripple->strength * tick->from.scale);
    }
}

void effects_play(effects *e, ergo_fx fx, const effect_tick *tick) {
    if (!e->desc.pool)
        return;
    const loaded_file *file = effects_loaded(e, fx);
    const compiled_effect *effect = effects_find(e, fx);
    uint seed = hash_mix(tick->seed, (uint)tick->age);
    bool emitted = false;
    for (int i = 0; i < effect->emit_count; i++)
        emitted |= play_emit(e, file, effect->first_emit + i, hash_mix(seed, (uint)i), tick);
    if (emitted)
        particles_need(e->desc.pool, effect->needs, effect->afterlife + 1);
    if (e->desc.grid && !tick->is_warming)
        play_ripples(e, effect, tick);
}
