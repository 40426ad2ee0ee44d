#include "loop/loop.h"

#include "context/driver.h"
#include "errors/passing.h"
#include "loop/app.h"
#include "loop/frame_queue.h"
#include "loop/pacer.h"
#include "loop/screenshot.h"
#include "ui/frame_graph.h"

#include <math.h>

// Where vsync does nothing, frames are held to a little over the display's rate.
static const double frames_per_refresh = 1.25;
static const double oversleep_seconds = 0.002; // the next frame makes up this much
static const double hidden_frame_seconds = 0.1;
static const double loading_frame_seconds = 0.5;
static const double ticking_seconds_a_frame = 0.05; // more would leave no time to draw
static const float least_render_scale = 0.25f;

typedef struct {
    platform *platform;
    screen *screen;
    int last_tick;
    pacer pacer;
    double due_seconds;   // when the frame limit lets the next frame start
    double drawn_seconds; // when the GPU finished the last frame
    bool wants_screenshot;
    frame_graph graph;
    ergo_error *error;
} loop;

static double now(const loop *l) {
    return l->platform->kind->seconds(l->platform);
}

static bool over(const loop *l) {
    return l->platform->closed || l->screen->finished ||
           (l->last_tick > 0 && l->screen->ticks >= l->last_tick);
}

static int option(const loop *l, setting_id id) {
    return settings_number(&l->platform->app->settings, id);
}

static double limit_hertz(const loop *l) {
    if (option(l, SETTING_FRAME_LIMIT) > 0)
        return option(l, SETTING_FRAME_LIMIT);
    return l->platform->refresh_hertz * (option(l, SETTING_VSYNC) ? frames_per_refresh : 1);
}

static double budget_seconds(const loop *l) {
    return 1 /
           fmin(limit_hertz(l), option(l, SETTING_VSYNC) ? l->platform->refresh_hertz : HUGE_VAL);
}

static ergo_code obey_shortcuts(loop *l, const input *in) {
    app *shared = l->platform->app;
    ergo_world *world = l->screen->world;
    if (input_pressed(in, ACTION_FULL_SCREEN)) {
        settings_nudge(&shared->settings, SETTING_FULL_SCREEN, 1);
        app_save_settings(shared);
    }
    l->wants_screenshot |= input_pressed(in, ACTION_SCREENSHOT);
    if (!input_pressed(in, ACTION_FRAME_GRAPH))
        return ERGO_OK;
    return from_world(world, frame_graph_toggle(&l->graph, world), l->error);
}

static ergo_code tick(loop *l) {
    input in = input_sample(&l->platform->latch);
    TRY(obey_shortcuts(l, &in));
    return l->screen->kind->tick(l->screen, &in, l->error);
}

// A screen that shows its own timings is there to measure the machine at full quality.
static bool follows_quality(const loop *l) {
    const screen *s = l->screen;
    return l->platform->refresh_hertz > 0 && !s->timed &&
           !(s->world && ergo_world_info(s->world).desc.time_passes);
}

static ergo_view view_for(const loop *l, float lag) {
    const platform *p = l->platform;
    ergo_view view = {
        .framebuffer = p->framebuffer, .width = p->width, .height = p->height, .lag = lag};
    if (l->screen->unpaced) // which ignores the other settings too
        return view;
    view = app_view(p->app, view);
    const decoration *wanted = app_decoration(p->app);
    if (wanted && follows_quality(l) && p->height > wanted->most_rows)
        view.render_scale =
            fminf(view.render_scale,
                  fmaxf((float)wanted->most_rows / (float)p->height, least_render_scale));
    return view;
}

static ergo_code draw(loop *l, float lag, bool vsync) {
    platform *p = l->platform;
    if (p->hidden)
        return ERGO_OK;
    ergo_view view = view_for(l, lag);
    screen *s = l->screen;
    if (l->graph.shown)
        TRY(from_world(s->world, frame_graph_draw(&l->graph, s->world, &view, budget_seconds(l)),
                       l->error));
    TRY(s->kind->draw(s, view, l->error));
    if (p->refresh_hertz <= 0) {
        driver_finish(p->gl_loader);
        return ERGO_OK;
    }
    frame_queue_wait(p); // first, to tell the GPU's work from the wait for the display
    l->drawn_seconds = now(l);
    frame_queue_present(p, s->title, vsync);
    return ERGO_OK;
}

// Input stays in the latch until the screen is ready for it.
static ergo_code loading_frame(loop *l) {
    double until = now(l) + loading_frame_seconds;
    do
        TRY(l->screen->kind->tick(l->screen, &(input){0}, l->error));
    while (l->screen->loading && now(l) < until);
    if (l->screen->loading && l->platform->refresh_hertz > 0)
        TRY(draw(l, 0, false));
    pacer_restart(&l->pacer, now(l));
    return ERGO_OK;
}

static ergo_code unpaced_frame(loop *l) {
    TRY(tick(l));
    bool wanted = l->screen->timed || l->platform->refresh_hertz > 0;
    return wanted && !l->screen->loading ? draw(l, 0, false) : ERGO_OK;
}

static void keep_to_limit(loop *l, double start) {
    platform *p = l->platform;
    if (fabs(start - l->due_seconds) > oversleep_seconds)
        l->due_seconds = start;
    l->due_seconds += p->hidden ? hidden_frame_seconds : 1 / limit_hertz(l);
    p->kind->sleep(p, l->due_seconds - now(l));
}

static ergo_code paced_frame(loop *l, double start) {
    platform *p = l->platform;
    pace due = pacer_advance(&l->pacer, start);
    p->latch.pending.interrupted |= due.stalled || p->hidden;
    for (int i = 0; i < due.ticks && !over(l) && now(l) < start + ticking_seconds_a_frame; i++) {
        TRY(tick(l));
        if (l->screen->loading)
            return ERGO_OK;
    }
    TRY(draw(l, l->screen->paused ? 0 : due.lag, option(l, SETTING_VSYNC)));
    keep_to_limit(l, start);
    return ERGO_OK;
}

static void advance_app(const loop *l, double elapsed_seconds) {
    const platform *p = l->platform;
    sound_state state = l->screen->paused ? SOUND_PAUSED : SOUND_RUNNING;
    sound_set_state(p->app->sound, p->hidden || p->unfocused ? SOUND_SUSPENDED : state);
    p->app->hides_pointer = l->screen->hides_pointer;
    app_advance(p->app, elapsed_seconds);
}

static void start_quality(const loop *l) {
    quality *q = &l->platform->app->quality;
    ergo_world *world = l->screen->world;
    if (!q->started && l->platform->refresh_hertz > 0)
        quality_start(q, world && ergo_world_info(world).software ? LEVEL_LOW : LEVEL_HIGH);
}

// A pause says nothing of what play costs.
static void adapt_quality(const loop *l, double busy_seconds) {
    const screen *s = l->screen;
    if (option(l, SETTING_QUALITY) != QUALITY_AUTO || !follows_quality(l) || s->paused ||
        s->frame_seconds <= 0)
        return;
    double budget = fmax(budget_seconds(l), 1.0 / ERGO_TICKS_PER_SECOND);
    quality_hear(&l->platform->app->quality, (frame_times){budget, busy_seconds, s->frame_seconds});
}

static ergo_code finish_frame(loop *l, double start) {
    screen *s = l->screen;
    double busy_seconds = l->drawn_seconds - start;
    adapt_quality(l, busy_seconds);
    if (l->wants_screenshot)
        screenshot_keep(l->platform, s);
    l->wants_screenshot = false;
    if (!s->world)
        return ERGO_OK;
    return from_world(s->world,
                      frame_graph_measure(&l->graph, s->world, s->frame_seconds, busy_seconds),
                      l->error);
}

ergo_code loop_run(platform *p, screen *s, int ticks, ergo_error *error) {
    loop l = {.platform = p, .screen = s, .last_tick = ticks, .error = error};
    start_quality(&l);
    pacer_restart(&l.pacer, now(&l));
    while (!over(&l)) {
        double before_poll = now(&l);
        p->kind->poll(p);
        if (p->closed)
            break;
        bool loading = s->loading;
        if (loading)
            TRY(loading_frame(&l));
        else if (s->unpaced || p->refresh_hertz <= 0)
            TRY(unpaced_frame(&l));
        else
            TRY(paced_frame(&l, now(&l)));
        advance_app(&l, now(&l) - before_poll);
        s->frame_seconds = loading || s->loading || p->hidden ? 0 : now(&l) - before_poll;
        TRY(finish_frame(&l, before_poll));
    }
    return ERGO_OK;
}
