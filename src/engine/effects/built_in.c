// The calls that play one tick of a built-in effect. Each makes up a source from the effect's own,
// since the host chooses what a file would fix.
#include "effects/private.h"

#include "basics/floats.h"

#include <math.h>

static const struct {
    float density, software_density;
    float turns_between_holes;
    float full_grain; // the density from which a spray has all of its grain
} spray = {220, 8, 0.382f, 40};

// A stream of n particles a tick has n^-thinning of the size, and (1 + (n - 1) / onset)^-dimming of
// the light.
static const struct { float thinning, onset, dimming; } crowding = {0.15f, 60, 0.66f};

// A crowded burst is made finer too, which shortens its trails.
static const float burst_thinning = 0.28f;

static void set_speeds(effects *e, const ergo_burst_desc *desc, particle_source *source) {
    float low = desc->min_speed, high = fmaxf(desc->max_speed, low);
    bool explosive = desc->speeds == ERGO_SPEED_EXPLOSIVE;
    if (high == 0 && desc->velocity.x == 0 && desc->velocity.y == 0 && !desc->steady) {
        high = source->speed.high;
        explosive = true;
    }
    if (desc->ring)
        low = high =
            low + (high - low) * (low > 0 ? (float)(effects_next_seed(e) >> 8) * 0x1p-24f : 1);
    source->flags = desc->ring ? SOURCE_EVEN_ANGLES : explosive ? SOURCE_EXPLOSIVE : 0;
    source->velocity = vec2(desc->velocity.x, desc->velocity.y);
    source->speed = (float_range){low, high};
}

static void set_looks(const ergo_burst_desc *desc, float count, particle_source *source) {
    float light =
        desc->steady ? 1 : powf(CROWDING_START / fmaxf(count, CROWDING_START), CROWDING_DIMS);
    float gain = powf(light, 1 - 2 * burst_thinning);
    vec4 own = source->colour, first = effects_light(desc->colour, gain),
         second = effects_light(desc->second_colour, gain);
    source->colour = first.w > 0 ? first : vec4(own.x * gain, own.y * gain, own.z * gain, 0);
    source->second_colour = second.w > 0 ? second : source->colour;
    float size = (desc->size > 0 ? desc->size : source->size.high) * powf(light, burst_thinning);
    source->size = (float_range){size, size};
}

void effects_burst(effects *e, const ergo_burst_desc *desc) {
    if (!e->desc.pool)
        return;
    ergo_fx fx = e->built_in[BUILT_IN_BURSTS];
    const loaded_file *file = effects_loaded(e, fx);
    int emit = effects_find(e, fx)->first_emit + 2 * desc->steady + desc->ignore_gravity;
    particle_source source = file->compiled.emits[emit].source;
    uint count = desc->count ? (uint)desc->count : (uint)source.count.high;
    bool is_arc = desc->spread_turns > 0 && desc->spread_turns < 1;
    float first = fmodf(desc->angle_turns, 1) - (is_arc ? desc->spread_turns / 2 : 0);
    source.kind += file->first_emit;
    source.far = vec2(desc->scatter.x, desc->scatter.y);
    source.angle = (float_range){first, first + (is_arc ? desc->spread_turns : 1)};
    if (desc->life_ticks)
        source.life = (float_range){(float)desc->life_ticks, (float)desc->life_ticks};
    set_speeds(e, desc, &source);
    set_looks(desc, (float)count, &source);
    effects_make_room(e, 1, 1);
    particles_order(e->desc.pool,
                    (birth_order){.position = {desc->position.x, desc->position.y},
                                  .scale = 1,
                                  .seed = effects_next_seed(e),
                                  .count = count,
                                  .anchor = NO_ANCHOR,
                                  .crowd = CROWD_BURSTS},
                    &source);
}

// It is as old as the pool, unless `tick` says otherwise.
static effect_tick tick_at(effects *e, ergo_vec2 position, float density) {
    effect_pose pose = {position, 0, 1};
    return (effect_tick){pose,
                         pose,
                         .age = particles_clock(e->desc.pool),
                         .density = density,
                         .seed = effects_next_seed(e),
                         .anchor = NO_ANCHOR};
}

static void pour(effects *e, built_in_effect which, const effect_tick *tick) {
    uint emits = (uint)effects_find(e, e->built_in[which])->emit_count;
    effects_make_room(e, emits, emits);
    effects_play(e, e->built_in[which], tick);
}

void effects_exhaust(effects *e, ergo_vec2 position, ergo_vec2 velocity, float density) {
    if (!e->desc.pool || (velocity.x == 0 && velocity.y == 0))
        return;
    effect_tick tick = tick_at(e, position, density);
    tick.from.position = xy_sub(position, velocity);
    tick.from.turns = tick.to.turns = atan2f(velocity.y, velocity.x) / (2 * GLM_PIf);
    tick.change = &(source_change){1, 1 / sqrtf(fmaxf(density, 1)), 1};
    pour(e, BUILT_IN_EXHAUST, &tick);
}

static source_change crowded(float density, float grain) {
    float count = fmaxf(density, 1);
    return (source_change){powf(count, -crowding.thinning),
                           powf(1 + (count - 1) / crowding.onset, -crowding.dimming), grain};
}

void effects_infall(effects *e, const ergo_hole *hole, float count) {
    if (!e->desc.pool)
        return;
    effect_tick tick = tick_at(e, hole->position, count);
    source_change change = crowded(count, 1);
    tick.tint = hole->colour;
    tick.change = &change;
    pour(e, BUILT_IN_INFALL, &tick);
}

void built_in_spray(effects *e, const ergo_hole *hole, int index, uint32_t tick) {
    float usual = e->software ? spray.software_density : spray.density;
    float density = hole->spray_density > 0 ? hole->spray_density : usual;
    effect_tick now = tick_at(e, hole->position, density);
    source_change change = crowded(density, glm_clamp_zo((density - 1) / spray.full_grain));
    now.age = tick - 1;
    now.heading = spray.turns_between_holes * (float)index;
    now.tint = hole->colour;
    now.change = &change;
    effects_play(e, e->built_in[BUILT_IN_SPRAY], &now);
}
