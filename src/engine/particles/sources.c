// Turns bursts, exhaust and the spray of black holes into records for the GPU.
#include "particles/private.h"

#include "descriptors/check.h"

#include <math.h>

static const struct {
    uint count, life_ticks;
    float max_speed;
    ergo_rgba colour;
} burst_defaults = {120, 190, 18, {1.2f, 0.9f, 0.5f, 1}};

static const struct {
    uint pause_ticks, period_ticks, turn_ticks, life_ticks;
    float min_speed, max_speed, scale;
    ergo_rgba colour; // hue 300, saturation 0.5, value 0.8
    float density, software_density;

    float turns_between_holes;
} spray = {
    .pause_ticks = 15,
    .period_ticks = 30,
    .turn_ticks = 50,
    .life_ticks = 190,
    .min_speed = 12,
    .max_speed = 15,
    .scale = 1.5f,
    .colour = {0.8f, 0.4f, 0.8f, 1},
    .density = 220,
    .software_density = 8,

    .turns_between_holes = 0.382f,
};

// A stream of n particles a tick has n^-thinning of the size, and (1 + (n - 1) / onset)^-dimming of
// the light.
static const struct { float thinning, onset, dimming; } crowding = {0.15f, 60, 0.66f};

static const uint infall_turn_ticks = 600;

static const struct {
    float count, speed, spread_turns, weave_turns, weave_radians;
    uint life_ticks;
} exhaust = {2, 3, 0.04f, 0.035f, 10.0f / ERGO_TICKS_PER_SECOND, 60};

static const struct {
    float side;
    ergo_rgba colour, second_colour;
} exhaust_streams[] = {
    {0, {1, 1, 1, 1}, {1, 0.5f, 0.05f, 1}},
    {1, {1, 0.5f, 0.05f, 1}, {0.9f, 0.04f, 0.01f, 1}},
    {-1, {1, 0.5f, 0.05f, 1}, {0.9f, 0.04f, 0.01f, 1}},
};

// An alpha that was left out does not hide the colour.
static vec4 light_of(ergo_rgba colour, float gain) {
    if (colour.a > 0)
        gain *= colour.a;
    return vec4(colour.r * gain, colour.g * gain, colour.b * gain, 0);
}

static bool is_given(ergo_rgba colour) {
    return colour.r > 0 || colour.g > 0 || colour.b > 0 || colour.a > 0;
}

// A fraction is the chance of one more.
static uint whole_count(particles *p, float count) {
    float whole = floorf(count);
    return (uint)whole + (particles_draw(p) < count - whole);
}

static void set_speeds(particles *p, const ergo_burst_desc *desc, burst_record *record) {
    float low = desc->min_speed;
    float high = fmaxf(desc->max_speed, low);
    bool explosive = desc->speeds == ERGO_SPEED_EXPLOSIVE;
    bool drifts = desc->velocity.x != 0 || desc->velocity.y != 0;
    if (high == 0 && !drifts && !desc->steady) {
        high = burst_defaults.max_speed;
        explosive = true;
    }
    if (desc->ring)
        low = high = low + (high - low) * (low > 0 ? particles_draw(p) : 1);
    else if (explosive)
        record->flags |= BURST_EXPLOSIVE;
    record->velocity = vec2(desc->velocity.x, desc->velocity.y);
    record->min_speed = low;
    record->max_speed = high;
}

void particles_burst(particles *p, const ergo_burst_desc *desc) {
    bool arc = desc->spread_turns > 0 && desc->spread_turns < 1;
    float spread = arc ? desc->spread_turns : 1;
    uint count = desc->count ? (uint)desc->count : burst_defaults.count;
    // The even angles of an arc are the middles of its equal parts.
    float before_centre = arc ? 0.5f * spread * (1 - (desc->ring ? 1 / (float)count : 0)) : 0;
    ergo_rgba colour = is_given(desc->colour) ? desc->colour : burst_defaults.colour;
    burst_record record = {
        .position = {desc->position.x, desc->position.y},
        .scatter = {desc->scatter.x, desc->scatter.y},
        .first_turns = fmodf(desc->angle_turns, 1) - before_centre,
        .spread_turns = spread,
        .size = desc->size > 0 ? desc->size : BURST_DEFAULT_SIZE,
        .colour = light_of(colour, 1),
        .second_colour = light_of(is_given(desc->second_colour) ? desc->second_colour : colour, 1),
        .count = count,
        .life = desc->life_ticks ? (uint)desc->life_ticks : burst_defaults.life_ticks,
        .flags = (desc->ring ? BURST_EVEN_ANGLES : 0) | (desc->steady ? PARTICLE_STEADY : 0) |
                 (desc->ignore_gravity ? PARTICLE_WEIGHTLESS : 0),
    };
    set_speeds(p, desc, &record);
    particles_queue(p, record);
}

void particles_exhaust(particles *p, ergo_vec2 position, ergo_vec2 velocity, float density) {
    if (velocity.x == 0 && velocity.y == 0)
        return;
    float behind = atan2f(-velocity.y, -velocity.x) / (2 * acosf(-1));
    float weave = (float)sin((double)exhaust.weave_radians * p->constants.clock);
    float gain = 1 / sqrtf(fmaxf(density, 1));
    for (int i = 0; i < COUNT_OF(exhaust_streams); i++) {
        float angle = behind + exhaust_streams[i].side * exhaust.weave_turns * weave;
        particles_queue(
            p, (burst_record){
                   // Scattered over the ship's move, or each tick would leave a separate puff.
                   .position = {position.x, position.y},
                   .scatter = {fabsf(velocity.x) / 2, fabsf(velocity.y) / 2},
                   .min_speed = exhaust.speed,
                   .max_speed = exhaust.speed,
                   .first_turns = angle - exhaust.spread_turns / 2,
                   .spread_turns = exhaust.spread_turns,
                   .size = BURST_DEFAULT_SIZE,
                   .colour = light_of(exhaust_streams[i].colour, gain),
                   .second_colour = light_of(exhaust_streams[i].second_colour, gain),
                   .count = whole_count(p, exhaust.count * density),
                   .life = exhaust.life_ticks,
               });
    }
}

// `record` gives the kind, the angles and the speeds.
static void queue_stream(particles *p, const ergo_hole *hole, float density, burst_record record) {
    float count = fmaxf(density, 1);
    float gain = powf(1 + (count - 1) / crowding.onset, -crowding.dimming);
    record.position = vec2(hole->position.x, hole->position.y);
    record.size = BURST_DEFAULT_SIZE * spray.scale * powf(count, -crowding.thinning);
    record.colour = light_of(is_given(hole->colour) ? hole->colour : spray.colour, gain);
    record.second_colour = record.colour;
    record.count = whole_count(p, fminf(density, ERGO_MAX_PARTICLES));
    record.life = spray.life_ticks;
    particles_queue(p, record);
}

void particles_spray(particles *p, const ergo_hole *hole, int index, uint32_t tick) {
    if (hole->no_spray || (tick - 1) % spray.period_ticks < spray.pause_ticks)
        return;
    float usual = p->software ? spray.software_density : spray.density;
    float turn = 1 / (float)spray.turn_ticks;
    float angle =
        spray.turns_between_holes * (float)index - turn * (float)(tick % spray.turn_ticks);
    queue_stream(p, hole, hole->spray_density > 0 ? hole->spray_density : usual,
                 (burst_record){.min_speed = spray.min_speed,
                                .max_speed = spray.max_speed,
                                .first_turns = angle,
                                .spread_turns = turn,
                                .flags = PARTICLE_SPRAY | BURST_EVEN_ANGLES});
}

void particles_infall(particles *p, const ergo_hole *hole, float count) {
    float angle = -(float)(p->constants.clock % infall_turn_ticks) / (float)infall_turn_ticks;
    queue_stream(p, hole, count, (burst_record){.first_turns = angle, .flags = PARTICLE_INFALL});
}
