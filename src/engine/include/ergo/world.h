// Creating a world, and saving and restoring its gameplay state.
//
// Every call on a world needs the GL context that it was created in to be current. Calls leave its
// state as they found it; see docs/embedding.md.
#pragma once

#include "error.h"
#include "shaders.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

ERGO_BEGIN

// Such as "0.1.0".
const char *ergo_version(void);

enum {
    ERGO_TICKS_PER_SECOND = 60,
    ERGO_MAX_BULLETS = 15000000,
    ERGO_MAX_PARTICLES = 16000000,
    ERGO_MAX_EMITTERS = 4096,
    ERGO_MAX_LASERS = 65535,
    ERGO_MAX_EVENTS = 1 << 20,
    ERGO_MAX_GRID_POINTS = 1 << 20,
    ERGO_MAX_FIELD = 8192,       // width or height, with one margin
    ERGO_MAX_COORDINATE = 16000, // either sign
    ERGO_MAX_SIZE = 4096,        // a radius, a half size or a length
    ERGO_MAX_SPEED = 1000,       // pixels a tick
    ERGO_MAX_TICKS = 1 << 30,    // a delay, a lifetime or a duration
    ERGO_LAST_TICK = 2000000000, // after 385 days; a further step fails until the world is reset
};

typedef struct {
    float x, y;
} ergo_vec2;

// Linear light. Values above 1 glow.
typedef struct {
    float r, g, b, a;
} ergo_rgba;

typedef void (*ergo_gl_function)(void);
typedef ergo_gl_function (*ergo_gl_loader)(const char *name);

typedef struct {
    ergo_gl_loader gl_loader; // required: glfwGetProcAddress, eglGetProcAddress or the like
    ergo_vec2 field_size;     // default 1920 x 1080
    float margin;             // bullets that leave by this much are removed; default 64
    int bullet_capacity;      // default 100,000
    int script_capacity;      // running scripts; default: one for each bullet, as far as they fit
    int particle_capacity;    // default 200,000
    int emitter_capacity;     // default 256
    int laser_capacity;       // default 1,024
    int event_capacity;       // of each list of one tick; default 4,096
    int grid_points;          // default 65,000, or 2,400 on a software renderer
    uint64_t seed;            // of $rand and of scattered volleys
    bool fix_rand;            // every $rand gives `rand`
    double rand;
    bool no_grid;
    bool no_drawing;  // simulate bullets only: quick to create, cannot draw
    bool time_passes; // for ergo_world_pass_times

    bool strict_margin; // also removes what is beyond it but heading in, or reaches into the field
    ergo_shader_cache *shader_cache; // default: the world compiles shaders for itself alone
} ergo_world_desc;

typedef struct ergo_world ergo_world;

// Compiles every shader and allocates what every world needs. Returns NULL on failure. `error` may
// be NULL.
ergo_world *ergo_world_create(const ergo_world_desc *desc, ergo_error *error);
void ergo_world_destroy(ergo_world *world);

// Why the latest failed call on this world failed.
const ergo_error *ergo_world_error(const ergo_world *world);

// Starts again from tick 0 with no bullets, emitters, regions or walls, exactly as a new world with
// this seed would. Patterns, styles and sheets stay loaded, and particles fade as usual.
ergo_code ergo_world_reset(ergo_world *world, uint64_t seed);

// A snapshot holds bullets, scripts, emitters, regions, lasers, walls, queued commands and the
// tick. It stays on the GPU and belongs to its world. Patterns, styles, particles and the grid are
// not in it. See docs/snapshots.md.
typedef struct ergo_snapshot ergo_snapshot;

// Returns NULL on failure. Destroy snapshots before their world.
ergo_snapshot *ergo_snapshot_create(ergo_world *world);
void ergo_snapshot_destroy(ergo_snapshot *snapshot);

// Fails unless the patterns that its emitters and scripts run are loaded.
ergo_code ergo_snapshot_restore(ergo_world *world, const ergo_snapshot *snapshot);

// Waits for the GPU. The bytes last as long as the snapshot. Returns NULL on failure.
const void *ergo_snapshot_to_bytes(ergo_world *world, ergo_snapshot *snapshot, size_t *size);

// Makes a snapshot to restore, from the bytes of any world with the same field and emitter
// capacity, in any process and on any driver. Its patterns and styles must be loaded. Returns NULL
// on failure.
ergo_snapshot *ergo_snapshot_from_bytes(ergo_world *world, const void *bytes, size_t size);

ERGO_END
