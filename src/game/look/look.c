#include "look/look.h"

#include "basics/floats.h"
#include "look/backdrop.h"
#include "look/bodies.h"
#include "look/fixtures.h"
#include "look/frame.h"
#include "look/ship.h"
#include "look/waters/waters.h"

#include <stdio.h>

static const float popup_height = 16, popup_rise = 2.2f; // the rise is in heights
static const float sky_sway = 0.035f, sky_fading_ticks = 45;
static const float duel_dimming = 0.45f; // a boss's bullets need the dark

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

// One backdrop fades out before the next fades in, unless the game has leapt in time.
static void paint_sky(painter *p, look_kit *kit) {
    const game *g = p->game;
    vista *sky = &kit->sky;
    named wanted = g->backdrop.kind ? g->backdrop : named_word(BACKDROP_WORDS, "starfield");
    ergo_colour colour = g->colour ? g->colour : ERGO_COLOUR_BLUE;
    bool is_wanted = sky->backdrop.kind == wanted.kind && sky->backdrop.index == wanted.index &&
                     sky->colour == colour;
    bool is_leaving = g->campaign.scene == SCENE_WARP && g->outcome == OUTCOME_PLAYING;
    float step = (p->ticks - kit->sky_ticks) / sky_fading_ticks;
    bool has_leapt = !sky->backdrop.kind || fabsf(step) > 0.5f;
    sky->opacity =
        has_leapt
            ? (float)!is_leaving
            : glm_clamp_zo(sky->opacity + (is_wanted && !is_leaving ? 1.0f : -1.0f) * fabsf(step));
    if (has_leapt || sky->opacity == 0) {
        sky->backdrop = wanted;
        sky->colour = colour;
    }
    // It follows the ship loosely, so that a new life does not jolt it.
    vec ship = paint_between(p, g->player.last_position, g->player.position);
    vec sway = xy_scale(xy_sub(xy_scale(g->field_size, 0.5f), ship), sky_sway);
    sky->sway = xy_lerp(sky->sway, sway, has_leapt ? 1 : 4 * fabsf(step));
    sky->dimming =
        glm_lerp(sky->dimming, g->boss.active ? duel_dimming : 0, has_leapt ? 1 : fabsf(step));
    sky->field_size = g->field_size;
    sky->pace = g->campaign.pace;
    sky->travel = paint_travel(p);
    kit->sky_ticks = p->ticks;
    paint_backdrop(p, sky);
}

// The ship comes first, so that it still shows in a frame that runs out of room.
ergo_code look_paint(look_kit *kit, const game *g, float lag, bool show_hitbox) {
    painter p = {.world = kit->world,
                 .game = g,
                 .lag = lag,
                 .ticks = (float)g->tick - lag,
                 .art = kit->art,
                 .variables = &g->cast.variables};
    if (!p.art)
        return ERGO_OK;
    paint_frame(&p);
    paint_shelter(&p);
    paint_killer(&p);
    paint_ship(&p, show_hitbox);
    paint_sky(&p, kit);
    paint_walls(&p);
    paint_appetites(&p);
    paint_enemies(&p);
    paint_warnings(&p);
    for (const popup *number = g->popups; number < g->popups + MAX_POPUPS; number++)
        if (number->ticks_left > 0)
            paint_popup(&p, number, popup_height * look_scale(g));
    return p.code;
}
