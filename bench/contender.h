// Something to time: the engine on a scene, or a baseline that does the same job.
#pragma once

#include "catalogue.h"

#include "context/surface.h"
#include "world/bench_door.h"

// Dispatches and draws. A tick's gameplay comes before its fence, and its decoration after.
typedef struct {
    int gameplay, decoration, frame;
} pass_counts;

// After the latest sample. Those that do not apply stay 0.
typedef struct {
    int bullets, particles, scripts;
    int hits;
    ergo_frame_stats drawn;
    size_t cpu_bytes;
    pass_counts most_passes; // of a game, in any one tick or frame so far
} headcount;

typedef struct contender contender;

struct contender {
    gpu *gpu;         // NULL if it uses none
    int round_ticks;  // samples between rewinds
    bool cyclic;      // its work varies within a round, so none may be cut short
    int fixed_rounds; // if not 0, it gets exactly this many, however long they take

    // Untimed, before each round. May be NULL.
    ergo_code (*rewind)(contender *c, ergo_error *error);
    // One tick or frame. The caller then waits for the GPU.
    ergo_code (*sample)(contender *c, ergo_error *error);
    double waited_seconds; // for fences within the sample; the caller resets it
    void (*count)(contender *c, headcount *counts);
    void (*destroy)(contender *c);
};

// What a trial's contenders share.
typedef struct {
    const trial *trial;
    surface *surface; // NULL when nothing is drawn
    scene *scene;     // the engine's, which the baselines copy
} arena;

// Each returns NULL on failure. The first sets the arena's scene, and a baseline's first frame
// shows that scene as it is when the baseline is made.
contender *ours_create(arena *a, ergo_error *error);
contender *replayed_create(arena *a, ergo_error *error);
contender *played_create(arena *a, ergo_error *error);
contender *ruled_create(arena *a, ergo_error *error);
contender *reference_create(arena *a, ergo_error *error);
contender *plain_gpu_create(arena *a, ergo_error *error);
contender *cpu_batch_create(arena *a, ergo_error *error);
contender *libbulletml_create(arena *a, ergo_error *error);
contender *floor_create(arena *a, ergo_error *error);

void count_world(ergo_world *world, bool draws, headcount *counts);

static inline ergo_view arena_view(const arena *a) {
    return (ergo_view){.framebuffer = surface_framebuffer(a->surface),
                       .width = a->trial->size.width,
                       .height = a->trial->size.height};
}

// Returns `c`, unless `code` says that setting it up failed: then destroys it and returns NULL.
static inline contender *contender_or_failure(contender *c, ergo_code code) {
    if (code == ERGO_OK)
        return c;
    c->destroy(c);
    return NULL;
}
