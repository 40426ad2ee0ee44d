#include "menus/preview.h"

#include "basics/floats.h"
#include "errors/passing.h"

enum {
    SHOW_TICKS = 90 * ERGO_TICKS_PER_SECOND,
    // Games open quietly, so the first seconds pass in a few ticks, while the picture is dark.
    HURRIED_TICKS = 12,
    HURRY = 14,
    LINGERING_TICKS = 2 * ERGO_TICKS_PER_SECOND,
};

static const float wide_shape = 1.5f, fading_ticks = 24, least_light = 0.02f;
static const float gaze_easing = 0.025f;

// Practice is of the first mode.
static game_setup setup_of(const plan *played, const game_setup *chosen, uint32_t seed) {
    game_setup setup = {seed, played->demo.difficulty, .ship = chosen->ship, .mode = chosen->mode};
    if (setup.mode == 0) {
        setup.practice_stage = played->demo.practice_stage;
        setup.practice_phase = played->demo.practice_phase;
    }
    return setup;
}

void preview_open(preview *p, app *shared, const game_folder *played) {
    match_desc shown = {.gl_loader = shared->gl_loader,
                        .shader_cache = shared->shader_cache,
                        .folder = played,
                        .setup = setup_of(played->plan, &(game_setup){0}, 1)};
    app_adjust_match(shared, &shown.options);
    *p = (preview){played, .gaze = xy_scale(played->plan->world.field_size, 0.5f)};
    p->match = match_create(&shown, &p->fault);
}

void preview_close(preview *p) {
    match_destroy(p->match);
    *p = (preview){0};
}

static void follow(preview *p, const game *g) {
    vec goal = g->player.position;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (g->boss.active && e->id == g->boss.enemy_id)
            goal = xy_lerp(goal, e->position, 0.6f);
    p->gaze = xy_lerp(p->gaze, goal, gaze_easing);
}

static ergo_code advance(preview *p, const game_setup *chosen) {
    const game *g = &p->match->game;
    if (++p->ticks >= SHOW_TICKS || g->ended_ticks >= LINGERING_TICKS ||
        g->setup.ship != chosen->ship || g->setup.mode != chosen->mode) {
        p->ticks = 0;
        game_setup again = setup_of(g->plan, chosen, g->setup.seed + 1);
        return match_restart(p->match, &again);
    }
    for (int i = 0; i < (p->ticks <= HURRIED_TICKS ? HURRY : 1); i++) {
        TRY(match_tick_bot(p->match, NULL));
        follow(p, g);
    }
    return ERGO_OK;
}

void preview_tick(preview *p, const app *shared, const game_setup *chosen) {
    if (!p->match)
        return;
    app_adjust_match(shared, &p->match->desc.options);
    p->match->desc.options.no_shake = true;
    if (from_world(p->match->world, advance(p, chosen), &p->fault) == ERGO_OK)
        p->fault = p->match->game.fault;
    if (p->fault.code == ERGO_OK)
        return;
    match_destroy(p->match);
    p->match = NULL;
}

static void crop(const preview *p, ergo_view *view) {
    vec frame = {(float)view->width, (float)view->height}, field = p->match->game.field_size;
    float scale = glm_max(frame.x / field.x, frame.y / field.y);
    vec slack = xy_scale(xy_step(field, frame, -1 / scale), 0.5f);
    view->zoom = scale / xy_fit(field, frame);
    view->pan = xy_clamp(xy_step(p->gaze, field, -0.5f), xy_scale(slack, -1), slack);
}

static void stand_aside(const preview *p, ergo_view *view) {
    bool wide = (float)view->width >= wide_shape * (float)view->height;
    const demo_plan *shown = &p->game->plan->demo;
    view->zoom = wide && shown->zoom > 0 ? shown->zoom : 1;
    float room = fabsf(ergo_view_to_field(p->match->world, view, (vec){0, 0}).x);
    view->pan.x = -shown->lean * fminf(room, ERGO_MAX_FIELD); // in a frame that is a mere strip
}

ergo_code preview_draw(const preview *p, ergo_view view, bool cropped, ergo_error *error) {
    if (cropped)
        crop(p, &view);
    else
        stand_aside(p, &view);
    float ends = glm_min((float)(p->ticks - HURRIED_TICKS), (float)(SHOW_TICKS - p->ticks));
    view.exposure *= glm_clamp(ends / fading_ticks, least_light, 1);
    return from_world(p->match->world, match_draw(p->match, view), error);
}
