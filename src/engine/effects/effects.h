// Effects in time: the files that are loaded, and the instances that are running. Each tick an
// instance looks up which of its emits are due, and turns each into one order for the pool. It
// keeps no state for an emit, since its age and the distance it has gone say how many particles are
// owed.
//
// The engine's own bursts, sparks and streams are effects too, from built_in.spell.
#pragma once

#include "art/sheets.h"
#include "grid/grid.h"
#include "language/outfits.h"
#include "particles/particles.h"

#include <ergo/fx.h>

typedef struct effects effects;

typedef struct {
    gpu *gpu;
    particles *pool;   // NULL in a world that does not draw
    grid *grid;        // or NULL
    sheet_set *sheets; // NULL with `pool`
    uint64_t seed;
} effects_desc;

// A failure is left for gpu_check.
effects *effects_create(const effects_desc *desc);
void effects_destroy(effects *e); // accepts NULL

// Orders this tick's particles, before the pool's step.
void effects_step(effects *e, const ergo_step_desc *step, uint32_t tick);

// Ends the instances that nobody holds a handle to.
void effects_clear(effects *e);

// pictures.c. Reads each PNG that a file names, only to see that it can.
ergo_code effects_check_pictures(const spell_input *input, const effect_file *file,
                                 ergo_error *error);

// The arguments of all that follow have been checked, and their handles found.

// files.c. The first three can leave a failure for gpu_check too.
ergo_code effects_load(effects *e, const spell_input *input, ergo_fx *fx, ergo_error *error);
ergo_code effects_load_compiled(effects *e, const effect_file *model, const char *name, ergo_fx *fx,
                                ergo_error *error);
ergo_code effects_set(effects *e, ergo_fx fx, const char *name, double value, ergo_error *error);
void effects_unload(effects *e, ergo_fx fx);
ergo_fx effects_copy_of(const effects *e, const effect_file *model); // the latest, or zero

// library.c. These give NULL, or a handle of zero, if there is no such thing.
const effect_file *effects_file_of(const effects *e, ergo_fx fx);
const compiled_effect *effects_find(const effects *e, ergo_fx fx);
ergo_fx effects_sibling(const effects *e, ergo_fx fx, const char *name);

// styles.c
void effects_dress(effects *e, ergo_style style, const ergo_bullet_fx *chosen);

// Gives each outfit a row of the table, which it keeps until `file` is unloaded. The search starts
// from `key`, so the rows in a snapshot's bullets seldom depend on what else has been loaded.
ergo_code effects_add_outfits(effects *e, ergo_fx file, const program_outfit *outfits, int count,
                              uint64_t key, uint rows[], ergo_error *error);

// instances.c
typedef struct {
    ergo_vec2 position;
    float turns, scale;
} effect_pose;

// What the host can change.
typedef struct {
    effect_pose pose; // at the end of the next tick
    ergo_vec2 velocity;
    ergo_rgba tint;
    bool jumps, is_stopped;
} effect_controls;

ergo_code effects_start(effects *e, const ergo_fx_desc *desc, ergo_fx_instance *handle,
                        ergo_error *error);
effect_controls *effects_controls(const effects *e, ergo_fx_instance handle); // or NULL

// built_in.c
void effects_burst(effects *e, const ergo_burst_desc *desc);
void effects_exhaust(effects *e, ergo_vec2 position, ergo_vec2 velocity, float density);
void effects_infall(effects *e, const ergo_hole *hole, float count);
