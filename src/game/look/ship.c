// The player's ship, and the mark on what killed it. Both lie over the bullets, on a dark patch.
#include "look/ship.h"

#include "basics/floats.h"
#include "rules/parts/parts.h"

// Half of each, in ship sizes.
static const vec hull[] = {{1.1f, 0},      {0.05f, 0.36f},  {-0.35f, 0.9f},
                           {-0.9f, 0.78f}, {-0.48f, 0.34f}, {-0.68f, 0}};
static const vec sight[] = {{1.85f, 0}, {1.6f, 0.2f}};
static const float line_width = 0.1f, line_glow = 0.25f;

static const ergo_rgba hull_colour = {0.75f, 0.95f, 1, 1}, shield_colour = {0.2f, 0.7f, 1, 1};
static const ergo_rgba slowed_colour = {0.6f, 1, 0.25f, 1}, alarm_colour = {1, 0.12f, 0.1f, 1};
static const ergo_rgba backing = {0, 0.003f, 0.012f, 0.88f}, white = {1, 1, 1, 1};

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

void paint_ship(painter *p, float size, bool show_hitbox) {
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
    // Over a ship that is mostly not its hitbox, the patch would hide the bullets that matter most.
    if (rules->radius > size / 3)
        paint_backing(p, centre, 1.25f * size, 1);
    paint_mirrored(p, with, pose_at(centre, ship->heading_turns, size), hull, LENGTH_OF(hull));
    if (rules->aims)
        paint_mirrored(p, ink_faded(with, 0.6f), pose_at(centre, ship->aim_turns, size), sight,
                       LENGTH_OF(sight));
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

void paint_killer(painter *p, const look *l) {
    const killer *k = &p->game->killer;
    if (k->ticks_left == 0)
        return;
    float opacity = glm_min((float)k->ticks_left / mark_fading_ticks, 1);
    float radius = k->radius + k->enemy.radius + k->enemy.half_size.x + 1.1f * l->ship_size;
    ink with = {ERGO_LAYER_SHIP, paint_faded(alarm_colour, opacity), line_width * l->ship_size,
                line_glow * l->ship_size};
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
        l->enemy(p, &k->enemy, k->position, with);
    else
        paint_circle(p, with, k->position, k->radius);
}
