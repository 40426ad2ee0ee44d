// cpu-batch: one CPU thread moves flat arrays, and uploads 16 bytes an item in each frame. It works
// on the next frame while the GPU draws this one from another buffer.
#include "baselines/painter.h"

#include "errors/passing.h"

enum {
    BLOCK_ITEMS = 1024 // each loop over a block vectorises, and finds it in the cache
};

typedef struct {
    painter painter;
    vec4 *motions[POPULATIONS];
    gpu_resource *spares[POPULATIONS];
    int hits;
} cpu_batch;

static const char *const spare_names[POPULATIONS] = {"spare bullets", "spare particles"};

static int move_bullets(vec4 *motions, const vec4 *seeds, uint count, flight_constants flight) {
    int hits = 0;
    for (uint i = 0; i < count; i++) {
        motions[i] = flown(motions[i], flight.field_size);
        hits += has_hit(motions[i], flight.player, flight.hit_distance);
    }
    for (uint i = 0; hits && i < count; i++)
        if (has_hit(motions[i], flight.player, flight.hit_distance))
            motions[i] = seeds[i];
    return hits;
}

static void move_particles(vec4 *motions, uint count, const seed *s) {
    const flight_constants flight = s->flight;
    for (uint h = 0; h < flight.hole_count; h++) {
        vec2 hole = vec2(s->holes[h].position.x, s->holes[h].position.y);
        for (uint i = 0; i < count; i++)
            motions[i] = pulled(motions[i], hole);
    }
    for (uint i = 0; i < count; i++)
        motions[i] = flown(slowed(motions[i], flight.velocity_kept), flight.field_size);
}

static void move(cpu_batch *b, population_kind kind) {
    const seed *s = &b->painter.seed;
    const population *start = &s->populations[kind];
    vec4 *motions = b->motions[kind];
    for (uint first = 0; first < start->count; first += BLOCK_ITEMS) {
        uint count = start->count - first < BLOCK_ITEMS ? start->count - first : BLOCK_ITEMS;
        if (kind == BULLETS)
            b->hits += move_bullets(motions + first, start->motions + first, count, s->flight);
        else
            move_particles(motions + first, count, s);
    }
    uvec2 replaced = seed_replaced(start, b->painter.ticks);
    memcpy(motions + replaced.x, start->motions + replaced.x, replaced.y * sizeof *motions);
}

static ergo_code sample(contender *c, ergo_error *error) {
    (void)error;
    cpu_batch *b = (cpu_batch *)c;
    painter *p = &b->painter;
    painter_draw(p);
    gpu_gl(c->gpu)->Flush();
    b->hits = 0;
    for (population_kind kind = 0; kind < POPULATIONS; kind++) {
        move(b, kind);
        gpu_upload(b->spares[kind], 0, b->spares[kind]->bytes, b->motions[kind]);
        gpu_swap(b->spares[kind], p->motions[kind]);
    }
    p->ticks++;
    return ERGO_OK;
}

static ergo_code rewind_motions(contender *c, ergo_error *error) {
    (void)error;
    cpu_batch *b = (cpu_batch *)c;
    painter_rewind(&b->painter);
    for (int kind = 0; kind < POPULATIONS; kind++)
        memcpy(b->motions[kind], b->painter.seed.populations[kind].motions, b->spares[kind]->bytes);
    return ERGO_OK;
}

static void count(contender *c, headcount *counts) {
    cpu_batch *b = (cpu_batch *)c;
    painter_count(&b->painter, counts);
    counts->hits = b->hits;
    counts->cpu_bytes = b->spares[BULLETS]->bytes + b->spares[PARTICLES]->bytes;
}

static void destroy(contender *c) {
    cpu_batch *b = (cpu_batch *)c;
    painter_release(&b->painter);
    for (int kind = 0; kind < POPULATIONS; kind++)
        free(b->motions[kind]);
    free(b);
}

static ergo_code set_up(cpu_batch *b, const arena *a, ergo_error *error) {
    painter *p = &b->painter;
    TRY(painter_set_up(p, a, error));
    for (population_kind kind = 0; kind < POPULATIONS; kind++) {
        b->spares[kind] = painter_motions(p, spare_names[kind], kind);
        TRY(gpu_check(p->base.gpu, error));
        b->motions[kind] = allocate(b->spares[kind]->bytes, error);
        if (!b->motions[kind])
            return ERGO_NO_MEMORY;
    }
    return rewind_motions(&p->base, error);
}

contender *cpu_batch_create(arena *a, ergo_error *error) {
    contender *c = allocate(sizeof(cpu_batch), error);
    if (!c)
        return NULL;
    *c =
        (contender){.rewind = rewind_motions, .sample = sample, .count = count, .destroy = destroy};
    return contender_or_failure(c, set_up((cpu_batch *)c, a, error));
}
