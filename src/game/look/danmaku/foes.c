// The stages' enemies. Figures are halves, facing along +x, in sizes of the hitbox.
#include "basics/floats.h"
#include "look/danmaku/parts.h"

static const vec moth_body[] = {{1, 0}, {0.2f, 0.28f}, {-0.9f, 0}};
static const vec lancer_hull[] = {{1.7f, 0},  {0, 0.35f},     {-0.5f, 1.2f},
                                  {-1.2f, 1}, {-0.6f, 0.35f}, {-1, 0}};
static const vec carrier_hull[] = {{0.75f, 0},      {0.6f, 0.3f},   {0.35f, 0.4f},
                                   {0.6f, 0.85f},   {0.1f, 1.1f},   {-0.55f, 0.95f},
                                   {-0.35f, 0.45f}, {-0.7f, 0.25f}, {-0.7f, 0}};
static const vec carrier_rib[] = {{0.3f, 0.8f}, {-0.3f, 0.75f}, {-0.1f, 0.5f}, {0.3f, 0.8f}};
static const vec rotor_blade[] = {{0.35f, 0}, {0.8f, 0.5f}, {1.3f, 0.1f}, {0.75f, 0.05f}};

static void paint_moth(painter *p, const enemy *e, vec position, ink with) {
    float heading = vec_is_zero(e->velocity) ? 0.25f : vec_turns(e->velocity);
    pose at = pose_at(position, heading, e->radius);
    float span = 1.05f + 0.3f * sine_of(((float)e->age_ticks - p->lag) / 18);
    const vec wing[] = {
        {0.3f, 0.25f}, {0.55f, span}, {-0.25f, 0.8f * span}, {-0.9f, 0.7f * span}, {-0.35f, 0.15f}};
    paint_mirrored(p, with, at, moth_body, LENGTH_OF(moth_body));
    paint_mirrored(p, ink_faded(with, 0.7f), at, wing, LENGTH_OF(wing));
}

static void paint_rotor(painter *p, const enemy *e, vec position, ink with) {
    for (int i = 0; i < 5; i++)
        paint_loop(p, with, pose_at(position, p->ticks / 110 + (float)i / 5, e->radius),
                   rotor_blade, LENGTH_OF(rotor_blade));
    paint_circle(p, with, position, 0.3f * e->radius);
}

static void paint_lancer(painter *p, const enemy *e, vec position, ink with) {
    pose at = pose_at(position, vec_turns(xy_sub(p->game->player.position, position)), e->radius);
    paint_mirrored(p, with, at, lancer_hull, LENGTH_OF(lancer_hull));
    paint_line(p, ink_faded(with, 0.6f), pose_point(at, (vec){-0.5f, 0}),
               pose_point(at, (vec){0.8f, 0}));
}

static void paint_carrier(painter *p, const enemy *e, vec position, ink with) {
    pose at = pose_at(position, 0.25f, e->half_size.x);
    paint_mirrored(p, with, at, carrier_hull, LENGTH_OF(carrier_hull));
    paint_mirrored(p, ink_faded(with, 0.55f), at, carrier_rib, LENGTH_OF(carrier_rib));
    paint_polygon(p, with, pose_turned(at, p->ticks / 200, 0.32f), 8, 3);
}

void danmaku_paint_foe(painter *p, const enemy *e, vec position, ink with) {
    static void (*const painters[])(painter *, const enemy *, vec, ink) = {
        [BODY_GUNNER] = paint_gunner,   [BODY_MOTH] = paint_moth,
        [BODY_ROTOR] = paint_rotor,     [BODY_LANCER] = paint_lancer,
        [BODY_CARRIER] = paint_carrier, [BODY_BOSS] = danmaku_paint_boss,
    };
    // These sit in the thick of their own bullets, where the shade would put them out.
    if (with.layer == ERGO_LAYER_ENEMIES && (e->kind == BODY_CARRIER || e->kind == BODY_ROTOR))
        with.layer = ERGO_LAYER_HOSTILE;
    painters[e->traits & TRAIT_BOSS ? BODY_BOSS : e->kind % BODY_BOSS](p, e, position, with);
}
