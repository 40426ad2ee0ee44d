// A replay as the engine's contender. All of it is played, and frames spread evenly over it are
// drawn and timed, each with its tick.
#include "contender.h"

#include "context/headless.h"
#include "errors/passing.h"
#include "replays/playback.h"

typedef struct {
    contender base;
    replay replay;
    playback *playback;
    ergo_view view;
    int rounds;
} replayed;

static ergo_code step(playback *p, ergo_error *error) {
    TRY(playback_step(p, error));
    if (p->fault.code != ERGO_OK)
        *error = p->fault;
    return p->fault.code;
}

static ergo_code go_to_next_frame(contender *c, ergo_error *error) {
    replayed *r = (replayed *)c;
    playback *p = r->playback;
    int64_t round = r->rounds++ % c->fixed_rounds;
    int before = (int)((round + 1) * p->length / c->fixed_rounds) - 1;
    if (before < p->tick) {
        playback_seek(p, 0);
        TRY(playback_advance(p, error));
    }
    while (p->tick < before)
        TRY(step(p, error));
    return ERGO_OK;
}

static ergo_code sample(contender *c, ergo_error *error) {
    replayed *r = (replayed *)c;
    match *m = r->playback->match;
    TRY(step(r->playback, error));
    return from_world(m->world, match_draw(m, r->view), error);
}

static void count(contender *c, headcount *counts) {
    count_world(((replayed *)c)->playback->match->world, true, counts);
}

static void destroy(contender *c) {
    replayed *r = (replayed *)c;
    playback_destroy(r->playback);
    replay_free(&r->replay);
    free(r);
}

static ergo_code set_up(replayed *r, const trial *t, ergo_error *error) {
    TRY(replay_load(&r->replay, t->replay, error));
    int length = replay_length(&r->replay);
    if (length == 0)
        return fail_in_file(error, ERGO_FILE, t->replay, 0, "the replay has no ticks to time");
    playback_desc desc = {{&r->replay, .name = t->replay},
                          headless_gl_loader,
                          .no_keyframes = true,
                          .shader_cache = t->shader_cache};
    r->playback = playback_create(&desc, error);
    if (!r->playback)
        return error->code;
    r->base.gpu = door_gpu(r->playback->match->world);
    r->base.fixed_rounds = length < t->replay_frames ? length : t->replay_frames;
    return ERGO_OK;
}

contender *replayed_create(arena *a, ergo_error *error) {
    replayed *r = allocate(sizeof *r, error);
    if (!r)
        return NULL;
    r->base = (contender){.round_ticks = 1,
                          .cyclic = true,
                          .rewind = go_to_next_frame,
                          .sample = sample,
                          .count = count,
                          .destroy = destroy};
    r->view = arena_view(a);
    return contender_or_failure(&r->base, set_up(r, a->trial, error));
}
