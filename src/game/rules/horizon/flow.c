#include "rules/horizon/flow.h"

static const vec middle = {960, 540};
static const float rim_distance = 1130;

// Shares of the river's width.
static const struct {
    float band_width, swing;
    int twist_ticks;
} braid = {0.1f, 0.45f, 100};

// Evenly fired strands would seem to stand still, so each band swells and narrows in turn. The
// swellings travel downstream and show the flow.
static const struct {
    float breadth, swell, band_lag_turns;
    int swell_ticks;
} ribbon = {0.72f, 0.36f, 0.4f, 52};

// The engine's law: a hole's pull is strongest this far out.
static const float strongest_distance = 100;

static float laps(int clock, int lap_ticks) {
    return lap_ticks ? (float)(clock % lap_ticks) / (float)lap_ticks : 0;
}

vec track_at(const track *path, int clock) {
    vec unit = vec_polar(path->start_turns + laps(clock, path->lap_ticks), 1);
    return vec_add(path->centre, (vec){path->reach.x * unit.x, path->reach.y * unit.y});
}

spring spring_at(const phase_plan *stated, const river *r, int copy, int clock) {
    const river_source *source = &r->source;
    bool mirror = source->mirrored && copy == 1;
    float bearing = source->bearing_turns + laps(clock, source->lap_ticks) +
                    source->sway_turns * sine_of(laps(clock, source->sway_ticks));
    bearing = mirror ? 0.5f - bearing : bearing + (float)copy / (float)source->copies;
    vec mouth = source->on_rim
                    ? vec_add(middle, vec_polar(bearing, rim_distance))
                    : vec_add(track_at(&stated->boss, clock), vec_polar(bearing, SPRING_DISTANCE));

    spring s = {r, clock, .radius = r->width * TURNS_IN_A_RADIAN / r->spread_turns,
                .hand = mirror ? -1 : 1};
    s.angle_turns = bearing + s.hand * source->slant_turns;
    s.apex = vec_sub(mouth, vec_polar(s.angle_turns, s.radius));
    return s;
}

int surge_age(const river *r, int flood_ticks) {
    int age = flood_ticks - r->surge.start_tick;
    return r->surge.cycle_ticks && age > 0 ? age % r->surge.cycle_ticks : age;
}

static float angle_at(const spring *s, float place) {
    return s->angle_turns + s->hand * place * s->river->spread_turns;
}

static float speed_at(const spring *s, float place) {
    return s->river->speed + place * s->river->shear;
}

// `breadth` is a share of the river's width, like `place`.
static ergo_volley band_row(const spring *s, float place, float breadth, int strands, int shade) {
    const river *r = s->river;
    float step = breadth / (float)strands, span = breadth - step;
    return (ergo_volley){
        .bullet = {.position = s->apex,
                   .angle_turns = angle_at(s, place),
                   .speed = speed_at(s, place - s->hand * span / 2),
                   .drag = r->drag,
                   .gravity = 1,
                   .lifetime_ticks = r->life_ticks,
                   .style = STYLE_DROP,
                   .colour = r->colours[shade]},
        .shape = ERGO_FAN,
        .count = strands,
        .spread_turns = span * r->spread_turns,
        .speed_step = s->hand * step * r->shear,
        .radius = s->radius,
    };
}

int spring_volleys(const spring *s, int flood_ticks, float density,
                   ergo_volley volleys[RIVER_BANDS]) {
    const river *r = s->river;
    int age = surge_age(r, flood_ticks);
    if (age < 0 || (r->surge.cycle_ticks && age >= r->surge.flow_ticks))
        return 0;
    int strands = (int)((float)r->strands * density + 0.5f);
    if (r->kind == RIVER_TIDE) {
        volleys[0] = band_row(s, 0, 1, strands, age * RIVER_BANDS / r->surge.flow_ticks);
        return 1;
    }
    for (int band = 0; band < RIVER_BANDS; band++) {
        float share = ((float)band + 0.5f) / RIVER_BANDS;
        float wound = braid.swing * sine_of(share + laps(s->clock, braid.twist_ticks));
        float swell =
            sine_of(ribbon.band_lag_turns * (float)band + laps(s->clock, ribbon.swell_ticks));
        float breadth = (ribbon.breadth + ribbon.swell * swell) / RIVER_BANDS;
        volleys[band] = r->kind == RIVER_BRAID ? band_row(s, wound, braid.band_width, strands, band)
                                               : band_row(s, share - 0.5f, breadth, strands, band);
    }
    return RIVER_BANDS;
}

drop spring_drop(const spring *s, float place) {
    vec forward = vec_polar(angle_at(s, place), 1);
    return (drop){vec_step(s->apex, forward, s->radius), vec_scale(forward, speed_at(s, place))};
}

bool drop_advance(drop *d, const phase_plan *stated, const river *r, int clock) {
    for (int i = 0; i < stated->holes.count; i++) {
        vec inward = vec_sub(track_at(&stated->holes.tracks[i], clock), d->position);
        float square = vec_dot(inward, inward);
        if (square < stated->holes.radius * stated->holes.radius)
            return false;
        d->velocity = vec_step(d->velocity, inward,
                               2 * strongest_distance * stated->holes.pull /
                                   (square + strongest_distance * strongest_distance));
    }
    d->position = vec_add(d->position, d->velocity);
    d->velocity = vec_scale(d->velocity, 1 - r->drag);
    return true;
}
