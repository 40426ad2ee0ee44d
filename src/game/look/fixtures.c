#include "look/fixtures.h"

#include "basics/floats.h"
#include "look/bodies.h"
#include "rules/rule_set.h"

enum {
    CORNER_PIECES = 6,
    RIM_POINTS = 4 * (CORNER_PIECES + 1),
};

static const ergo_rgba calm_colour = {1.2f, 0.25f, 1.4f, 1}, overfed_colour = {2.5f, 0.5f, 0.1f, 1};
static const float wall_gain = 1.1f, wall_pale = 0.15f, glass_gain = 0.06f;
static const float hatch_gap = 22, hatch_opacity = 0.14f, wall_width = 2.5f;

// Every wall is a box with round corners, some of which have no width or no height.
typedef struct {
    pose at;
    vec half;
    float radius;
} slab;

static slab slab_of(const painter *p, const field_wall *w) {
    const ergo_wall_desc *shape = &w->shape;
    slab s = {pose_at(paint_between(p, w->last_position, shape->position), shape->angle_turns, 1),
              shape->half_size, shape->radius};
    if (vec_is_zero(shape->span))
        return s;
    s.at = (pose){pose_point(s.at, xy_scale(shape->span, 0.5f)),
                  xy_rotate(xy_with_length(shape->span, 1), s.at.forward)};
    s.half = (vec){xy_length(shape->span) / 2, 0};
    return s;
}

// Stripes say that it is solid.
static void paint_hatching(painter *p, ink with, const slab *s, float gap) {
    vec half = xy_add(s->half, (vec){0.7f * s->radius, 0.7f * s->radius});
    int stripes = (int)glm_min((half.x + half.y) / gap, 200);
    for (int i = -stripes; i <= stripes; i++) {
        float sum = gap * (float)i;
        float from = glm_max(-half.x, sum - half.y), to = glm_min(half.x, sum + half.y);
        paint_line(p, with, pose_point(s->at, (vec){from, sum - from}),
                   pose_point(s->at, (vec){to, sum - to}));
    }
}

static void paint_wall(painter *p, const field_wall *w, float scale) {
    slab s = slab_of(p, w);
    ergo_colour hue = w->colour ? w->colour : p->game->colour ? p->game->colour : ERGO_COLOUR_BLUE;
    ink with = {ERGO_LAYER_ENEMIES,
                paint_mix(paint_colour(hue, wall_gain), paint_colour(ERGO_COLOUR_WHITE, wall_gain),
                          wall_pale),
                wall_width * scale, 4 * wall_width * scale};
    vec rim[RIM_POINTS];
    int pieces = s.radius > 0 ? CORNER_PIECES : 0, count = 0;
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i <= pieces; i++) {
            vec middle = {corner % 3 ? -s.half.x : s.half.x, corner < 2 ? s.half.y : -s.half.y};
            rim[count++] =
                xy_add(middle, vec_polar(((float)corner + (float)i / CORNER_PIECES) / 4, s.radius));
        }
    for (int i = 0; i < count; i++)
        paint_triangle(p, &(ergo_triangle){with.layer,
                                           {s.at.position, pose_point(s.at, rim[i]),
                                            pose_point(s.at, rim[(i + 1) % count])},
                                           paint_colour(hue, glass_gain),
                                           {0.8f}});
    paint_hatching(p, (ink){with.layer, paint_faded(with.colour, hatch_opacity), with.width / 2, 0},
                   &s, hatch_gap * scale);
    if (vec_is_zero(s.half))
        paint_circle(p, with, s.at.position, s.radius);
    else
        paint_loop(p, with, s.at, rim, count);
}

void paint_walls(painter *p) {
    const game *g = p->game;
    for (const field_wall *w = g->walls; w < g->walls + g->wall_extent; w++)
        if (w->stands)
            paint_wall(p, w, look_scale(g));
}

// A pip lights for each meal, and the ring turns faster as the burst comes near.
static void paint_appetite(painter *p, const hole *h) {
    float full = glm_min((float)h->meals / MEALS_TO_BURST, 1);
    ink with = {ERGO_LAYER_ENEMIES, paint_mix(calm_colour, overfed_colour, full), 3, 6};
    float radius = h->radius + 20 + 3 * (float)h->fade_ticks;
    if (h->fade_ticks > 0)
        paint_circle(p, ink_faded(with, (float)h->age_ticks / ERGO_TICKS_PER_SECOND), h->position,
                     radius);
    for (int i = 0; i < h->meals && i < MEALS_TO_BURST; i++)
        paint_arc(p, with, h->position, radius,
                  (float)i / MEALS_TO_BURST - p->ticks / (full > 0.7f ? 70.0f : 300.0f),
                  0.6f / MEALS_TO_BURST);
}

void paint_appetites(painter *p) {
    for (int i = 0; i < p->game->hole_count; i++)
        if (p->game->holes[i].wild)
            paint_appetite(p, &p->game->holes[i]);
}
