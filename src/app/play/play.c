#include "play/play.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/notices.h"
#include "play/hud.h"
#include "play/pilot.h"
#include "reports/json.h"
#include "system/os.h"

#include <limits.h>
#include <time.h>

typedef struct {
    screen base;
    play_settings settings;
    match *match;
    archive archive;
    ergo_view view; // of the last frame, unshaken, for placing the pointer in the field
    pilot pilot;
    lesson lesson;
    journal journal;
    int games, best_score;
} play;

static bool option(const play *p, setting_id id) {
    return settings_number(&p->base.app->settings, id);
}

static controls controls_of(play *p, const input *in) {
    return pilot_fly(&p->pilot, in, &p->match->game.player, p->base.world, &p->view,
                     option(p, SETTING_AUTOFIRE));
}

// Everyone has the same on a day, wherever they are.
static uint32_t daily_seed(void) {
    time_t now = time(NULL);
    const struct tm *day = gmtime(&now);
    return day ? (uint32_t)((day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday)
               : 1;
}

static void freshen_seed(match_desc *desc, uint32_t any) {
    bool daily = desc->folder->plan->modes[desc->setup.mode].daily;
    desc->setup.seed = daily ? daily_seed() : any & INT_MAX;
}

static void keep_captures(play *p) {
    const store *files = p->base.app->store;
    if (p->match && p->journal.unsaved && files && !p->settings.bot)
        progress_add_captures(files, p->match->desc.folder, p->match->game.setup.difficulty,
                              &p->journal.record);
    p->journal.unsaved = false;
}

// R lies next to the keys that fly, so it works only when it cannot spoil a game.
static bool wants_retry(const play *p, const input *in) {
    return input_pressed(in, ACTION_RESTART) &&
           (p->base.paused || p->match->game.outcome != OUTCOME_PLAYING);
}

static ergo_code retry(play *p) {
    const game *g = &p->match->game;
    match_desc again = p->match->desc;
    if (p->settings.fresh_seeds)
        freshen_seed(&again, g->setup.seed + g->draws + 1);
    if (g->score.points > p->best_score)
        p->best_score = g->score.points;
    p->games++;
    p->base.paused = false;
    archive_restart(&p->archive);
    keep_captures(p);
    p->journal = (journal){0};
    p->lesson = (lesson){0};
    return match_restart(p->match, &again.setup);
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
    const game *g = &p->match->game;
    app_sound_game(p->base.app, g);
    journal_note(&p->journal, g);
    if (g->ended_ticks == ENDING_TICKS)
        keep_captures(p);
    if (p->settings.teaches)
        lesson_follow(&p->lesson, p->base.app, g, chosen, p->pilot.aimed);
    return archive_tick(&p->archive, chosen);
}

// In a boss rush it is the file, whose name the window's title can show in any alphabet.
static const char *subject(const match *m) {
    const game *g = &m->game;
    const char *file = g->setup.foreign_count > 0 && g->boss.active ? match_phase_name(m) : "";
    return file[0] ? file : g->plan->name;
}

static bool is_flown(const play *p) {
    return !p->settings.bot && !p->base.paused && p->match->game.outcome == OUTCOME_PLAYING;
}

static crosshair_place crosshair_of(const play *p) {
    if (!is_flown(p) || !p->match->game.player_rules.aims || !option(p, SETTING_CROSSHAIR))
        return CROSSHAIR_NONE;
    bool by_pointer = !p->pilot.pointer_rests && !p->base.app->pad_in_use;
    return by_pointer ? CROSSHAIR_AT_POINTER : CROSSHAIR_AHEAD;
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    play *p = (play *)s;
    const game *g = &p->match->game;
    if (g->outcome == OUTCOME_PLAYING)
        screen_follow_pause(s, in);
    else
        s->finished |= input_pressed(in, ACTION_QUIT);
    TRY(from_world(s->world, advance(p, in), error));
    if (g->fault.code != ERGO_OK) {
        *error = g->fault;
        return error->code;
    }
    app_play_music(s->app, g);
    s->hides_pointer = crosshair_of(p) != CROSSHAIR_NONE;
    const char *ending = g->outcome == OUTCOME_WON ? "victory" : "game over";
    screen_set_title(s, play_is_over(s) ? ending : subject(p->match));
    return ERGO_OK;
}

static ergo_code draw_all(const play *p, const ergo_view *view) {
    hud_extras extras = {.best_score = p->best_score,
                         .paused = p->base.paused,
                         .crosshair = crosshair_of(p),
                         .pointer = p->pilot.pointer};
    if (is_flown(p))
        extras.lesson = lesson_now(&p->lesson, p->base.app, &p->match->game);
    if (!play_is_over(&p->base)) // the results say it all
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
    keep_captures((play *)s);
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
        freshen_seed(&wanted, (uint32_t)(uint64_t)(os_seconds() * 1e6));
    p->match = match_create(&wanted, error);
    if (!p->match || archive_open(&p->archive, &p->settings.archive, p->match, p->settings.bot,
                                  error) != ERGO_OK) {
        destroy(&p->base);
        return NULL;
    }
    app_load_sounds(shared, wanted.folder);
    p->best_score = archive_best_score(&p->archive);
    p->base.world = p->match->world;
    return &p->base;
}

match *play_match(screen *s) {
    return ((play *)s)->match;
}

const journal *play_journal(const screen *s) {
    return &((const play *)s)->journal;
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
