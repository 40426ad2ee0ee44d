// Round an upright field: a rail to either side that shows the way through the game, and beyond it
// a great engraved dial. It is on the ship's layer, which the field does not clip.
#include "look/frame.h"

#include "basics/floats.h"
#include "look/bosses.h"
#include "rules/campaign/campaign.h"

enum {
    RUNGS = 20,
    DIAL_MARKS = 120,
    DIAL_SLICES = 36, // arcs this large would show their corners if drawn whole
};

static const float rail_gap = 11, rail_margin = 24, dial_gain = 0.035f, clear_of_field = 18;
static const float usual_near = 258; // from the middle to where the dial begins
static const float border_width = 2.5f;
static const float dial_radii[] = {330, 338, 420, 500, 508, 620};

// A place `out` pixels to one side of the field.
static vec beside(const painter *p, float side, float out, float y) {
    float half_width = p->game->field_size.x / 2;
    return (vec){half_width + side * (half_width + out), y};
}

// From 0 to 1. Nothing knows how long a stage's waves will last, so only its boss counts.
static float progress(const game *g) {
    const campaign *c = &g->campaign;
    float stage = c->scene == SCENE_WARP || (c->scene == SCENE_FALL && !c->bill.minor) ? 1 : 0;
    if (g->boss.active && !c->bill.minor && g->boss.max_health > 0) {
        float left =
            c->scene == SCENE_FIGHT ? (float)g->boss.health / (float)g->boss.max_health : 1;
        stage = ((float)g->boss.phase + 1 - left) / glm_max((float)g->boss.phase_count, 1);
    }
    int stages = campaign_is_rush(g) ? 1 : g->plan->modes[g->setup.mode].stage_count;
    return glm_clamp_zo(((float)c->step + stage) / glm_max((float)stages, 1));
}

static void paint_rail(painter *p, ink with, float side) {
    float height = p->game->field_size.y, spacing = height / RUNGS;
    paint_line(p, with, beside(p, side, 1, 0), beside(p, side, 1, height));
    ink dim = {with.layer, paint_faded(with.colour, 0.16f), 1, 0};
    float shift = fmodf(paint_travel(p), spacing);
    for (int i = -1; i < RUNGS; i++) {
        float y = spacing * (float)i + shift;
        paint_line(p, dim, beside(p, side, 3, y), beside(p, side, 6, y + 4));
    }
    vec foot = beside(p, side, rail_gap, height - rail_margin);
    vec head = beside(p, side, rail_gap, rail_margin);
    vec here = xy_lerp(foot, head, progress(p->game));
    paint_line(p, dim, here, head);
    paint_line(p, ink_faded(with, 0.6f), foot, here);
    paint_polygon(p, with, pose_at(here, 0.75f, 4.5f), 3, 1);
    paint_polygon(p, with, pose_at((vec){head.x, head.y - 9}, 0, 4.5f), 4, 1);
    paint_circle(p, with, (vec){foot.x, foot.y + 8}, 3);
}

static void paint_dial(painter *p, ink with) {
    vec centre = xy_scale(p->game->field_size, 0.5f);
    float near = centre.x + clear_of_field, scale = near / usual_near;
    for (int i = 0; i < LENGTH_OF(dial_radii); i++) {
        float radius = dial_radii[i] * scale;
        float half_turns = vec_turns((vec){near, sqrtf(radius * radius - near * near)});
        float slice = 2 * half_turns / DIAL_SLICES;
        for (int part = 0; part < DIAL_SLICES; part++) {
            float from_turns = slice * (float)part - half_turns;
            paint_arc(p, with, centre, radius, from_turns, slice);
            paint_arc(p, with, centre, radius, from_turns + 0.5f, slice);
        }
    }
    // Each band of marks turns against the last, and the two sides mirror each other.
    for (int band = 1; band + 1 < LENGTH_OF(dial_radii); band += 3)
        for (int i = 0; i < 2 * DIAL_MARKS; i++) {
            float turns =
                (float)i / DIAL_MARKS + paint_travel(p) / (band == 1 ? 9000.0f : -14000.0f);
            vec way = vec_polar(turns, 1);
            if (way.x * dial_radii[band] * scale < near)
                continue;
            way.x *= i < DIAL_MARKS ? -1 : 1;
            float length = i % 5 ? 7 : 20;
            paint_line(p, with, xy_step(centre, way, dial_radii[band] * scale),
                       xy_step(centre, way, dial_radii[band] * scale + length));
        }
}

// With the eyes on the ship, this says where to aim.
static void paint_boss_marker(painter *p, ink with) {
    const enemy *e = boss_body(p->game);
    if (!e)
        return;
    vec under = {paint_between(p, e->last_position, e->position).x, p->game->field_size.y - 2};
    paint_line(p, with, (vec){under.x - e->radius, under.y}, (vec){under.x + e->radius, under.y});
}

void paint_frame(painter *p) {
    vec size = p->game->field_size, middle = xy_scale(size, 0.5f);
    ergo_colour colour = p->game->colour ? p->game->colour : ERGO_COLOUR_BLUE;
    ink with = {ERGO_LAYER_SHIP, paint_mix(paint_colour(colour, 1), paint_colour(0, 1), 0.12f),
                1.4f, 5};
    if (size.x > size.y) {
        float width = border_width * size.y / 1080;
        paint_box(p, (ink){ERGO_LAYER_ENEMIES, paint_faded(with.colour, 0.8f), width, 4 * width},
                  middle, xy_sub(middle, (vec){width, width}), 3 * width);
        return;
    }
    paint_dial(p, (ink){ERGO_LAYER_SHIP, paint_colour(colour, dial_gain), 1.1f, 0});
    paint_rail(p, with, -1);
    paint_rail(p, with, 1);
    with.layer = ERGO_LAYER_ENEMIES;
    paint_boss_marker(p, with);
}
