// Arena's enemies, each with a silhouette of its own, so that colour is never the only clue.
#include "look/look.h"
#include "basics/floats.h"
#include "rules/arena/arena.h"

static const ergo_rgba border_colour = {0.3f, 0.5f, 1.1f, 1}, backing = {0, 0, 0.004f, 0.85f};
static const ergo_rgba calm_colour = {1.2f, 0.25f, 1.4f, 1}, overfed_colour = {2.5f, 0.5f, 0.1f, 1};

enum {
    GHOSTS = 2
};
static const float ghost_size = 3.2f;

typedef void figure(painter *p, const enemy *e, pose at, ink with);

// Enemies born together do not move in step.
static float beat(const painter *p, const enemy *e, float period_ticks) {
    return sine_of(p->ticks / period_ticks + 0.37f * (float)(e->id % 64));
}

static pose facing(pose at, vec along) {
    return vec_is_zero(along) ? at
                              : (pose){at.position, xy_with_length(along, xy_length(at.forward))};
}

static void seeker(painter *p, const enemy *e, pose at, ink with) {
    float stretch = 0.1f * beat(p, e, 26);
    const vec body[] = {{1.2f + stretch, 0}, {-0.15f, 0.8f - stretch}, {-1.0f - stretch, 0}};
    const vec eye[] = {{0.5f, 0}, {0.05f, 0.27f}};
    paint_mirrored(p, with, facing(at, e->velocity), body, LENGTH_OF(body));
    paint_mirrored(p, with, facing(at, e->velocity), eye, LENGTH_OF(eye));
}

static void wanderer(painter *p, const enemy *e, pose at, ink with) {
    static const vec blade[] = {{0, 0}, {1.1f, 0}, {0.55f, 0.55f}, {0, 0}};
    at = pose_turned((pose){at.position, {xy_length(at.forward), 0}}, e->spin_turns, 1);
    for (int i = 0; i < 4; i++, at.forward = vec_across(at.forward))
        paint_path(p, with, at, blade, LENGTH_OF(blade));
}

static void gunner(painter *p, const enemy *e, pose at, ink with) {
    enemy scaled = *e;
    scaled.half_size.x = xy_length(at.forward);
    paint_gunner(p, &scaled, at.position, with);
}

static void dodger(painter *p, const enemy *e, pose at, ink with) {
    at = pose_turned(at, 0.04f * beat(p, e, 50), e->phase ? 0.95f : 1.15f);
    paint_polygon(p, with, pose_turned(at, 0.125f, 1.05f), 4, 1);
    paint_polygon(p, with, pose_turned(at, 0, 0.72f), 4, 1);
}

// Three splinters, packed into a triangle.
static void splitter(painter *p, const enemy *e, pose at, ink with) {
    at = pose_turned(at, p->ticks / 170, 1.3f + 0.06f * beat(p, e, 34));
    paint_polygon(p, with, at, 3, 1);
    paint_polygon(p, with, pose_turned(at, 0.5f, 0.5f), 3, 1);
}

static void splinter(painter *p, const enemy *e, pose at, ink with) {
    (void)e;
    paint_polygon(p, with, pose_turned(at, 0, 1.15f), 3, 1);
}

static void snake(painter *p, const enemy *e, pose at, ink with) {
    float gape = 0.3f + 0.18f * beat(p, e, 22);
    const vec head[] = {{0.2f, 0}, {1.15f, gape}, {0.35f, 0.85f}, {-0.5f, 0.75f}, {-0.95f, 0}};
    at = facing(at, e->velocity);
    paint_mirrored(p, with, at, head, LENGTH_OF(head));
    for (int side = -1; side <= 1; side += 2)
        paint_disc(p, with, pose_point(at, (vec){-0.05f, 0.38f * (float)side}), with.width);
}

static void segment(painter *p, const enemy *e, pose at, ink with) {
    static const vec scale[] = {{1.1f, 0}, {-0.9f, 1.2f}, {-0.3f, 0}};
    with.colour = paint_mix(with.colour, paint_colour(ERGO_COLOUR_WHITE, 2), 0.08f);
    if (e->age_ticks > 0)
        paint_mirrored(p, with, at, scale, LENGTH_OF(scale));
}

static void dart(painter *p, const enemy *e, pose at, ink with) {
    static const vec body[] = {{1.35f, 0}, {-1, 0.8f}, {-0.45f, 0}};
    static const vec spine[] = {{0.55f, 0}, {-0.45f, 0}};
    paint_mirrored(p, with, at, body, LENGTH_OF(body));
    paint_path(p, with, at, spine, LENGTH_OF(spine));
    if (e->phase != DART_LOCKED || with.layer != ERGO_LAYER_ENEMIES)
        return;
    float ready = (float)e->timer_ticks / DART_LOCK_TICKS;
    with = ink_faded(with, 0.1f + 0.3f * ready);
    with.width /= 2;
    paint_line(p, with, pose_point(at, body[0]),
               xy_add(at.position, xy_with_length(at.forward, DART_REACH * glm_min(3 * ready, 1))));
}

static void sower(painter *p, const enemy *e, pose at, ink with) {
    at = pose_turned(at, p->ticks / 240, 1.1f);
    paint_polygon(p, with, at, 6, 1);
    for (int i = 0; i < 3; i++)
        paint_disc(p, with, pose_point(at, vec_polar((float)i / 3 - p->ticks / 70, 0.42f)),
                   with.width * (1.3f + 0.3f * beat(p, e, 40)));
}

static void mote(painter *p, const enemy *e, pose at, ink with) {
    static const vec tail[] = {{-1, 0}, {-2.1f, 0}};
    paint_circle(p, with, at.position, xy_length(at.forward));
    paint_path(p, with, facing(at, e->velocity), tail, LENGTH_OF(tail));
}

static figure *const figures[ARENA_KINDS] = {
    seeker, wanderer, gunner, dodger, splitter, splinter, snake, segment, dart, sower, mote,
};

// Ghosts of the figure close in on it while it fades in.
static void paint_enemy(painter *p, const enemy *e, vec position, ink with) {
    figure *draw = figures[e->kind];
    float size = e->radius + e->half_size.x;
    pose at = pose_at(position, e->movement.heading_turns, size);
    if (e->age_ticks > 0) {
        paint_disc(p, (ink){with.layer, .colour = paint_faded(backing, with.colour.a)}, position,
                   0.85f * size);
        draw(p, e, at, with);
        return;
    }
    float left = glm_min(((float)e->fade_ticks + p->lag) / ARENA_FADE_TICKS, 1);
    draw(p, e, at, ink_faded(with, 0.3f * glm_ease_quad_in(1 - left)));
    with.width *= 0.7f;
    with.glow = 0;
    for (int i = 1; i <= GHOSTS; i++) {
        float scale = glm_lerp(1, ghost_size, glm_ease_quad_in(left) * (float)i / GHOSTS);
        draw(p, e, pose_turned(at, 0, scale),
             ink_faded(with, glm_min(6 * (1 - left), 1) * left * 0.3f / (float)i));
    }
}

// A pip lights for each meal, and the ring turns faster as the burst comes near.
static void paint_appetite(painter *p, const hole *h) {
    float full = (float)h->meals / ARENA_MEALS_TO_BURST;
    ink with = {ERGO_LAYER_ENEMIES, paint_mix(calm_colour, overfed_colour, full), 3, 6};
    float radius = h->radius + 20 + 3 * (float)h->fade_ticks;
    if (h->fade_ticks > 0)
        paint_circle(p, ink_faded(with, (float)h->age_ticks / ARENA_FADE_TICKS), h->position,
                     radius);
    for (int i = 0; i < h->meals && i < ARENA_MEALS_TO_BURST; i++)
        paint_arc(p, with, h->position, radius,
                  (float)i / ARENA_MEALS_TO_BURST - p->ticks / (full > 0.7f ? 70.0f : 300.0f),
                  0.6f / ARENA_MEALS_TO_BURST);
}

static void paint_scenery(painter *p) {
    paint_border(p, border_colour, 2.5f);
    for (int i = 0; i < p->game->hole_count; i++)
        paint_appetite(p, &p->game->holes[i]);
}

const look arena_look = {
    .ship_size = 22,
    .text_height = 16,
    .burst_scale = 1,
    .scenery = paint_scenery,
    .enemy = paint_enemy,
};
