// What the public calls tell about a compiled pattern: its cost, from a rehearsal, and the
// compiler's notes as messages.
#pragma once

#include "language/compiler/compile.h"

// `name` is used in messages only. `desc` has its defaults filled in.
ergo_code measure_cost(const program *compiled, const char *name, const ergo_measure_desc *desc,
                       ergo_pattern_cost *cost, ergo_error *error);

// Adds the notes of one kind to `count` messages that are in order of line, and returns their
// count.
int measure_add_notes(const program *compiled, const char *name, program_note_kind kind,
                      ergo_error *messages, int count, int capacity);
