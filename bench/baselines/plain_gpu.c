// plain-gpu: one compute pass moves the bullets and one the particles, in place, in floats.
#include "baselines/files.h"
#include "baselines/painter.h"

#include "errors/passing.h"

typedef struct {
    painter painter;
    gpu_pass *moves[POPULATIONS];
    gpu_resource *hits;
} plain_gpu;

static const struct {
    const char *name, *file, *seeds;
} updates[POPULATIONS] = {
    [BULLETS] = {"tick/bullets", "baseline/move_bullets.comp", "bullet seeds"},
    [PARTICLES] = {"tick/particles", "baseline/move_particles.comp", "particle seeds"},
};

// Nothing waits for the hits: a host would read them a frame late.
static ergo_code sample(contender *c, ergo_error *error) {
    (void)error;
    plain_gpu *b = (plain_gpu *)c;
    painter *p = &b->painter;
    painter_draw(p);
    gpu_clear(b->hits, 0, b->hits->bytes);
    for (int kind = 0; kind < POPULATIONS; kind++) {
        const population *moving = &p->seed.populations[kind];
        uvec2 replaced = seed_replaced(moving, p->ticks);
        GPU_GIVE(b->moves[kind], uvec4, moving->count, replaced.x, replaced.y, 0);
        gpu_dispatch_items(b->moves[kind], moving->count);
    }
    p->ticks++;
    return ERGO_OK;
}

static ergo_code rewind_motions(contender *c, ergo_error *error) {
    (void)error;
    painter_rewind((painter *)c);
    return ERGO_OK;
}

static void count(contender *c, headcount *counts) {
    plain_gpu *b = (plain_gpu *)c;
    painter_count(&b->painter, counts);
    gpu_download(b->hits, 0, sizeof counts->hits, &counts->hits);
}

static void destroy(contender *c) {
    painter_release((painter *)c);
    free(c);
}

static ergo_code set_up(plain_gpu *b, const arena *a, ergo_error *error) {
    painter *p = &b->painter;
    TRY(painter_set_up(p, a, error));
    gpu *g = p->base.gpu;
    gpu_resource *seeds[POPULATIONS];
    for (population_kind kind = 0; kind < POPULATIONS; kind++) {
        seeds[kind] = painter_motions(p, updates[kind].seeds, kind);
        b->moves[kind] = baseline_compute(g, updates[kind].name, updates[kind].file);
    }
    b->hits = gpu_words(g, "hits", 1);
    gpu_resource *flight = gpu_buffer(g, "flight", 2 * sizeof(uvec4), 0);
    gpu_resource *holes = gpu_rows(g, "holes", ERGO_MAX_HOLES);
    TRY(gpu_check(g, error));

    gpu_upload(flight, 0, sizeof p->seed.flight, &p->seed.flight);
    for (size_t i = 0; i < p->seed.flight.hole_count; i++)
        gpu_upload(holes, i * sizeof(uvec4), sizeof(ergo_vec2), &p->seed.holes[i].position);
    for (int kind = 0; kind < POPULATIONS; kind++) {
        gpu_upload(seeds[kind], 0, seeds[kind]->bytes, p->seed.populations[kind].motions);
        gpu_assign(b->moves[kind], "seeds", seeds[kind]);
        gpu_assign(b->moves[kind], "motions", p->motions[kind]);
    }
    return ERGO_OK;
}

contender *plain_gpu_create(arena *a, ergo_error *error) {
    contender *c = allocate(sizeof(plain_gpu), error);
    if (!c)
        return NULL;
    *c =
        (contender){.rewind = rewind_motions, .sample = sample, .count = count, .destroy = destroy};
    return contender_or_failure(c, set_up((plain_gpu *)c, a, error));
}
