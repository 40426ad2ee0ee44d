// The game as a contender: frames of the bot's play, or the rules alone with a crowd of enemies.
#include "contender.h"

#include "context/headless.h"
#include "errors/passing.h"
#include "folders/catalogue.h"
#include "match/match.h"
#include "rules/arena/arena.h"

enum {
    OPENING_TICKS = 900,   // played before the first frame
    PARTICLE_TICKS = 200,  // the last of those, which make the particles that it shows
    GATHERING_TICKS = 400, // for the crowd to close on the ship
    LAP_TICKS = 300,
    GPU_GRID_POINTS = 65000, // the default of ergo_world_desc
};

typedef struct {
    contender base;
    game_folder *folder;
    match *match;
    ergo_view view;
    pass_counts most;
} played;

static void keep_most(int *most, uint64_t from, uint64_t to) {
    if (to > from + (uint64_t)*most)
        *most = (int)(to - from);
}

static ergo_code play_tick(played *p, ergo_error *error) {
    uint64_t start = gpu_get_traffic(p->base.gpu).passes;
    TRY(from_world(p->match->world, match_tick_bot(p->match, NULL), error));
    gpu_traffic end = gpu_get_traffic(p->base.gpu);
    if (p->match->stepped) {
        keep_most(&p->most.gameplay, start, end.fenced_passes);
        keep_most(&p->most.decoration, end.fenced_passes, end.passes);
    }
    return ERGO_OK;
}

static ergo_code play_frame(contender *c, ergo_error *error) {
    played *p = (played *)c;
    match *m = p->match;
    m->game.player.lives = m->game.player_rules.lives;
    TRY(play_tick(p, error));
    uint64_t start = gpu_get_traffic(c->gpu).passes;
    TRY(from_world(m->world, match_draw(m, p->view), error));
    keep_most(&p->most.frame, start, gpu_get_traffic(c->gpu).passes);
    return ERGO_OK;
}

static void count_played(contender *c, headcount *counts) {
    count_world(((played *)c)->match->world, true, counts);
    counts->most_passes = ((played *)c)->most;
}

static void destroy_played(contender *c) {
    match_destroy(((played *)c)->match);
    folder_close(((played *)c)->folder);
    free(c);
}

static ergo_code open_match(played *p, const trial *t, ergo_error *error) {
    p->folder = catalogue_open_game(NULL, t->entry->recipe, error);
    if (!p->folder)
        return error->code;
    match_desc desc = {headless_gl_loader, p->folder, .setup = {.seed = 1, .difficulty = 1},
                       .shader_cache = t->shader_cache};
    if (t->entry->as_on_a_gpu)
        desc.options = (match_options){.particles = 1, .grid_points = GPU_GRID_POINTS};
    match *m = p->match = match_create(&desc, error);
    if (!m)
        return error->code;
    p->base.gpu = door_gpu(m->world);
    for (int tick = 0; tick < OPENING_TICKS; tick++) {
        m->desc.options.no_effects = tick < OPENING_TICKS - PARTICLE_TICKS;
        TRY(play_tick(p, error));
    }
    return ERGO_OK;
}

contender *played_create(arena *a, ergo_error *error) {
    played *p = allocate(sizeof *p, error);
    if (!p)
        return NULL;
    p->base = (contender){.round_ticks = a->trial->entry->round_ticks,
                          .cyclic = true,
                          .sample = play_frame,
                          .count = count_played,
                          .destroy = destroy_played};
    p->view = arena_view(a);
    return contender_or_failure(&p->base, open_match(p, a->trial, error));
}

typedef struct {
    contender base;
    game_folder *folder;
    game game, start;
    ergo_totals unhurt[MAX_ENEMIES + MAX_HOLES];
} ruled;

// The ship flies in circles, firing, and nothing hits anything.
static ergo_code run_rules(contender *c, ergo_error *error) {
    (void)error;
    ruled *r = (ruled *)c;
    game *g = &r->game;
    float turns = (float)g->tick / LAP_TICKS;
    g->out.command_count = g->out.effect_count = 0;
    if (game_begin_tick(g, controls_from(vec_polar(turns, 1), turns, BUTTON_FIRE)))
        game_end_tick(g, &(ergo_events){.enemies = r->unhurt});
    return ERGO_OK;
}

static ergo_code rewind_rules(contender *c, ergo_error *error) {
    (void)error;
    ((ruled *)c)->game = ((ruled *)c)->start;
    return ERGO_OK;
}

static void count_nothing(contender *c, headcount *counts) {
    (void)c;
    counts->cpu_bytes = sizeof(game);
}

static void destroy_ruled(contender *c) {
    folder_close(((ruled *)c)->folder);
    free(c);
}

// Most of the crowd chases the ship, so it packs tightly, which is the worst case for pushing
// apart.
contender *ruled_create(arena *a, ergo_error *error) {
    static const arena_kind mix[] = {ARENA_SEEKER,   ARENA_WANDERER, ARENA_SEEKER, ARENA_DODGER,
                                     ARENA_WANDERER, ARENA_SPLITTER, ARENA_SEEKER, ARENA_DART};
    ruled *r = allocate(sizeof *r, error);
    if (!r)
        return NULL;
    r->base = (contender){.round_ticks = a->trial->entry->round_ticks,
                          .cyclic = true,
                          .rewind = rewind_rules,
                          .sample = run_rules,
                          .count = count_nothing,
                          .destroy = destroy_ruled};
    r->folder = catalogue_open_game(NULL, "classic-arena", error);
    if (!r->folder)
        return contender_or_failure(&r->base, error->code);
    game *g = &r->game;
    game_start(g, r->folder->plan, &(game_setup){.seed = 1});
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    for (int tick = 0; tick < GATHERING_TICKS; tick++) {
        while (g->enemy_count + g->joining_count < *(const int *)a->trial->entry->recipe)
            arena_spawn(g, mix[g->last_id % LENGTH_OF(mix)], arena_safe_point(g, 0));
        run_rules(&r->base, error);
    }
    r->start = *g;
    return &r->base;
}
