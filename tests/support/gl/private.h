// What the files of the layer share.
#pragma once

#include "support/gl/hazards.h"
#include "support/gl/layer.h"

extern GladGLContext layer_gl; // the driver's own functions

__attribute__((format(printf, 1, 2))) void layer_fault(const char *format, ...);

GLuint layer_integer(GLenum name);
void layer_begin_command(const char *label);

// Ignores the name 0.
void layer_access(GLenum kind, GLuint name, GLbitfield barrier_bit, access_kind access);

// Stand in for glShaderSource and glLinkProgram.
void programs_source(GLuint shader, GLsizei count, const GLchar *const *parts,
                     const GLint *lengths);
void programs_link(GLuint program);

// Round a dispatch or a draw. The first begins a command with the current program's accesses.
void programs_before_run(void);
void programs_after_run(void);

// Reports the indices that were out of range, and frees what counted them.
void programs_collect_indices(void);

// Returns NULL for a function that goes straight to the driver.
GLADapiproc commands_find(const char *name);
