#include "look/look.h"

#include "basics/floats.h"
#include "look/ship.h"
#include "rules/rule_set.h"

#include <stdio.h>

// In ship sizes, so that lines suit the field.
static const float line_width = 0.11f, line_glow = 0.28f;

static const float enemy_gain = 3, enemy_paleness = 0.04f, glint_share = 0.09f;
static const float popup_rise = 2.2f; // text heights

const look *look_of(const plan *p) {
    if (p->rules == &twin_stick_rules)
        return &arena_look;
    return p->rules == &rivers_rules ? &horizon_look : &danmaku_look;
}

float look_scale(const game *g) {
    return glm_min(g->field_size.y, 1.25f * g->field_size.x) / 1080;
}

static ink enemy_ink(const enemy *e, const look *l) {
    ergo_rgba colour =
        paint_mix(paint_colour(e->colour, enemy_gain), paint_colour(ERGO_COLOUR_WHITE, enemy_gain),
                  glm_min(enemy_paleness + (float)e->hit_ticks * glint_share, 1));
    return (ink){ERGO_LAYER_ENEMIES, colour, line_width * l->ship_size, line_glow * l->ship_size};
}

static void paint_popup(painter *p, const popup *number, float height) {
    float age = glm_clamp_zo(1 - ((float)number->ticks_left + p->lag) / POPUP_TICKS);
    float left = 1 - age;
    char text[16];
    int digits = snprintf(text, sizeof text, "%d", number->points);
    height *= 0.7f + 0.12f * (float)digits + 0.5f * glm_max(1 - 8 * age, 0);
    vec at = {number->position.x,
              number->position.y - popup_rise * height * glm_ease_quad_out(age)};
    ergo_rgba colour = paint_mix(paint_colour(number->colour, 1.8f), paint_colour(0, 1.8f), 0.6f);
    paint_text(p, (ink){ERGO_LAYER_REGIONS, .colour = paint_faded(colour, 2.5f * left)}, text,
               vec_inside(at, p->game->field_size, 2 * height), height, 0.5f);
}

ergo_code look_paint(ergo_world *world, const game *g, float lag, bool show_hitbox) {
    const look *l = look_of(g->plan);
    painter p = {.world = world, .game = g, .lag = lag, .ticks = (float)g->tick - lag};
    if (l->scenery)
        l->scenery(&p);
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        l->enemy(&p, e, paint_between(&p, e->last_position, e->position), enemy_ink(e, l));
    for (const popup *number = g->popups; number < g->popups + MAX_POPUPS; number++)
        if (number->ticks_left > 0)
            paint_popup(&p, number, l->text_height);
    paint_killer(&p, l);
    paint_ship(&p, l->ship_size, show_hitbox);
    return p.code;
}
