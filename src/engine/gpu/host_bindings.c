// Saving and restoring the host's bindings. They are read all at once, because a driver with a
// thread of its own has to catch up before it can answer.
#include "gpu/private.h"

#include <assert.h>

typedef struct {
    GLenum target, binding;
} binding_place;

static const binding_place buffer_places[HOST_BUFFER_TARGETS] = {
    {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
    {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
    {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
    {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
    {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
    {GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING},
};

static const binding_place texture_places[HOST_TEXTURE_TARGETS] = {
    {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER},
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
};

static host_range range_at(const GladGLContext *gl, GLuint point, GLenum binding, GLenum start,
                           GLenum size) {
    host_range range = {0};
    gl->GetIntegeri_v(binding, point, &range.buffer);
    if (range.buffer) {
        gl->GetInteger64i_v(start, point, &range.start);
        gl->GetInteger64i_v(size, point, &range.bytes);
    }
    return range;
}

static void restore_range(const GladGLContext *gl, GLenum target, GLuint point, host_range range) {
    if (range.bytes > 0)
        gl->BindBufferRange(target, point, (GLuint)range.buffer, (GLintptr)range.start,
                            (GLsizeiptr)range.bytes);
    else
        gl->BindBufferBase(target, point, (GLuint)range.buffer);
}

static host_image image_at(const GladGLContext *gl, GLuint unit) {
    host_image image = {.access = GL_READ_ONLY, .format = GL_R8};
    gl->GetIntegeri_v(GL_IMAGE_BINDING_NAME, unit, &image.texture);
    if (image.texture) {
        gl->GetIntegeri_v(GL_IMAGE_BINDING_LEVEL, unit, &image.level);
        gl->GetIntegeri_v(GL_IMAGE_BINDING_LAYERED, unit, &image.layered);
        gl->GetIntegeri_v(GL_IMAGE_BINDING_LAYER, unit, &image.layer);
        gl->GetIntegeri_v(GL_IMAGE_BINDING_ACCESS, unit, &image.access);
        gl->GetIntegeri_v(GL_IMAGE_BINDING_FORMAT, unit, &image.format);
    }
    return image;
}

static void save(const GladGLContext *gl, host_bindings *host) {
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &host->program);
    gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &host->vertex_array);
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &host->active_unit);
    for (int i = 0; i < HOST_BUFFER_TARGETS; i++)
        gl->GetIntegerv(buffer_places[i].binding, &host->buffers[i]);
    for (GLuint i = 0; i < HOST_STORAGE_POINTS; i++)
        host->storage[i] = range_at(gl, i, GL_SHADER_STORAGE_BUFFER_BINDING,
                                    GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE);
    for (GLuint i = 0; i < HOST_UNIFORM_POINTS; i++)
        host->uniforms[i] = range_at(gl, i, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START,
                                     GL_UNIFORM_BUFFER_SIZE);
    for (GLuint i = 0; i < HOST_IMAGE_UNITS; i++)
        host->images[i] = image_at(gl, i);
    for (GLuint unit = 0; unit < HOST_TEXTURE_UNITS; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->GetIntegerv(GL_SAMPLER_BINDING, &host->samplers[unit]);
        for (int i = 0; i < HOST_TEXTURE_TARGETS; i++)
            gl->GetIntegerv(texture_places[i].binding, &host->textures[unit][i]);
    }
}

static void restore(const GladGLContext *gl, const host_bindings *host) {
    for (GLuint unit = 0; unit < HOST_TEXTURE_UNITS; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->BindSampler(unit, (GLuint)host->samplers[unit]);
        for (int i = 0; i < HOST_TEXTURE_TARGETS; i++)
            gl->BindTexture(texture_places[i].target, (GLuint)host->textures[unit][i]);
    }
    for (GLuint i = 0; i < HOST_IMAGE_UNITS; i++) {
        host_image image = host->images[i];
        gl->BindImageTexture(i, (GLuint)image.texture, image.level, image.layered != 0, image.layer,
                             (GLenum)image.access, (GLenum)image.format);
    }
    for (GLuint i = 0; i < HOST_UNIFORM_POINTS; i++)
        restore_range(gl, GL_UNIFORM_BUFFER, i, host->uniforms[i]);
    for (GLuint i = 0; i < HOST_STORAGE_POINTS; i++)
        restore_range(gl, GL_SHADER_STORAGE_BUFFER, i, host->storage[i]);
    // After the numbered points, since binding one of those binds its target too.
    for (int i = 0; i < HOST_BUFFER_TARGETS; i++)
        gl->BindBuffer(buffer_places[i].target, (GLuint)host->buffers[i]);
    gl->ActiveTexture((GLenum)host->active_unit);
    gl->BindVertexArray((GLuint)host->vertex_array);
    // A program that was deleted while in use went when another took its place.
    GLuint program = (GLuint)host->program;
    gl->UseProgram(program && gl->IsProgram(program) ? program : 0);
}

void gpu_guard_host(gpu *g) {
    g->host.guarded = true;
}

void gpu_borrow(gpu *g) {
    if (g->host.borrowers++ > 0 || !g->host.guarded)
        return;
    save(&g->gl, &g->host);
    g->gl.BindBuffer(GL_QUERY_BUFFER, 0); // or a timer's result would be written there
}

void gpu_give_back(gpu *g) {
    assert(g->host.borrowers > 0);
    if (--g->host.borrowers == 0 && g->host.guarded)
        restore(&g->gl, &g->host);
}
