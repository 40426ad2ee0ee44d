#include "play/play.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/notices.h"
#include "play/hud.h"
#include "reports/json.h"
#include "system/os.h"

#include <limits.h>

typedef struct {
    screen base;
    play_settings settings;
    match *match;
    archive archive;
    ergo_view view; // of the last frame, unshaken, for placing the pointer in the field
    vec pointer;
    bool stick_aims; // it was used more recently than the pointer
    int games, best_score;
} play;

static float aim_turns(play *p, const input *in) {
    const player *ship = &p->match->game.player;
    p->stick_aims &= vec_is_zero(vec_sub(in->pointer, p->pointer));
    p->stick_aims |= !vec_is_zero(in->aim);
    p->pointer = in->pointer;
    vec along = in->aim;
    if (!p->stick_aims && p->view.width > 0)
        along = vec_sub(ergo_view_to_field(p->base.world, &p->view, in->pointer), ship->position);
    return vec_is_zero(along) ? ship->aim_turns : vec_turns(along);
}

static controls controls_of(play *p, const input *in) {
    bool firing = input_held(in, ACTION_FIRE) || !vec_is_zero(in->aim);
    unsigned buttons = (firing ? BUTTON_FIRE : 0) |
                       (input_held(in, ACTION_FOCUS) ? BUTTON_FOCUS : 0) |
                       (input_held(in, ACTION_BOMB) ? BUTTON_BOMB : 0);
    return controls_from(in->move, aim_turns(p, in), buttons);
}

// R lies next to the keys that fly, so it works only when it cannot spoil a game.
static bool wants_retry(const play *p, const input *in) {
    return input_pressed(in, ACTION_RESTART) &&
           (p->base.paused || p->match->game.outcome != OUTCOME_PLAYING);
}

static ergo_code retry(play *p) {
    const game *g = &p->match->game;
    game_setup setup = g->setup;
    if (p->settings.fresh_seeds)
        setup.seed = (setup.seed + g->draws + 1) & INT_MAX;
    if (g->score.points > p->best_score)
        p->best_score = g->score.points;
    p->games++;
    p->base.paused = false;
    archive_restart(&p->archive);
    return match_restart(p->match, &setup);
}

// A density given with the match's options overrules the setting.
static void follow_settings(const play *p, match_options *options) {
    app_adjust_match(p->base.app, options);
    if (p->settings.match.options.particles > 0)
        options->particles = p->settings.match.options.particles;
}

static ergo_code advance(play *p, const input *in) {
    follow_settings(p, &p->match->desc.options);
    if (wants_retry(p, in))
        TRY(retry(p));
    if (p->base.paused)
        return ERGO_OK;
    p->base.ticks++;
    controls chosen = controls_of(p, in);
    TRY(p->settings.bot ? match_tick_bot(p->match, &chosen) : match_tick(p->match, chosen));
    app_sound_game(p->base.app, &p->match->game);
    return archive_tick(&p->archive, chosen);
}

// In a boss rush it is the file, whose name the window's title can show in any alphabet.
static const char *subject(const match *m) {
    const game *g = &m->game;
    const char *file = g->setup.foreign_count > 0 && g->boss.active ? match_phase_name(m) : "";
    return file[0] ? file : g->plan->name;
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    play *p = (play *)s;
    const game *g = &p->match->game;
    if (g->outcome == OUTCOME_PLAYING)
        screen_follow_pause(s, in);
    else
        s->finished |= input_pressed(in, ACTION_QUIT);
    TRY(from_world(s->world, advance(p, in), error));
    app_play_music(s->app, g);
    const char *ending = g->outcome == OUTCOME_WON ? "victory" : "game over";
    screen_set_title(s, play_is_over(s) ? ending : subject(p->match));
    return ERGO_OK;
}

static ergo_code draw_all(const play *p, const ergo_view *view) {
    hud_extras extras = {.best_score = p->best_score, .paused = p->base.paused};
    TRY(hud_draw(p->match, view, &extras));
    const backlog *saves = p->settings.archive.backlog;
    TRY(notices_draw(&p->base, view, NULL, saves ? &saves->record_fault : NULL));
    return match_draw(p->match, *view);
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    play *p = (play *)s;
    p->view = view;
    return from_world(s->world, draw_all(p, &view), error);
}

void play_report_match(match *m, cJSON *json) {
    static const char *const outcomes[] = {"playing", "lost", "won"};
    const game *g = &m->game;
    uint64_t hash = 0;
    if (match_hash(m, &hash) == ERGO_OK)
        json_set_hash(json, "state_hash", hash);
    json_add_text(json, "mode", g->plan->name); // as 0.1.0 called it
    json_add_text(json, "game", g->plan->name);
    json_add_text(json, "game_mode", g->plan->modes[g->setup.mode].name);
    json_add_text(json, "ship_name", g->plan->ships[g->setup.ship].name);
    json_add_text(json, "difficulty", g->plan->difficulties[g->setup.difficulty]);
    json_add_text(json, "outcome", outcomes[g->outcome]);
    json_add_text(json, "place", g->place);
    json_add_text(json, "phase", g->boss.active ? match_phase_name(m) : "");
    const struct {
        const char *name;
        double value;
    } numbers[] = {
        {"seed", g->setup.seed},
        {"score", g->score.points},
        {"multiplier", g->score.multiplier},
        {"kills", g->score.kills},
        {"lives", g->player.lives},
        {"deaths", g->player.deaths},
        {"bombs", g->player.bombs},
        {"bombs_used", g->player.bombs_used},
        {"grazes", g->player.grazes},
        {"enemies", g->enemy_count},
        {"holes", g->hole_count},
        {"aim_turns", (double)g->player.aim_turns},
        {"commands_dropped", g->out.commands_dropped},
    };
    for (int i = 0; i < LENGTH_OF(numbers); i++)
        cJSON_AddNumberToObject(json, numbers[i].name, numbers[i].value);
    cJSON_AddItemToObject(json, "ship", json_point(g->player.position));
}

static void report(screen *s, cJSON *json) {
    play_report_match(play_match(s), json);
    cJSON_AddNumberToObject(json, "retries", ((const play *)s)->games);
}

static void destroy(screen *s) {
    archive_close(&((play *)s)->archive);
    match_destroy(((play *)s)->match);
    free(s);
}

screen *play_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    play *p = allocate(sizeof *p, error);
    if (!p)
        return NULL;
    p->settings = *(const play_settings *)desc;
    p->base = (screen){.kind = &kind, .app = shared};
    match_desc wanted = p->settings.match;
    wanted.gl_loader = shared->gl_loader;
    wanted.shader_cache = shared->shader_cache;
    follow_settings(p, &wanted.options);
    if (p->settings.fresh_seeds)
        wanted.setup.seed = (uint32_t)(uint64_t)(os_seconds() * 1e6) & INT_MAX;
    p->match = match_create(&wanted, error);
    if (!p->match || archive_open(&p->archive, &p->settings.archive, p->match, p->settings.bot,
                                  error) != ERGO_OK) {
        destroy(&p->base);
        return NULL;
    }
    p->best_score = archive_best_score(&p->archive);
    p->base.world = p->match->world;
    return &p->base;
}

match *play_match(screen *s) {
    return ((play *)s)->match;
}

bool play_by_bot(const screen *s) {
    return ((const play *)s)->settings.bot;
}

bool play_is_over(const screen *s) {
    return ((const play *)s)->match->game.ended_ticks >= ENDING_TICKS;
}

archive *play_archive(screen *s) {
    return &((play *)s)->archive;
}
