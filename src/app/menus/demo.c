#include "menus/demo.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/notices.h"
#include "play/play.h"

enum {
    SHOW_TICKS = 50 * ERGO_TICKS_PER_SECOND,
    LINGERING_TICKS = 2 * ERGO_TICKS_PER_SECOND,
};

static const float wide_shape = 1.5f;

typedef struct {
    screen base;
    match *match;
} demo;

static ergo_code advance(demo *d) {
    const game *g = &d->match->game;
    d->base.finished |= ++d->base.ticks >= SHOW_TICKS || g->ended_ticks >= LINGERING_TICKS;
    app_adjust_match(d->base.app, &d->match->desc.options);
    if (g->ended_ticks < LINGERING_TICKS)
        return match_tick_bot(d->match, NULL);
    game_setup again = g->setup;
    again.seed++;
    return match_restart(d->match, &again);
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    (void)in;
    sound_set_music(s->app->sound, MUSIC_TITLE);
    return from_world(s->world, advance((demo *)s), error);
}

static ergo_code draw_all(demo *d, ergo_view view) {
    bool wide = (float)view.width >= wide_shape * (float)view.height;
    const demo_plan *shown = &d->match->game.plan->demo;
    view.zoom = wide && shown->zoom > 0 ? shown->zoom : 1;
    float room = fabsf(ergo_view_to_field(d->base.world, &view, (vec){0, 0}).x);
    view.pan.x = -shown->lean * fminf(room, ERGO_MAX_FIELD); // in a frame that is a mere strip
    TRY(notices_draw(&d->base, &view, NULL, NULL));
    return match_draw(d->match, view);
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    return from_world(s->world, draw_all((demo *)s, view), error);
}

static void report(screen *s, cJSON *json) {
    play_report_match(((demo *)s)->match, json);
}

static void destroy(screen *s) {
    match_destroy(((demo *)s)->match);
    free(s);
}

// The program's own games take turns. The second opens, since it is the quickest to start.
static int game_of(const game_catalogue *games, int number) {
    int own = 0;
    while (own < games->count && games->entries[own].shelf != SHELF_USER)
        own++;
    return (number + 1) % own;
}

static game_setup setup_of(const demo_plan *shown, int number) {
    return (game_setup){(uint32_t)number + 1, shown->difficulty, shown->practice_stage,
                        .practice_phase = shown->practice_phase};
}

screen *demo_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    int number = ((const demo_settings *)desc)->number;
    const game_folder *folder =
        catalogue_game(&shared->games, game_of(&shared->games, number), error);
    demo *d = folder ? allocate(sizeof *d, error) : NULL;
    if (!d)
        return NULL;
    match_desc shown = {.gl_loader = shared->gl_loader,
                        .shader_cache = shared->shader_cache,
                        .folder = folder,
                        .setup = setup_of(&folder->plan->demo, number)};
    app_adjust_match(shared, &shown.options);
    d->match = match_create(&shown, error);
    if (!d->match) {
        free(d);
        return NULL;
    }
    d->base = (screen){.kind = &kind, .app = shared, .world = d->match->world};
    return &d->base;
}
