// Reads .spell into the tree. syntax/ parses a file and its imports, and lowering/ gives that its
// meaning as a pattern.
#pragma once

#include "language/spell/syntax/imports.h"
#include "language/tree.h"

#include <ergo/patterns.h>

// Whether a file of this name is BulletML, whatever it holds.
bool spell_cannot_be(const char *name);

// By its name's extension, or else by how it starts.
bool spell_is(const spell_input *input);

// The steps of any reading. Whatever the first returns, the reading needs finishing.
bool spell_parse(reading *r, const spell_input *input, spell_files *files);
int spell_list_faults(reading *r, const spell_input *input, ergo_error *errors, int capacity);
void spell_finish(reading *r);

// Each lists up to `capacity`, which is at least 1, by place, and returns how many. After a fault
// `document` holds nothing to free.
int spell_read_faults(tree *document, const spell_input *input, ergo_error *errors, int capacity);
int spell_read_warnings(const spell_input *input, ergo_error *warnings, int capacity);

// Whether it declares something but no `main`.
bool spell_is_library(const spell_input *input);

void spell_list_imports(const spell_input *input, ergo_path_visitor *visit, void *context);

// Writes the input with all that it imports, if that fits, and gives the size: 0 for a file that
// imports nothing.
ergo_code spell_bundle(const spell_input *input, void *bytes, size_t capacity, size_t *size,
                       ergo_error *error);
