#include "look/ship.h"

#include "basics/floats.h"
#include "look/bodies.h"
#include "rules/rule_set.h"
#include "rules/vertical/vertical.h"

enum {
    CLEARING_STEPS = 9
};

// Half of it, in ship sizes.
static const vec sight[] = {{1.85f, 0}, {1.6f, 0.2f}};
static const float line_width = 0.1f, line_glow = 0.25f, hull_pale = 0.65f;
static const float hollow_backing = 0.45f; // through which bullets still show

static const ergo_rgba hull_colour = {0.75f, 0.95f, 1, 1}, shield_colour = {0.2f, 0.7f, 1, 1};
static const ergo_rgba slowed_colour = {0.6f, 1, 0.25f, 1}, alarm_colour = {1, 0.12f, 0.1f, 1};
static const ergo_rgba backing = {0, 0.003f, 0.012f, 0.88f}, white = {1, 1, 1, 1};

static const ergo_rgba clearing_colour = {0, 0.001f, 0.006f, 0.4f};
static const ergo_rgba pod_colour = {0.3f, 0.9f, 1.6f, 1}, flame_colour = {1.2f, 0.4f, 0.08f, 1};
static const float pod_size = 4.5f, flame_length = 12,
                   clearing_radius = 3.4f; // the last in ship sizes

static const float shield_fading_ticks = 45, mark_fading_ticks = 20;

static void paint_backing(painter *p, vec centre, float radius, float opacity) {
    paint_shade(p, (ink){ERGO_LAYER_SHIP, .colour = paint_faded(backing, opacity * 0.45f)}, centre,
                radius, 4, 0.11f);
}

static void paint_shield(painter *p, ink with, vec centre, float size) {
    with.colour = shield_colour;
    with.width *= 0.7f;
    with = ink_faded(with, (float)p->game->player.invulnerable_ticks / shield_fading_ticks);
    for (int i = 0; i < 3; i++)
        paint_arc(p, with, centre, 1.45f * size, p->ticks / 90 + (float)i / 3, 0.22f);
}

static void paint_hitbox(painter *p, vec centre, float radius) {
    ink with = {ERGO_LAYER_SHIP, .colour = alarm_colour};
    paint_disc(p, with, centre, radius + 1.5f);
    with.colour = white;
    paint_disc(p, with, centre, radius);
}

// Pods, flames and the graze ring lie under the bullets, since none of them can be hit. A patch of
// night over the particles keeps the ship clear in an explosion, and hides no bullet either.
static void paint_escort(painter *p, vec ship, float size) {
    const game *g = p->game;
    float focus = g->player.focus;
    bool has_pods =
        g->plan->rules == &vertical_rules && !g->plan->ships[g->setup.ship].has_own_shot;
    paint_shade(p, (ink){ERGO_LAYER_PARTICLES, .colour = clearing_colour}, ship,
                clearing_radius * size, CLEARING_STEPS, 0.07f);
    ink pod = {ERGO_LAYER_SHOTS, pod_colour, 1.2f, 3},
        flame = {ERGO_LAYER_SHOTS, flame_colour, 2, 5};
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        if (has_pods)
            paint_polygon(p, pod,
                          pose_at(xy_add(ship, vertical_pod_offset(focus, side)),
                                  side * p->ticks / 70, pod_size),
                          4, 1);
        vec nozzle = xy_step(ship, (vec){0.23f * side, 0.7f}, size);
        float length = flame_length + g->campaign.pace - g->player.velocity.y +
                       2 * sine_of(p->ticks / 5 + side / 4);
        for (int part = 1; part <= 3; part++)
            paint_line(p, ink_faded(flame, 0.3f), nozzle,
                       (vec){nozzle.x, nozzle.y + length * (float)part / 3});
    }
    float graze_radius = g->player_rules.graze_radius * (2 - focus);
    for (int i = 0; focus > 0 && i < 4; i++)
        paint_arc(p, (ink){ERGO_LAYER_SHOTS, paint_faded(pod_colour, 0.3f * focus), 1, 0}, ship,
                  graze_radius, (float)i / 4 - p->ticks / 240, 0.16f);
}

// Its hull is hollow if it is mostly not its hitbox, or it would hide the bullets that matter most.
static void paint_hull(painter *p, vec centre, float size, bool is_solid) {
    const player *ship = &p->game->player;
    const ship_plan *kind = &p->game->plan->ships[p->game->setup.ship];
    bool is_hurt = ship->status == PLAYER_HURT;
    ergo_colour colour = is_hurt        ? ERGO_COLOUR_RED
                         : ship->slowed ? ERGO_COLOUR_LIME
                         : kind->colour ? kind->colour
                                        : ERGO_COLOUR_CYAN;
    figure f = {
        kind->look.kind ? kind->look : named_word(LOOK_WORDS, "kestrel"),
        {centre, centre, p->ticks, 1, 1, .awake = ship->focus, .facing_turns = ship->heading_turns,
         .gaze_turns = ship->aim_turns},
        size,
        ship->heading_turns,
        ship->heading_turns,
        .with = {ERGO_LAYER_SHIP, ERGO_LAYER_SHIP, colour, 1,
                 is_hurt || ship->slowed ? 0.15f : hull_pale, .opacity = 1, line_width * size,
                 line_glow * size, size, p->ticks, !is_solid},
    };
    paint_figure(p, &f);
}

void paint_ship(painter *p, bool show_hitbox) {
    float size = look_ship_size(p->game);
    const player *ship = &p->game->player;
    const player_rules *rules = &p->game->player_rules;
    if (!player_present(p->game))
        return;
    vec centre = paint_between(p, ship->last_position, ship->position);
    ink with = {ERGO_LAYER_SHIP, ship->slowed ? slowed_colour : hull_colour, line_width * size,
                line_glow * size};
    if (ship->status == PLAYER_HURT) {
        with.colour = alarm_colour;
        paint_circle(p, with, centre, size * (1 + 0.5f * ((float)ship->status_ticks + p->lag)));
    }
    bool is_solid = rules->radius > size / 3;
    if (is_solid || rules->aims) // a hollow hull would be lost in a white river
        paint_backing(p, centre, 1.25f * size, is_solid ? 1 : hollow_backing);
    if (!rules->aims)
        paint_escort(p, centre, size);
    paint_hull(p, centre, size, is_solid);
    ink sharp = ink_faded(with, 0.6f);
    sharp.glow = 0; // which would veil the bullets just ahead
    if (rules->aims)
        paint_mirrored(p, sharp, pose_at(centre, ship->aim_turns, size), sight, LENGTH_OF(sight));
    if (ship->invulnerable_ticks > 0)
        paint_shield(p, with, centre, size);
    if (show_hitbox || ship->buttons & BUTTON_FOCUS)
        paint_hitbox(p, centre, rules->radius);
    else
        paint_disc(p, with, centre, 0.14f * size);
}

static void paint_bullet(painter *p, const killer *k, float opacity) {
    ergo_style_desc style;
    if (!k->style || ergo_style_get(p->world, k->style, &style) != ERGO_OK)
        return;
    ergo_sprite sprite = {
        .layer = ERGO_LAYER_SHIP,
        .sheet = style.sheet,
        .row = style.row,
        .column = (k->colour + ERGO_COLOURS - 1) % ERGO_COLOURS,
        .position = k->position,
        .size = {style.size, style.size},
        .angle_turns = vec_turns(k->velocity),
        .tint = paint_faded(white, opacity),
    };
    paint_sprite(p, &sprite);
}

static void paint_culprit(painter *p, const killer *k, float opacity) {
    figure f = enemy_figure(p, &k->enemy, k->position);
    f.with.layer = f.with.over_layer = ERGO_LAYER_SHIP;
    f.with.gain = 1;
    f.with.glint = 0;
    f.with.opacity = opacity;
    paint_figure(p, &f);
}

void paint_killer(painter *p) {
    float size = look_ship_size(p->game);
    const killer *k = &p->game->killer;
    if (k->ticks_left == 0)
        return;
    float opacity = glm_min((float)k->ticks_left / mark_fading_ticks, 1);
    float radius = k->radius + k->enemy.radius + k->enemy.half_size.x + 1.1f * size;
    ink with = {ERGO_LAYER_SHIP, paint_faded(alarm_colour, opacity), line_width * size,
                line_glow * size};
    if (p->game->player.status == PLAYER_DEAD)
        paint_backing(p, k->position, 1.2f * radius, opacity);
    for (int i = 0; i < 4; i++) {
        float turns = p->ticks / 400 + (float)i / 4;
        paint_arc(p, with, k->position, radius, turns + 0.045f, 0.16f);
        paint_line(p, with, xy_add(k->position, vec_polar(turns, 0.9f * radius)),
                   xy_add(k->position, vec_polar(turns, 1.4f * radius)));
    }
    with.colour = paint_faded(
        paint_colour(k->cause == CAUSE_ENEMY ? k->enemy.colour : ERGO_COLOUR_MAGENTA, 1), opacity);
    if (k->cause == CAUSE_BULLET)
        paint_bullet(p, k, opacity);
    else if (k->cause == CAUSE_ENEMY && !(k->enemy.traits & TRAIT_BOSS))
        paint_culprit(p, k, opacity);
    else
        paint_circle(p, with, k->position, k->radius);
}
