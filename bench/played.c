// The game as a contender: frames of the bot's play.
#include "contender.h"
#include "games.h"

#include "context/headless.h"
#include "errors/passing.h"
#include "match/match.h"
#include "rules/parts/parts.h"

enum {
    OPENING_TICKS = 900,     // played before the first frame
    PARTICLE_TICKS = 200,    // the last of those, which make the particles that it shows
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

// A phase must last as long as it is timed.
static void prolong(game *g) {
    enemy *body = enemy_find(g, g->boss.enemy_id);
    player_protect(g, ERGO_TICKS_PER_SECOND);
    if (body && g->campaign.scene == SCENE_FIGHT) {
        body->health = g->boss.max_health;
        g->boss.ticks_left += g->boss.ticks_left > 0;
    }
}

static ergo_code play_tick(played *p, ergo_error *error) {
    game *g = &p->match->game;
    if (g->setup.practice_stage)
        prolong(g);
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
    p->folder = games_open(t->game ? t->game : t->entry->recipe, error);
    if (!p->folder)
        return error->code;
    match_desc desc = {headless_gl_loader, p->folder,
                       .setup = {.seed = 1,
                                 .difficulty = p->folder->plan->difficulty_count > 1,
                                 .practice_stage = t->stage,
                                 .practice_phase = t->phase},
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
    // A world's first frame also readies the driver, which one so far into a game does not.
    return from_world(m->world, match_draw(m, p->view), error);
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
