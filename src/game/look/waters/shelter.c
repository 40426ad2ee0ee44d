// The ergospheres, the prize, and the shield with its meter.
#include "basics/floats.h"
#include "look/waters/waters.h"

enum {
    ERGOSPHERE_DASHES = 18,
    SHADE_STEPS = 12
};

static const ergo_rgba energy_colour = {0.25f, 0.85f, 1, 1}, low_colour = {1, 0.16f, 0.08f, 1};
static const ergo_rgba night = {0, 0.002f, 0.01f, 0.8f};
static const float low_energy = 0.3f, meter_radius = 25.5f, beacon_ticks = 70;

// A quarter of the star, which has four long points.
static const vec star_ray[] = {{1, 0}, {0.2f, 0.2f}};

static void paint_shadow(painter *p, ergo_layer layer, vec centre, float radius,
                         float step_opacity) {
    paint_shade(p, (ink){layer, .colour = paint_faded(night, step_opacity)}, centre, radius,
                SHADE_STEPS, 0.4f / SHADE_STEPS);
}

static void paint_ergospheres(painter *p) {
    const game *g = p->game;
    const hole *charger = player_present(g) && !g->waters.shield.region ? shield_charger(g) : NULL;
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        if (h->harmless)
            continue;
        vec centre = paint_between(p, h->last_position, h->position);
        ink with = {ERGO_LAYER_ENEMIES, energy_colour, 1.5f, 3};
        if (h->fade_ticks > 0)
            paint_circle(p, (ink){with.layer, paint_colour(h->colour, 1.5f), 2, 6}, centre,
                         h->radius + (float)h->fade_ticks);
        for (int i = 0; h->fade_ticks == 0 && i < ERGOSPHERE_DASHES; i++)
            paint_arc(p, ink_faded(with, h == charger ? 0.7f : 0.16f), centre,
                      h->radius + ERGOSPHERE_DEPTH, (float)i / ERGOSPHERE_DASHES - p->ticks / 1500,
                      0.6f / ERGOSPHERE_DASHES);
        if (h != charger || g->waters.shield.energy == 1)
            continue;
        vec ship = paint_between(p, g->player.last_position, g->player.position);
        vec edge = xy_add(centre, xy_with_length(xy_sub(ship, centre), h->radius * 1.2f));
        paint_line(p, (ink){with.layer, paint_faded(energy_colour, 0.6f), 2, 10}, edge, ship);
    }
}

// Its body lies over the rivers, and only dims them. Its rings and pips lie under.
static void paint_star(painter *p) {
    const star_prize *star = &p->game->waters.prize;
    if (star->ticks_left == 0)
        return;
    float left = (float)star->ticks_left + p->lag;
    float size = 30 * glm_clamp_zo(glm_min(left, PRIZE_TICKS - left) / 16);
    ink with = {ERGO_LAYER_HOSTILE,
                paint_mix(paint_colour(ERGO_COLOUR_YELLOW, 2.4f),
                          paint_colour(ERGO_COLOUR_WHITE, 2.4f), 0.25f),
                2.2f, 8};
    paint_disc(p, (ink){with.layer, .colour = night}, star->position, 1.1f * size);
    for (int i = 0; i < 4; i++)
        paint_mirrored(p, with, pose_at(star->position, p->ticks / 500 + (float)i / 4, size),
                       star_ray, LENGTH_OF(star_ray));
    paint_disc(p, with, star->position, size / 8);
    with.layer = ERGO_LAYER_REGIONS;
    paint_arc(p, ink_faded(with, 0.3f), star->position, 1.25f * size, 0.75f, left / PRIZE_TICKS);
    float beat = fmodf(PRIZE_TICKS - left, beacon_ticks) / beacon_ticks;
    paint_circle(p, ink_faded(with, 0.25f * glm_ease_quad_in(1 - beat)), star->position,
                 size * (1.25f + 4 * beat));
    // The pips count towards the next bomb.
    for (int i = 0; star->for_a_bomb > 1 && i < star->for_a_bomb; i++) {
        vec pip =
            xy_add(star->position,
                   vec_polar(0.25f + 0.025f * (float)(star->for_a_bomb - 1 - 2 * i), 1.6f * size));
        paint_polygon(p, ink_faded(with, i <= star->taken % star->for_a_bomb ? 0.7f : 0.1f),
                      pose_at(pip, 0, size / 8), 4, 1);
    }
}

// The meter is on the ship, where the player is looking.
static void paint_shield(painter *p) {
    const game *g = p->game;
    const shield *own = &g->waters.shield;
    if (!player_present(g))
        return;
    vec centre = paint_between(p, g->player.last_position, g->player.position);
    ergo_rgba colour = own->spent || own->energy < low_energy ? low_colour : energy_colour;
    // Under the bullets, this hides only the sparks and discs that could be taken for them.
    paint_shadow(p, ERGO_LAYER_REGIONS, centre, SHIELD_RADIUS + 8, 0.32f);
    ink meter = {ERGO_LAYER_SHIP, colour, .width = 2.5f};
    if (own->region) {
        paint_circle(p, (ink){ERGO_LAYER_REGIONS, colour, 3, 12}, centre, SHIELD_RADIUS);
        paint_disc(p, (ink){meter.layer, .colour = night}, centre, SHIELD_RADIUS - 3);
        paint_circle(p, (ink){meter.layer, colour, .width = 1.2f}, centre, SHIELD_RADIUS - 3);
        meter.width = 4.5f;
    }
    float opacity = own->region || own->energy < 1 ? 1 : 0.2f;
    paint_arc(p, ink_faded(meter, opacity), centre, meter_radius, 0.25f - own->energy / 2,
              own->energy);
}

void paint_shelter(painter *p) {
    paint_star(p);
    if (p->game->waters.shield.full_ticks == 0)
        return;
    paint_ergospheres(p);
    paint_shield(p);
}
