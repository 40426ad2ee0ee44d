// An outfit is the set of effects that one kind of a pattern's bullets wears. A program's shots
// hold the numbers of their outfits, and the program their effects' names. The effects themselves
// are compiled from the same text, as a file of effects.
#pragma once

#include "language/compiler/compile.h"
#include "language/effects/effect_file.h"
#include "language/spell/read.h"

typedef struct program_outfit {
    char names[WORN_COUNT][SPELL_MAX_NAME_BYTES + 1]; // empty when absent
} program_outfit;

// Checks the effects that the tree names, and gives the program their names. Lists up to `capacity`
// faults, which is at least 1, and returns how many.
int outfits_compile(program *compiled, const tree *document, const spell_input *input,
                    ergo_error *errors, int capacity);

// The same with effects that are compiled already.
int outfits_take(program *compiled, const tree *document, const effect_file *file, const char *name,
                 ergo_error *errors, int capacity);
