// Whatever is about to be fired is drawn first as a thin line, which no bullet resembles.
#include "basics/floats.h"
#include "look/waters/waters.h"

static const struct {
    int lead_ticks;   // before a surge
    int follow_ticks; // after it has begun
    int sight_ticks;  // of its course that are shown ahead of its head
    int dash_ticks;
    float gain, width, glow;
} forecast = {90, 240, 190, 5, 0.9f, 1.8f, 3};

enum {
    GLARE_SPIKES = 16,
    LANCE_ARROWS = 20,
    MOST_STEPS = 20000, // of all the courses in a frame
};

static const ergo_rgba lance_colour = {4, 0.12f, 0.08f, 1};
static const float hull_share = 0.72f; // of the way from a body to its mouth
static const float tide_reach = 150, lance_length = 2200, arrow_gap = 90, backing_radius = 24,
                   post_size = 13;

static ink warning_ink(ergo_colour colour, float opacity) {
    ergo_rgba light = paint_faded(paint_colour(colour, forecast.gain), opacity);
    return (ink){ERGO_LAYER_REGIONS, light, forecast.width, forecast.glow};
}

static float rise(float value, float span) {
    return glm_clamp_zo(value / span);
}

// `age` is that of the surge. Dashes run down the bank from its head, and fade into the distance.
static void paint_bank(painter *p, const spring *s, float place, float age, int sight_ticks,
                       int *steps_left) {
    const river *r = s->river;
    float opacity =
        rise(age + (float)forecast.lead_ticks, 30) * rise((float)forecast.follow_ticks - age, 60);
    int head = (int)glm_max(age, 0), end = head + sight_ticks;
    ergo_colour colour = r->colours[place < 0 ? 1 : RIVER_BANDS - 2];
    int period = 2 * forecast.dash_ticks, drift = period - p->game->tick / 2 % period;
    droplet d = spring_droplet(s, place);
    vec from = d.position;
    for (int tick = 1; tick < end && tick < r->life_ticks; tick++) {
        if (--*steps_left < 0 || !droplet_advance(&d, p->game, r, s->tick + tick) ||
            (r->source.body_id &&
             xy_distance(d.position, r->source.position) < hull_share * r->source.distance))
            return;
        int beat = (tick + drift) % period;
        if (beat == 0)
            from = d.position;
        if (beat == forecast.dash_ticks && tick > head)
            paint_line(p, warning_ink(colour, opacity * rise((float)(end - tick), 80)), from,
                       d.position);
    }
}

// A ring closes on its mouth, and the tide leaves as it arrives.
static void paint_tide_warning(painter *p, const river *r, float age) {
    float left = -age / (float)forecast.lead_ticks;
    if (left > 0)
        paint_circle(p, warning_ink(r->colours[1], 1 - left), r->source.position,
                     r->source.distance + tide_reach * left * left);
}

static void paint_surge(painter *p, const river *r, int age, int *steps_left) {
    const game *g = p->game;
    if (age < -forecast.lead_ticks || age >= forecast.follow_ticks)
        return;
    if (r->kind == RIVER_TIDE && r->spread_turns == 1) {
        paint_tide_warning(p, r, (float)age - p->lag);
        return;
    }
    int sight_ticks = r->surge.flow_ticks ? forecast.sight_ticks : r->life_ticks;
    for (int copy = 0; copy < r->copies; copy++) {
        spring s = spring_at(g, r, copy, g->tick - age);
        paint_bank(p, &s, -0.5f, (float)age - p->lag, sight_ticks, steps_left);
        paint_bank(p, &s, 0.5f, (float)age - p->lag, sight_ticks, steps_left);
    }
}

// The eye's glare: a red ring with spikes, which closes on the boss.
static void paint_glare(painter *p, ink with, vec centre, float hull, float ready) {
    float radius = hull * glm_lerp(2.6f, 1.15f, glm_ease_quad_out(ready));
    for (int i = 0; i < GLARE_SPIKES; i++) {
        vec way = vec_polar((float)i / GLARE_SPIKES + ready / 8, 1);
        paint_line(p, with, xy_step(centre, way, radius), xy_step(centre, way, radius + 26));
    }
}

// A tide hides a stretch of it, so it is bold all along, and the boss's hull turns red too.
static void paint_lance(painter *p, const lance *l) {
    float age = (float)l->age_ticks - p->lag;
    float ready = rise(age, LANCE_WARNING_TICKS);
    float opacity = rise(age, 8) * rise(LANCE_WARNING_TICKS + LANCE_JET_TICKS - age, 20);
    vec from = l->source.position;
    pose along = {from, xy_with_length(xy_sub(l->target, from), 1)};
    float half = LANCE_WIDTH / 2.0f;
    ink with = {ERGO_LAYER_REGIONS, paint_faded(lance_colour, opacity), 3 + 1.5f * ready, 14};
    ink waiting = ink_faded(with, rise(LANCE_WARNING_TICKS - age, 6));
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        paint_line(
            p, with, pose_point(along, (vec){l->source.distance, side * half}),
            pose_point(along, (vec){lance_length, side * half * (1 + lance_length / LANCE_APEX)}));
        for (int arrow = 0; ready < 1 && arrow < LANCE_ARROWS; arrow++) {
            float out = l->source.distance + arrow_gap * ((float)arrow + fmodf(age / 20, 1));
            paint_line(p, waiting, pose_point(along, (vec){out, side * 0.55f * half}),
                       pose_point(along, (vec){out + 0.8f * half, 0}));
        }
    }
    float hull = hull_share * l->source.distance;
    paint_glare(p, waiting, from, hull, ready);
    paint_circle(p, (ink){ERGO_LAYER_HOSTILE, with.colour, hull / 8, 0}, from, hull * 8 / 9);
    pose sight = pose_at(l->target, ready / 4, glm_lerp(110, 44, ready));
    for (int i = 0; i < 4; i++, sight.forward = vec_across(sight.forward))
        paint_line(p, with, pose_point(sight, (vec){1, 0}), pose_point(sight, (vec){0, 1}));
}

// A river that no body pours would come out of nothing, so each mouth has a post on either bank.
static void paint_gates(painter *p, const river *r) {
    for (int copy = 0; copy < r->copies; copy++) {
        spring s = spring_at(p->game, r, copy, p->game->tick);
        vec posts[] = {spring_droplet(&s, -0.6f).position, spring_droplet(&s, 0.6f).position};
        ink with = warning_ink(ERGO_COLOUR_WHITE, 1);
        paint_line(p, with, posts[0], posts[1]);
        for (int i = 0; i < LENGTH_OF(posts); i++)
            paint_polygon(p, with, pose_at(posts[i], s.angle_turns, post_size), 3, 1);
    }
}

// A lance's lines run through the ship, which has to stand out from them.
static void paint_backing(painter *p) {
    const player *ship = &p->game->player;
    paint_disc(p, (ink){ERGO_LAYER_REGIONS, .colour = {0, 0, 0, 0.9f}},
               paint_between(p, ship->last_position, ship->position), backing_radius);
}

void paint_warnings(painter *p) {
    const game *g = p->game;
    const waters *w = &g->waters;
    if (g->campaign.scene != SCENE_CHARGE && g->campaign.scene != SCENE_FIGHT &&
        g->campaign.scene != SCENE_WAVES)
        return;
    bool is_marked = false;
    for (const lance *l = w->lances; l < w->lances + MAX_LANCES; l++)
        if (l->source.in_use && l->age_ticks >= 0) {
            paint_lance(p, l);
            is_marked = true;
        }
    if (is_marked && player_present(g))
        paint_backing(p);
    int steps_left = MOST_STEPS;
    for (const river *r = w->rivers; r < w->rivers + MAX_RIVERS; r++) {
        if (!r->source.in_use || r->source.side != ERGO_HOSTILE)
            continue;
        if (!r->source.body_id && r->kind != RIVER_TIDE)
            paint_gates(p, r);
        int age = surge_age(r, g->tick);
        paint_surge(p, r, age, &steps_left);
        if (age >= 0 && r->surge.cycle_ticks)
            paint_surge(p, r, age - r->surge.cycle_ticks, &steps_left);
    }
}
