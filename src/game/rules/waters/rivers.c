// A hole's pull falls off as one over the distance, so every circular orbit round it has about the
// same speed, the root of 200 times the pull. Faster rivers loop out and come back; drag winds them
// in.
#include "rules/waters/waters.h"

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

// A spring's apex cannot lie further back than this, so a river always widens a little.
static const float farthest_apex = 4000;

int river_start(game *g, const river *model) {
    for (river *r = g->waters.rivers; r < g->waters.rivers + MAX_RIVERS; r++)
        if (!r->source.in_use) {
            *r = *model;
            r->source.in_use = true;
            r->spread_turns =
                greater(r->spread_turns, r->width * TURNS_IN_A_RADIAN / farthest_apex);
            if (!river_flows_once(r) && r->flood_tick < g->waters.wet_tick)
                r->flood_tick = g->waters.wet_tick;
            return (int)(r - g->waters.rivers) + 1;
        }
    return 0;
}

spring spring_at(const game *g, const river *r, int copy, int tick) {
    int clock = tick - r->start_tick;
    bool mirror = r->mirrored && copy == 1;
    float bearing = r->bearing_turns + track_laps(clock, r->lap_ticks) +
                    r->sway_turns * sine_of(track_laps(clock, r->sway_ticks));
    bearing = mirror ? 0.5f - bearing : bearing + (float)copy / (float)r->copies;
    if (r->relative)
        bearing += r->source.facing_turns;
    vec mouth = vec_add(outlet_at(g, &r->source, tick), vec_polar(bearing, r->source.distance));

    spring s = {r, tick, .radius = r->width * TURNS_IN_A_RADIAN / r->spread_turns,
                .hand = mirror ? -1 : 1};
    s.angle_turns = bearing + s.hand * r->slant_turns;
    s.apex = vec_within_reach(vec_sub(mouth, vec_polar(s.angle_turns, s.radius)));
    return s;
}

int surge_age(const river *r, int tick) {
    int age = tick - r->flood_tick - r->surge.start_tick;
    return r->surge.cycle_ticks && age > 0 ? age % r->surge.cycle_ticks : age;
}

bool river_has_run(const river *r, int tick) {
    return river_flows_once(r) && surge_age(r, tick) >= r->surge.flow_ticks;
}

static float angle_at(const spring *s, float place) {
    return s->angle_turns + s->hand * place * s->river->spread_turns;
}

static float speed_at(const spring *s, float place) {
    return s->river->speed + place * s->river->shear;
}

static vec fall_of(const spring *s) {
    return (vec){s->hand * s->river->fall.x, s->river->fall.y};
}

// `breadth` is a share of the river's width, like `place`.
static ergo_volley band_row(const spring *s, float place, float breadth, int strands, int shade) {
    const river *r = s->river;
    float step = breadth / (float)strands, span = breadth - step;
    return (ergo_volley){
        .bullet = {.position = s->apex,
                   .angle_turns = angle_at(s, place),
                   .speed = speed_at(s, place - s->hand * span / 2),
                   .angle_rate_turns = s->hand * r->curl_turns,
                   .acceleration = fall_of(s),
                   .drag = r->drag,
                   .gravity = r->gravity,
                   .lifetime_ticks = r->life_ticks,
                   .style = r->source.style,
                   .scale = r->source.scale,
                   .side = r->source.side,
                   .tag = r->tag,
                   .colour = r->colours[shade]},
        .shape = ERGO_FAN,
        .count = strands,
        .spread_turns = span * r->spread_turns,
        .speed_step = s->hand * step * r->shear,
        .radius = s->radius,
    };
}

int spring_volleys(const spring *s, ergo_volley volleys[RIVER_BANDS]) {
    const river *r = s->river;
    int age = surge_age(r, s->tick), clock = s->tick - r->start_tick;
    if (age < 0 || (r->surge.flow_ticks && age >= r->surge.flow_ticks))
        return 0;
    int strands = (int)greater((float)r->strands * r->density + 0.5f, 1);
    if (r->kind == RIVER_TIDE) {
        int shade = r->surge.flow_ticks ? age * RIVER_BANDS / r->surge.flow_ticks : 0;
        volleys[0] = band_row(s, 0, 1, strands, shade);
        return 1;
    }
    for (int band = 0; band < RIVER_BANDS; band++) {
        float share = ((float)band + 0.5f) / RIVER_BANDS;
        float wound = braid.swing * sine_of(share + track_laps(clock, braid.twist_ticks));
        float swell =
            sine_of(ribbon.band_lag_turns * (float)band + track_laps(clock, ribbon.swell_ticks));
        float breadth = (ribbon.breadth + ribbon.swell * swell) / RIVER_BANDS;
        volleys[band] = r->kind == RIVER_BRAID ? band_row(s, wound, braid.band_width, strands, band)
                                               : band_row(s, share - 0.5f, breadth, strands, band);
    }
    return RIVER_BANDS;
}

static void pour(game *g, const river *r) {
    for (int copy = 0; copy < r->copies; copy++) {
        ergo_volley volleys[RIVER_BANDS];
        spring s = spring_at(g, r, copy, g->tick);
        int count = spring_volleys(&s, volleys);
        for (int i = 0; i < count; i++)
            order_volley(g, &volleys[i]);
    }
}

void rivers_advance(game *g) {
    for (river *r = g->waters.rivers; r < g->waters.rivers + MAX_RIVERS; r++) {
        if (!r->source.in_use)
            continue;
        outlet_follow(g, &r->source);
        if (waters_flowing(g))
            pour(g, r);
    }
}

droplet spring_droplet(const spring *s, float place) {
    vec forward = vec_polar(angle_at(s, place), 1);
    return (droplet){vec_step(s->apex, forward, s->radius), vec_scale(forward, speed_at(s, place)),
                     .curl = vec_polar(s->hand * s->river->curl_turns, 1), .fall = fall_of(s)};
}

bool droplet_advance(droplet *d, const game *g, const river *r, int tick) {
    for (const hole *h = g->holes; r->gravity > 0 && h < g->holes + g->hole_count; h++) {
        vec inward = vec_sub(hole_at(h, tick), d->position);
        float square = vec_dot(inward, inward);
        if (square < h->radius * h->radius)
            return false;
        d->drift = vec_step(d->drift, inward,
                            2 * strongest_distance * h->bullet_pull * r->gravity /
                                (square + strongest_distance * strongest_distance));
    }
    d->drift = vec_add(d->drift, d->fall);
    d->position = vec_add(d->position, vec_add(d->course, d->drift));
    d->course = vec_scale(vec_rotate(d->course, d->curl), 1 - r->drag);
    d->drift = vec_scale(d->drift, 1 - r->drag);
    return true;
}
