// A world joins the modules. The files in this folder are the public functions: they check their
// arguments and hand them on.
#pragma once

#include "bullets/bullets.h"
#include "descriptors/check.h"
#include "effects/effects.h"
#include "errors/fail.h"
#include "grid/grid.h"
#include "language/styles.h"
#include "particles/particles.h"
#include "render/renderer.h"

#include <ergo/ergo.h>

enum {
    MAX_PIVOT = 16 // in a sprite's sides
};

struct ergo_world {
    ergo_world_desc desc; // with defaults filled in
    ergo_error error;
    bool stepping;
    gpu *gpu;
    ordering order;
    simulation simulation;
    effects *effects;
    particles *particles; // these three are NULL with `no_drawing`
    grid *grid;           // also with `no_grid`
    renderer *renderer;
    style_names style_names;
    struct {
        ergo_font_finder *find;
        void *context;
        uint8_t *heard_of; // a bit for each character; NULL until it hears of one
    } font_finder;
    ergo_pass_watcher watcher;
    uint digest_before; // of the watched pass's buffers
};

// Starts the checks of a call: it has already failed if a step is under way or `desc` is NULL.
checker world_checker(ergo_world *world, const char *subject, const void *desc);

// The same, and it has failed in a world with no_drawing.
checker world_drawing_checker(ergo_world *world, const char *subject, const void *desc);

// Shapes a text, whose font is then known to be loaded, and has its missing characters looked for.
// On success the caller frees `*shaped`, which is NULL if the text is drawn as it stands.
ergo_code world_prepare_text(ergo_world *world, checker *check, const ergo_text *text,
                             char **shaped);

// Where the effects are that a pattern's bullets wear: loaded already, or in these bytes, or else
// in the file of its name.
typedef struct {
    const void *bytes;
    size_t size;
    ergo_fx loaded;
} wardrobe;

// It frees the program.
ergo_code world_add_pattern(ergo_world *world, program *compiled, const char *name, wardrobe source,
                            ergo_pattern *pattern);

// Compiles the renderer's shaders for a file that has just been loaded, or else unloads it.
ergo_code world_finish_fx(ergo_world *world, ergo_fx fx);

void world_check_look(checker *check, const ergo_world *world, ergo_style style,
                      ergo_colour colour);

// Fails the checker with ERGO_STALE_HANDLE unless `found`. Returns whether all checks have passed.
bool world_check_handle(checker *check, bool found);
