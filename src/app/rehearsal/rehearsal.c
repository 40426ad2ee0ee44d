#include "rehearsal/private.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "workbench/stage.h"
#include "workbench/time_keys.h"

#include <stdio.h>

enum {
    NEWS_TICKS = 90,
    LINGERING_TICKS = 2 * ERGO_TICKS_PER_SECOND,
    PLACES = (MAX_STAGES + 1) * (MAX_PHASES + 1), // the whole game, and each stage and phase
};

static const double seeking_seconds_a_tick = 0.08;

// What a saved game no longer has is given up.
static void fit_setup(game_setup *setup, const plan *p) {
    int *choices[] = {&setup->practice_phase, &setup->practice_stage, &setup->mode, &setup->ship,
                      &setup->difficulty};
    for (int i = 0; i < LENGTH_OF(choices) && game_setup_fault(p, setup); i++)
        *choices[i] = 0;
}

static bool show(rehearsal *r, game_folder *fresh) {
    app *shared = r->base.app;
    match_desc desc = {shared->gl_loader, fresh, r->settings.setup,
                       .shader_cache = shared->shader_cache};
    fit_setup(&desc.setup, fresh->plan);
    app_adjust_match(shared, &desc.options);
    r->source.fault_count = take_show(&r->take, &desc, r->source.faults) != ERGO_OK;
    if (r->source.fault_count > 0)
        return false;
    folder_close(r->folder);
    r->folder = fresh;
    r->settings.setup = desc.setup;
    r->base.world = r->take.match->world;
    r->halted = false;
    app_load_sounds(r->base.app, fresh);
    return true;
}

static bool load(rehearsal *r) {
    source *s = &r->source;
    source_forget_imports(s);
    folder_desc desc = {r->settings.path, .notice = source_add_import, .context = s};
    game_folder *fresh = folder_open(&desc, s->faults, SOURCE_FAULTS, &s->fault_count);
    if (fresh && show(r, fresh))
        return true;
    folder_close(fresh);
    for (int i = 0; i < s->fault_count && !r->settings.unattended; i++)
        fail_print(stderr, &s->faults[i]);
    return false;
}

static void follow_files(rehearsal *r) {
    r->news_ticks -= r->news_ticks > 0;
    if (!source_has_settled(&r->source) || !load(r))
        return;
    // The editor took the focus, and whoever saves in it wants to see the game play.
    r->base.paused &= !r->interrupted;
    r->reloads++;
    r->news_ticks = NEWS_TICKS;
    fprintf(stderr, "%s: reloaded\n", r->settings.path);
}

static void go_to_neighbour(game_setup *setup, const plan *p, int onward) {
    int place = setup->practice_stage * (MAX_PHASES + 1) + setup->practice_phase;
    do {
        place = (place + onward + PLACES) % PLACES;
        setup->practice_stage = place / (MAX_PHASES + 1);
        setup->practice_phase = place % (MAX_PHASES + 1);
    } while (game_setup_fault(p, setup));
}

static ergo_code follow_choices(rehearsal *r, const input *in) {
    const plan *p = r->folder->plan;
    game_setup *setup = &r->settings.setup;
    int onward = input_nudge(in, ACTION_PREVIOUS, ACTION_NEXT);
    int harder = input_nudge(in, ACTION_FEWER_BULLETS, ACTION_MORE_BULLETS);
    bool other_ship = input_pressed(in, ACTION_NEXT_SLIDER);
    if (onward)
        go_to_neighbour(setup, p, onward);
    setup->difficulty = (setup->difficulty + harder + p->difficulty_count) % p->difficulty_count;
    setup->ship = (setup->ship + other_ship) % p->ship_count;
    bool ended = r->take.match->game.ended_ticks >= LINGERING_TICKS && !r->base.paused;
    if (!onward && !harder && !other_ship && !ended && !input_pressed(in, ACTION_RESTART))
        return ERGO_OK;
    r->base.paused = false;
    return take_restart(&r->take, setup);
}

static void follow_time_keys(rehearsal *r, const input *in) {
    take *t = &r->take;
    time_wish wish = time_keys_read(&r->held_ticks, in, t->goal == t->tick, r->slowness);
    r->base.paused |= wish.steps != 0;
    r->interrupted &= wish.steps == 0;
    r->slowness = wish.slowness;
    take_seek(t, t->goal + wish.ticks);
}

static controls controls_of(rehearsal *r, const input *in) {
    const player *ship = &r->take.match->game.player;
    return pilot_fly(&r->pilot, in, ship, r->base.world, &r->view, false);
}

static ergo_code advance(rehearsal *r, const input *in) {
    take *t = &r->take;
    app_adjust_match(r->base.app, &t->match->desc.options);
    t->by_bot ^= input_pressed(in, ACTION_CULLING);
    TRY(follow_choices(r, in));
    follow_time_keys(r, in);
    if (t->goal != t->tick)
        return take_catch_up(t, seeking_seconds_a_tick);
    if (r->base.paused || t->match->game.fault.code != ERGO_OK)
        return ERGO_OK;
    r->base.ticks++;
    r->waited_ticks = (r->waited_ticks + 1) % r->slowness;
    if (r->waited_ticks > 0)
        return ERGO_OK;
    TRY(take_play(t, controls_of(r, in)));
    app_sound_game(r->base.app, &t->match->game);
    return ERGO_OK;
}

// A script's error holds play where it happened, until a save or a seek back takes it away.
static void follow_fault(rehearsal *r) {
    const ergo_error *fault = &r->take.match->game.fault;
    if (r->halted == (fault->code != ERGO_OK))
        return;
    r->halted = !r->halted;
    r->source.fault_count = r->halted;
    r->source.faults[0] = *fault;
    if (r->halted && !r->settings.unattended)
        fail_print(stderr, fault);
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    rehearsal *r = (rehearsal *)s;
    r->interrupted = s->paused ? r->interrupted : in->interrupted;
    screen_follow_pause(s, in);
    r->hitboxes ^= input_pressed(in, ACTION_HITBOXES);
    r->settings.no_overlay ^= input_pressed(in, ACTION_OVERLAY);
    follow_files(r);
    if (r->folder) {
        TRY(from_world(s->world, advance(r, in), error));
        app_play_music(s->app, &r->take.match->game);
        follow_fault(r);
    }
    if (r->settings.unattended && r->source.fault_count > 0) {
        *error = r->source.faults[0];
        return error->code;
    }
    const char *state = r->take.goal != r->take.tick ? "seeking, " : "";
    char subject[sizeof s->title];
    snprintf(subject, sizeof subject, "%s%s", r->source.fault_count ? "errors, " : state,
             r->folder ? r->folder->plan->name : GAME_FILE);
    screen_set_title(s, subject);
    return ERGO_OK;
}

static void destroy(screen *s) {
    rehearsal *r = (rehearsal *)s;
    take_close(&r->take);
    folder_close(r->folder);
    ergo_world_destroy(r->blank);
    free(r);
}

screen *rehearsal_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, rehearsal_draw, rehearsal_report, destroy};
    rehearsal *r = allocate(sizeof *r, error);
    if (!r)
        return NULL;
    r->base = (screen){.kind = &kind, .app = shared};
    r->settings = *(const rehearsal_settings *)desc;
    const char *path = r->source.path = r->settings.path;
    if (os_is_folder(path)) {
        snprintf(r->first_file, sizeof r->first_file, "%s%s" GAME_FILE, path,
                 *os_file_name(path) ? "/" : "");
        r->source.path = r->first_file;
    }
    r->slowness = 1;
    r->take.by_bot = r->settings.bot;
    take_seek(&r->take, r->settings.first_tick);
    if (!load(r))
        r->base.world = r->blank =
            stage_create_world(shared->gl_loader, shared->shader_cache, error);
    if (r->base.world)
        return &r->base;
    destroy(&r->base);
    return NULL;
}
