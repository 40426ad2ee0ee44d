#include "play/watch.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/notices.h"
#include "play/hud.h"
#include "play/play.h"
#include "play/transport.h"
#include "reports/json.h"

static const float fastest_heard = 2;

typedef struct {
    screen base;
    watch_settings settings;
    playback *playback;
    transport transport;
} watch;

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    watch *w = (watch *)s;
    playback *p = w->playback;
    bool staying = transport_steer(&w->transport, p, in);
    bool heard = !playback_seeking(p) && p->speed <= fastest_heard;
    app_adjust_match(s->app, &p->match->desc.options);
    TRY(playback_advance(p, error));
    if (heard && p->tick > s->ticks)
        app_sound_game(s->app, &p->match->game);
    app_play_music(s->app, &p->match->game);
    s->ticks = p->tick;
    s->paused = p->paused;
    s->finished |= !staying || (w->settings.ends_itself && playback_ended(p));
    if (w->settings.result)
        *w->settings.result = (watch_result){p->tick, p->fault};
    screen_set_title(s, "Replay");
    return ERGO_OK;
}

static ergo_code draw_all(watch *w, ergo_view view) {
    const playback *p = w->playback;
    view.lag = playback_lag(p, view.lag);
    TRY(hud_draw(p->match, &view, &(hud_extras){.watching = true}));
    TRY(transport_draw(&w->transport, p, w->base.app, &view));
    TRY(notices_draw(&w->base, &view, NULL, &p->fault));
    return match_draw(p->match, view);
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    return from_world(s->world, draw_all((watch *)s, view), error);
}

cJSON *watch_describe(const run_summary *run) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "mode", run->names.name);
    json_add_text(json, "game", run->names.name);
    json_add_text(json, "game_mode", run->names.mode);
    json_add_text(json, "ship_name", run->names.ship);
    json_add_text(json, "difficulty", run->names.difficulty);
    json_add_text(json, "outcome", outcome_name(run->outcome));
    json_add_text(json, "version", run->game_version);
    cJSON_AddBoolToObject(json, "bot", run->bot);
    cJSON_AddNumberToObject(json, "seed", run->setup.seed);
    cJSON_AddNumberToObject(json, "score", run->score);
    cJSON_AddNumberToObject(json, "ticks", run->ticks);
    cJSON_AddNumberToObject(json, "date", (double)run->date);
    cJSON_AddBoolToObject(json, "ran_out_of_steps", run->overran);
    return json;
}

static void report(screen *s, cJSON *json) {
    const playback *p = watch_playback(s);
    play_report_match(p->match, json);
    cJSON_AddItemToObject(json, "recorded", watch_describe(&p->desc.source.replay->run));
    cJSON_AddBoolToObject(json, "verified", playback_verified(p));
    if (p->fault.code != ERGO_OK)
        cJSON_AddNumberToObject(json, "first_difference", p->first_difference);
}

static void destroy(screen *s) {
    playback_destroy(watch_playback(s));
    free(s);
}

screen *watch_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    watch *w = allocate(sizeof *w, error);
    if (!w)
        return NULL;
    w->settings = *(const watch_settings *)desc;
    w->settings.playback.gl_loader = shared->gl_loader;
    w->settings.playback.shader_cache = shared->shader_cache;
    app_adjust_match(shared, &w->settings.playback.options);
    w->playback = playback_create(&w->settings.playback, error);
    if (!w->playback) {
        free(w);
        return NULL;
    }
    app_load_sounds(shared, w->playback->match->desc.folder);
    w->base = (screen){.kind = &kind, .app = shared, .world = w->playback->match->world};
    return &w->base;
}

playback *watch_playback(screen *s) {
    return ((watch *)s)->playback;
}
