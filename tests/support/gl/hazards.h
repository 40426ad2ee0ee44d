// The rules of "Shader Memory Access Synchronization" in the OpenGL 4.5 specification, applied to
// whole buffers and textures:
//
// - After a shader's write, any use needs a barrier with the bit for that kind of use.
// - A shader's write needs a barrier with its own bit after any earlier command that read.
#pragma once

#include <glad/gl.h>

#include <stdbool.h>

typedef struct {
    GLenum kind; // GL_BUFFER or GL_TEXTURE
    GLuint name;
} gl_object;

typedef enum {
    ACCESS_ORDERED, // GL keeps later commands behind it: an upload, a clear, a read by the CPU
    ACCESS_READ,
    ACCESS_SHADER_WRITE,
} access_kind;

void hazards_begin_command(const char *label);

// Returns NULL, or the label of the earlier command that it may race with.
const char *hazards_access(gl_object object, GLbitfield barrier_bit, access_kind kind);

void hazards_barrier(GLbitfield bits);
void hazards_forget(gl_object object);
