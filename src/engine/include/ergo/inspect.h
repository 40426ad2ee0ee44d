// Looking inside a world. The calls marked "waits" stall until the GPU is idle: they are for
// tools and tests, not for every tick of a game.
#pragma once

#include "bullets.h"

ERGO_BEGIN

typedef struct {
    const char *renderer; // GL_RENDERER
    const char *driver;   // GL_VERSION
    bool software;        // the renderer runs on the CPU
    ergo_world_desc desc; // with the defaults filled in
    size_t gpu_bytes;     // in all buffers and textures
} ergo_info;

ergo_info ergo_world_info(const ergo_world *world);

// As of the last step. The 64-bit counts are totals since the world was created or reset.
typedef struct {
    uint32_t tick;
    int bullets, scripts, lasers, emitters;
    uint64_t fired;
    uint64_t dropped;           // bullets that found no room in a pool
    uint64_t hits_dropped;      // left out of the list of hits
    uint64_t script_overruns;   // times that a script used up its steps and went on a tick later
    uint64_t divisions_by_zero; // in scripts; each gave 0
    uint64_t loops;             // times that a looping emitter was set to start again
} ergo_stats;

ergo_stats ergo_world_stats(const ergo_world *world);

// Waits. A digest of the gameplay state after the last step, the same on every driver.
// docs/library.md defines it.
ergo_code ergo_world_hash(ergo_world *world, uint64_t *hash);

typedef struct {
    uint64_t id;
    double x, y;
    ergo_vec2 velocity; // its latest move, or its first if it has not moved yet
    float angle_turns, speed;
    ergo_style style;
    ergo_colour colour;
    ergo_side side;
    int tag;
    bool delayed, scripted, laser;
    float scale, opacity;
} ergo_bullet_state;

// Waits. Copies up to `capacity` of the bullets alive after the last step, oldest first.
ergo_code ergo_world_read_bullets(ergo_world *world, ergo_bullet_state *bullets, int capacity,
                                  int *count);

enum {
    ERGO_MAX_PASSES = 128
};

typedef struct {
    const char *name; // such as "tick/move" or "draw/bloom down"
    double milliseconds;
    int runs;
} ergo_pass_time;

// Switches the timers, which start as `time_passes` says and cost nothing while they are off.
void ergo_world_time_passes(ergo_world *world, bool enabled);

// Waits. The GPU time of each pass that ran since the last call, while the timers were on.
// Returns how many it wrote.
int ergo_world_pass_times(ergo_world *world, ergo_pass_time times[ERGO_MAX_PASSES]);

typedef struct {
    // It must make no call on the world. `digest` covers all that the pass changed. It is the same
    // on every driver, but not in another version of the library.
    void (*see)(void *context, const char *pass, uint32_t digest);
    void *context;
} ergo_pass_watcher;

// For finding the pass in which two drivers part. It waits round every pass, so it is very slow.
// The world must have `no_drawing`, and be watched from its creation. NULL stops it.
ergo_code ergo_world_watch_passes(ergo_world *world, const ergo_pass_watcher *watcher);

ERGO_END
