// floor: a compute pass that copies 32 bytes a bullet, and does nothing else.
#include "baselines/files.h"
#include "contender.h"

#include "basics/count.h"
#include "context/headless.h"
#include "errors/passing.h"

enum {
    FLOOR_ROUND_TICKS = 10
};

typedef struct {
    contender base;
    gpu_pass *copy;
    int bullets;
} copier;

static const char *const buffers[] = {"first_source", "second_source", "first_target",
                                      "second_target"};

static ergo_code sample(contender *c, ergo_error *error) {
    (void)error;
    gpu_dispatch_items(((copier *)c)->copy, (uint)((copier *)c)->bullets);
    return ERGO_OK;
}

static void count(contender *c, headcount *counts) {
    counts->bullets = ((copier *)c)->bullets;
}

static void destroy(contender *c) {
    gpu_destroy(c->gpu);
    free(c);
}

static ergo_code set_up(copier *f, ergo_error *error) {
    gpu *g = f->base.gpu = gpu_create(headless_gl_loader, false, error);
    if (!g)
        return error->code;
    for (int i = 0; i < COUNT_OF(buffers); i++)
        gpu_rows(g, buffers[i], (size_t)groups_for((uint)f->bullets) * GROUP_SIZE);
    f->copy = baseline_compute(g, "copy", "baseline/copy.comp");
    return gpu_check(g, error);
}

contender *floor_create(arena *a, ergo_error *error) {
    copier *f = allocate(sizeof *f, error);
    if (!f)
        return NULL;
    f->base = (contender){
        .round_ticks = FLOOR_ROUND_TICKS, .sample = sample, .count = count, .destroy = destroy};
    f->bullets = a->trial->bullets;
    return contender_or_failure(&f->base, set_up(f, error));
}
