// From a file to a program: a reader makes a tree of it, and the compiler bytecode of that.
#pragma once

#include "language/compiler/compile.h"
#include "language/spell/syntax/imports.h"

// `name` is used in messages only. On failure there is nothing to free.
ergo_code program_from_memory(program *compiled, const char *name, const void *bytes, size_t size,
                              ergo_error *error);

// `styles` are those of the world that it is for, or NULL, as above, for stand-ins.
ergo_code program_with_styles(program *compiled, const char *name, const void *bytes, size_t size,
                              const style_names *styles, ergo_error *error);
ergo_code program_from_file(program *compiled, const char *path, const style_names *styles,
                            ergo_error *error);

ergo_code program_from_input(program *compiled, const spell_input *input, ergo_error *error);

// Without its lines and its notes. Returns false, with nothing to free, if there is no memory.
bool program_copy(program *copy, const program *compiled);

// Compiles a file only to list its faults, up to `capacity`, which is at least 1.
int program_faults(const char *path, ergo_error *errors, int capacity);

// Likewise for the warnings of a file that has no faults.
int program_warnings(const char *path, ergo_error *warnings, int capacity);

// As the public calls of the same names.
bool program_is_library(const char *path);
void program_list_imports(const char *path, ergo_path_visitor *visit, void *context);
ergo_code program_bundle(const char *path, void *bytes, size_t capacity, size_t *size,
                         ergo_error *error);
