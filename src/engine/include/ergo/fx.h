// Particle effects that are written in .spell files. See docs/effects.md. Like all particles they
// never affect play, and a world with `no_drawing` checks and times them but shows nothing.
#pragma once

#include "patterns.h"

ERGO_BEGIN

enum {
    ERGO_MAX_FX_FILES = 1024,
    ERGO_MAX_FX_INSTANCES = 16384,
    ERGO_MAX_FX_PREWARM = 3600, // ticks
    ERGO_MAX_FX_SCALE = 32,     // and down to one over that
};

// One effect of a loaded file. A handle of zero names nothing.
typedef struct {
    uint64_t id;
} ergo_fx;

// An effect that has been started.
typedef struct {
    uint64_t id;
} ergo_fx_instance;

// These need no world and no GL. The first says whether a file declares an effect, and no pattern
// to run. The second lists up to `capacity` errors, by line, and returns how many.
bool ergo_fx_is_file(const char *path);
int ergo_fx_list_errors(const char *path, ergo_error *errors, int capacity);

// Loads all the effects of a file. The handle is that of `effect main`, or else of the first.
ergo_code ergo_fx_load(ergo_world *world, const char *path, ergo_fx *fx);
ergo_code ergo_fx_load_memory(ergo_world *world, const char *name, const void *bytes, size_t size,
                              ergo_fx *fx);

// Another effect of the same file.
ergo_code ergo_fx_find(ergo_world *world, ergo_fx in_file, const char *name, ergo_fx *found);

// Unloads its whole file. Its instances and its particles end, and styles lose its effects.
ergo_code ergo_fx_unload(ergo_world *world, ergo_fx fx);

// The `param`s of its file. Setting one compiles the file again, and changes the live particles
// too. A value that makes the file faulty is refused.
ergo_code ergo_fx_parameters(ergo_world *world, ergo_fx fx,
                             ergo_parameter parameters[ERGO_MAX_NAMED_PARAMETERS], int *count);
ergo_code ergo_fx_set(ergo_world *world, ergo_fx fx, const char *name, double value);

// In ticks, and infinite for one that goes on until it is stopped.
typedef struct {
    double emitting_ticks;
    double showing_ticks; // until all that it has started has died
    bool needs_motion;    // it emits for each pixel travelled
} ergo_fx_info;

ergo_code ergo_fx_get_info(ergo_world *world, ergo_fx fx, ergo_fx_info *info);

typedef struct {
    ergo_fx fx;
    ergo_vec2 position;
    ergo_vec2 velocity; // it moves on by this each tick, until ergo_fx_move
    float angle_turns;
    float scale;       // of lengths, speeds and forces; default 1
    ergo_rgba tint;    // default: the effect's own colours
    float density;     // multiplies its counts and rates; default 1
    int prewarm_ticks; // it starts as if it had already run so long
    uint32_t seed;     // default: another each time
} ergo_fx_desc;

// It first emits in the next step. Give NULL for `instance` to fire and forget it.
ergo_code ergo_fx_start(ergo_world *world, const ergo_fx_desc *desc, ergo_fx_instance *instance);

// It travels there evenly during the next step, and emits along the way. After a jump it is simply
// there, with the particles that it carries.
ergo_code ergo_fx_move(ergo_world *world, ergo_fx_instance instance, ergo_vec2 position);
ergo_code ergo_fx_jump(ergo_world *world, ergo_fx_instance instance, ergo_vec2 position);
ergo_code ergo_fx_turn(ergo_world *world, ergo_fx_instance instance, float angle_turns);
ergo_code ergo_fx_scale(ergo_world *world, ergo_fx_instance instance, float scale);
ergo_code ergo_fx_tint(ergo_world *world, ergo_fx_instance instance, ergo_rgba tint);

// It emits no more, and its particles live out their lives.
ergo_code ergo_fx_stop(ergo_world *world, ergo_fx_instance instance);

// A handle lasts until the last particle that its effect emitted has died.
bool ergo_fx_running(const ergo_world *world, ergo_fx_instance instance);

// What the GPU starts for each bullet of a style, turned along the bullet's travel and with its
// colour as the tint. Zero means nothing for the first two, and the usual sparks for the others.
typedef struct {
    ergo_fx birth, trail;
    ergo_fx graze, hit, cancel;
} ergo_bullet_fx;

ergo_code ergo_style_set_fx(ergo_world *world, ergo_style style, const ergo_bullet_fx *fx);

ERGO_END
