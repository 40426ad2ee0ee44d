// Compiling a pass's shaders, and finding what they read and write.
#include "gpu/private.h"

#include "base/check.h"
#include "base/file.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOG_BYTES = 480,
    PATH_BYTES = 4096,
    MAX_SHADER_BYTES = 4 << 20
};

static const char VERSION[] = "#version 450 core\n";

// With ERGO_SHADERS set, the engine's whole shaders come from that folder, as cmake/embed.py writes
// them. Returns the text after its version line, or else the built-in text.
static const char *read_source(gpu *g, const embedded_file *files, const embedded_file *file,
                               file_contents *changed, GLint *length) {
    const char *folder = getenv("ERGO_SHADERS");
    *length = (GLint)file->size;
    if (!folder || !*folder || files != engine_files)
        return file->bytes;
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, file->name);
    ergo_error error;
    if (file_read(path, MAX_SHADER_BYTES, changed, &error) != ERGO_OK) {
        gpu_fail(g, error.code, "ERGO_SHADERS: %s", error.message);
        return file->bytes;
    }
    size_t skip = strlen(VERSION);
    if (changed->size < skip || memcmp(changed->bytes, VERSION, skip) != 0)
        skip = 0;
    *length = (GLint)(changed->size - skip);
    return changed->bytes + skip;
}

static void attach(gpu *g, GLuint program, GLenum stage, const embedded_file *files,
                   const char *name) {
    if (!name)
        return;
    const embedded_file *file = embedded_find(files, name);
    if (!file) {
        gpu_fail(g, ERGO_FILE, "the shader %s is not built in", name);
        return;
    }
    file_contents changed = {0};
    GLint lengths[] = {-1, -1, 0};
    const char *parts[] = {
        VERSION,
        g->slow_storage_loads ? "#define SLOW_STORAGE_LOADS\n" : "",
        read_source(g, files, file, &changed, &lengths[2]),
    };
    GLuint shader = g->gl.CreateShader(stage);
    g->gl.ShaderSource(shader, COUNT_OF(parts), parts, lengths);
    free(changed.bytes);
    g->gl.CompileShader(shader);
    GLint compiled = 0;
    g->gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_BYTES] = "";
        g->gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        gpu_fail(g, ERGO_UNSUPPORTED, "cannot compile %s: %s (sources: %s)", name, log,
                 file->parts);
    }
    g->gl.AttachShader(program, shader);
    g->gl.DeleteShader(shader);
}

GLuint program_build(gpu *g, const gpu_pass_desc *desc) {
    const embedded_file *files = desc->files ? desc->files : engine_files;
    GLuint program = g->gl.CreateProgram();
    attach(g, program, GL_COMPUTE_SHADER, files, desc->compute);
    attach(g, program, GL_VERTEX_SHADER, files, desc->vertex);
    attach(g, program, GL_FRAGMENT_SHADER, files, desc->fragment);
    GLint linked = 0;
    if (!gpu_failed(g)) {
        g->gl.LinkProgram(program);
        g->gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    }
    if (!linked) {
        char log[LOG_BYTES] = "";
        g->gl.GetProgramInfoLog(program, sizeof log, NULL, log);
        gpu_fail(g, ERGO_UNSUPPORTED, "cannot link the shaders of %s: %s", desc->name, log);
        g->gl.DeleteProgram(program);
        return 0;
    }
    g->gl.ObjectLabel(GL_PROGRAM, program, -1, desc->name);
    return program;
}

// Returns the next free binding point for that use.
static GLuint add_binding(gpu_pass *pass, const char *name, const char *prefix, gpu_use use) {
    assert(pass->binding_count < GPU_MAX_BINDINGS);
    GLuint point = 0;
    for (int i = 0; i < pass->binding_count; i++)
        point += pass->bindings[i].use == use;
    gpu_binding *binding = &pass->bindings[pass->binding_count++];
    *binding = (gpu_binding){.use = use, .point = point};
    size_t skip = strncmp(name, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    snprintf(binding->name, sizeof binding->name, "%s", name + skip);
    return point;
}

static GLint property(const gpu_pass *pass, GLenum interface, GLuint index, GLenum which) {
    GLint value = 0;
    pass->owner->gl.GetProgramResourceiv(pass->program, interface, index, 1, &which, 1, NULL,
                                         &value);
    return value;
}

static void bind_uniform(gpu_pass *pass, GLuint index, const char *name) {
    const GladGLContext *gl = &pass->owner->gl;
    GLint location = property(pass, GL_UNIFORM, index, GL_LOCATION);
    switch (property(pass, GL_UNIFORM, index, GL_TYPE)) {
    case GL_UNSIGNED_INT_SAMPLER_BUFFER:
    case GL_SAMPLER_BUFFER:
    case GL_SAMPLER_2D:
    case GL_SAMPLER_2D_ARRAY:
    case GL_UNSIGNED_INT_SAMPLER_2D:
        gl->ProgramUniform1i(pass->program, location,
                             (GLint)add_binding(pass, name, "reads_", GPU_FETCH));
        break;
    case GL_IMAGE_2D:
    case GL_UNSIGNED_INT_IMAGE_2D:
        gl->ProgramUniform1i(pass->program, location,
                             (GLint)add_binding(pass, name, "writes_", GPU_IMAGE));
        break;
    default: break;
    }
}

// Every declared block is bound: Mesa reports some that a shader writes as not referenced.
static void bind_interface(gpu_pass *pass, GLenum interface) {
    const GladGLContext *gl = &pass->owner->gl;
    GLint count = 0;
    gl->GetProgramInterfaceiv(pass->program, interface, GL_ACTIVE_RESOURCES, &count);
    for (GLuint index = 0; index < (GLuint)count; index++) {
        char name[GPU_MAX_NAME] = "";
        gl->GetProgramResourceName(pass->program, interface, index, sizeof name, NULL, name);
        if (interface == GL_UNIFORM)
            bind_uniform(pass, index, name);
        else if (interface == GL_UNIFORM_BLOCK)
            gl->UniformBlockBinding(pass->program, index,
                                    add_binding(pass, name, "constants_", GPU_UNIFORM));
        else
            gl->ShaderStorageBlockBinding(pass->program, index,
                                          add_binding(pass, name, "writes_", GPU_STORAGE));
    }
}

void program_find_bindings(gpu_pass *pass) {
    bind_interface(pass, GL_UNIFORM);
    bind_interface(pass, GL_UNIFORM_BLOCK);
    bind_interface(pass, GL_SHADER_STORAGE_BLOCK);
    pass->parameters = pass->owner->gl.GetUniformLocation(pass->program, "parameters");
}
