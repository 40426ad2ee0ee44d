// Finding what a program reads and writes, and giving each a binding point.
#include "gpu/private.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

// Returns the next free binding point for that use.
static GLuint add_binding(gpu_inputs *found, const char *name, const char *prefix, gpu_use use) {
    assert(found->binding_count < GPU_MAX_BINDINGS);
    GLuint point = 0;
    for (int i = 0; i < found->binding_count; i++)
        point += found->bindings[i].use == use;
    gpu_binding *binding = &found->bindings[found->binding_count++];
    *binding = (gpu_binding){.use = use, .point = point};
    size_t skip = strncmp(name, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    snprintf(binding->name, sizeof binding->name, "%s", name + skip);
    return point;
}

static GLint property(const GladGLContext *gl, const gpu_program *program, GLenum kind,
                      GLuint index, GLenum which) {
    GLint value = 0;
    gl->GetProgramResourceiv(program->object, kind, index, 1, &which, 1, NULL, &value);
    return value;
}

static void bind_uniform(const GladGLContext *gl, gpu_program *program, GLuint index,
                         const char *name) {
    GLint location = property(gl, program, GL_UNIFORM, index, GL_LOCATION);
    switch (property(gl, program, GL_UNIFORM, index, GL_TYPE)) {
    case GL_UNSIGNED_INT_SAMPLER_BUFFER:
    case GL_SAMPLER_BUFFER:
    case GL_SAMPLER_2D:
    case GL_UNSIGNED_INT_SAMPLER_2D:
        gl->ProgramUniform1i(program->object, location,
                             (GLint)add_binding(&program->inputs, name, "reads_", GPU_FETCH));
        break;
    case GL_IMAGE_2D:
    case GL_UNSIGNED_INT_IMAGE_2D:
        gl->ProgramUniform1i(program->object, location,
                             (GLint)add_binding(&program->inputs, name, "writes_", GPU_IMAGE));
        break;
    default: break;
    }
}

// Every declared block is bound: Mesa reports some that a shader writes as not referenced.
static void bind_interface(const GladGLContext *gl, gpu_program *program, GLenum kind) {
    GLint count = 0;
    gl->GetProgramInterfaceiv(program->object, kind, GL_ACTIVE_RESOURCES, &count);
    for (GLuint index = 0; index < (GLuint)count; index++) {
        char name[GPU_MAX_NAME] = "";
        gl->GetProgramResourceName(program->object, kind, index, sizeof name, NULL, name);
        if (kind == GL_UNIFORM)
            bind_uniform(gl, program, index, name);
        else if (kind == GL_UNIFORM_BLOCK)
            gl->UniformBlockBinding(program->object, index,
                                    add_binding(&program->inputs, name, "constants_", GPU_UNIFORM));
        else
            gl->ShaderStorageBlockBinding(
                program->object, index,
                add_binding(&program->inputs, name, "writes_", GPU_STORAGE));
    }
}

void program_find_inputs(const GladGLContext *gl, gpu_program *program) {
    bind_interface(gl, program, GL_UNIFORM);
    bind_interface(gl, program, GL_UNIFORM_BLOCK);
    bind_interface(gl, program, GL_SHADER_STORAGE_BLOCK);
    program->inputs.parameters = gl->GetUniformLocation(program->object, "parameters");
}
