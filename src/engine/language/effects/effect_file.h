// Compiles the `effect` declarations of a .spell file, with no GL. An effect's statements run here,
// once: loops are unrolled, waits add up, and each `emit` that is reached becomes a row of the
// tables in shaders/shared/emit.h, with the tick at which it starts. Nothing is left to interpret.
#pragma once

#include "language/spell/syntax/imports.h"
#include "shared/emit.h"

#include <ergo/patterns.h>

enum {
    FILE_MAX_EFFECTS = 256,
    FILE_MAX_EMITS = 1024,
    EFFECT_MAX_EMITS = (1 << EFFECT_COUNT_BITS) - 1,
    EFFECT_MAX_RIPPLES = 16,
    FILE_MAX_PICTURES = 16,
};

// A PNG of frames, or a built-in style.
typedef struct {
    char path[128];
    int style;
    int columns, rows;
    int line;
    source_place place; // outlasts the reading only with `bytes`
    const void *bytes;  // of a book's PNG
    size_t size;
} picture_name;

typedef struct {
    particle_source source;
    particle_kind kind;
    particle_stage stages[STAGES];
    particle_pace paces[STAGES];
    int look_picture, shape_picture; // from 1, or 0
} compiled_emit;

typedef struct {
    uint start, period;
    float radius, strength;
} compiled_ripple;

// Times are in ticks, and may be infinite.
typedef struct {
    char name[SPELL_MAX_NAME_BYTES + 1];
    int first_emit, emit_count;
    compiled_ripple ripples[EFFECT_MAX_RIPPLES];
    int ripple_count;
    double length;       // until it has emitted everything
    double longest_life; // of its own particles
    double afterlife;    // from one of its births until all that comes of that has died
    uint needs;          // NEEDS_ bits, with those of the effects that it starts
    bool has_streams, has_ribbons, counts_pixels;
    bool follows;   // its particles are carried, or pulled towards it
    bool is_finite; // so the GPU can start it
} compiled_effect;

// Emits are numbered from 0, also in `kind` and in the words of sub-effects.
typedef struct {
    compiled_effect *effects;
    int effect_count;
    int main; // the one called so, or else the first
    compiled_emit *emits;
    int emit_count;
    ergo_parameter parameters[ERGO_MAX_NAMED_PARAMETERS];
    int parameter_count;
    picture_name pictures[FILE_MAX_PICTURES];
    int picture_count;
} effect_file;

// Values for `param`s, by name. Those that the file lacks are ignored.
typedef struct {
    const ergo_parameter *items;
    int count;
} parameter_list;

// Lists up to `capacity` faults, which is at least 1, and returns how many. After a fault there is
// nothing to free.
int effect_file_compile(effect_file *file, const spell_input *input, parameter_list settings,
                        ergo_error *errors, int capacity);
void effect_file_free(effect_file *file);
bool effect_file_copy(effect_file *copy, const effect_file *file); // false without memory

// The same for a book, whose names have their meanings. It leaves the faults in the reading, and
// a file to free. Its effects are those that stand alone, needing no arguments, in order.
struct lowering;
struct global;
void effect_file_compose(effect_file *file, const struct lowering *declared);
bool effect_stands_alone(const struct global *declared);

bool picture_is_same(const picture_name *a, const picture_name *b);

// Returns -1 if there is none.
int effect_file_find(const effect_file *file, const char *name);

// Whether it declares an effect, and no `pattern main`.
bool effect_file_is(const spell_input *input);
