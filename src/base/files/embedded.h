// Files built into a program by cmake/generate. A table ends with a NULL name.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
    const char *parts; // of a shader: the file behind each source number in a driver's message
} embedded_file;

// The engine's shaders, named from shaders/, and its sprite sheet.
extern const embedded_file engine_files[];

// Returns NULL when there is no such file.
const embedded_file *embedded_find(const embedded_file *table, const char *name);
