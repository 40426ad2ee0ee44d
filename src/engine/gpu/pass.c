// Running a pass.
#include "gpu/private.h"

#include <assert.h>
#include <string.h>

gpu_pass *gpu_pass_create(gpu *g, const gpu_pass_desc *desc) {
    assert(g->pass_count < GPU_MAX_PASSES);
    gpu_program *program = cache_find_program(g, desc);
    if (!program)
        return NULL;
    gpu_pass *pass = &g->passes[g->pass_count++];
    *pass = (gpu_pass){
        .owner = g,
        .name = desc->name,
        .program = program,
        .compute = desc->compute != NULL,
    };
    while (strcmp(g->passes[pass->timer].name, desc->name) != 0)
        pass->timer++;
    return pass;
}

gpu_pass *gpu_compute(gpu *g, const char *name, const char *file) {
    return gpu_pass_create(g, &(gpu_pass_desc){.name = name, .compute = file});
}

GLuint gpu_pass_program(const gpu_pass *pass) {
    gpu_compile(pass->owner);
    return pass->program->object;
}

void gpu_assign(gpu_pass *pass, const char *name, gpu_resource *resource) {
    gpu_compile(pass->owner);
    for (int i = 0; i < pass->inputs.binding_count; i++)
        if (strcmp(pass->inputs.bindings[i].name, name) == 0)
            pass->inputs.bindings[i].resource = resource;
}

void gpu_connect(gpu_pass *pass, gpu_id socket, gpu_resource *resource) {
    gpu_assign(pass, gpu_declarations[socket].name, resource);
}

void gpu_read_nearest(gpu_pass *pass, gpu_id texture) {
    gpu *g = pass->owner;
    if (!g->nearest) {
        g->gl.CreateSamplers(1, &g->nearest);
        g->gl.SamplerParameteri(g->nearest, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        g->gl.SamplerParameteri(g->nearest, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        g->gl.SamplerParameteri(g->nearest, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        g->gl.SamplerParameteri(g->nearest, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    gpu_compile(g);
    for (int i = 0; i < pass->inputs.binding_count; i++)
        if (strcmp(pass->inputs.bindings[i].name, gpu_declarations[texture].name) == 0)
            pass->inputs.bindings[i].sampler = g->nearest;
}

void gpu_give(gpu_pass *pass, const void *record, size_t bytes) {
    assert(bytes <= sizeof pass->parameters);
    memcpy(&pass->parameters, record, bytes);
}

static void bind(const GladGLContext *gl, const gpu_binding *binding) {
    const gpu_resource *resource = binding->resource;
    switch (binding->use) {
    case GPU_FETCH:
        gl->BindTextureUnit(binding->point, resource->texture);
        // A buffer texture should ignore the host's sampler, but NVIDIA calls that undefined.
        gl->BindSampler(binding->point, binding->sampler);
        break;
    case GPU_IMAGE:
        gl->BindImageTexture(binding->point, resource->texture, 0, GL_FALSE, 0, GL_READ_WRITE,
                             resource->format);
        break;
    case GPU_UNIFORM:
        gl->BindBufferBase(GL_UNIFORM_BUFFER, binding->point, resource->buffer);
        break;
    default: gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, binding->point, resource->buffer); break;
    }
}

// Returns whether every name in the shader has a resource.
static bool resolve(gpu_pass *pass) {
    bool whole = true;
    for (int i = 0; i < pass->inputs.binding_count; i++) {
        gpu_binding *binding = &pass->inputs.bindings[i];
        if (!binding->resource)
            binding->resource = gpu_find(pass->owner, binding->name);
        whole = whole && binding->resource;
    }
    return whole;
}

static void use_program(const gpu_pass *pass) {
    const GladGLContext *gl = &pass->owner->gl;
    const uvec4 values = pass->parameters;
    gl->UseProgram(pass->program->object);
    if (pass->inputs.parameters >= 0)
        gl->Uniform4ui(pass->inputs.parameters, values.x, values.y, values.z, values.w);
}

void gpu_watch(gpu *g, gpu_watcher watcher) {
    g->watcher = watcher;
}

static void tell_watcher(gpu_pass *pass, bool after) {
    const gpu *g = pass->owner;
    if (!g->watcher.see || gpu_failed(g) || !resolve(pass))
        return;
    gpu_resource *buffers[GPU_MAX_BINDINGS];
    int count = 0;
    for (int i = 0; i < pass->inputs.binding_count; i++)
        if (pass->inputs.bindings[i].use == GPU_STORAGE)
            buffers[count++] = pass->inputs.bindings[i].resource;
    g->watcher.see(g->watcher.context, pass->name, after, buffers, count);
}

void gpu_pass_begin(gpu_pass *pass) {
    gpu *g = pass->owner;
    gpu_compile(g);
    tell_watcher(pass, false);
    gpu_borrow(g);
    g->gl.PushDebugGroup(GL_DEBUG_SOURCE_THIRD_PARTY, 0, (GLsizei)strlen(pass->name), pass->name);
    if (!gpu_failed(g))
        use_program(pass);
    if (!pass->compute)
        g->gl.BindVertexArray(g->vertex_array);
    resolve(pass);
    for (int i = 0; i < pass->inputs.binding_count; i++) {
        const gpu_binding *binding = &pass->inputs.bindings[i];
        if (binding->resource) {
            barrier_require(binding->resource, binding->use);
            bind(&g->gl, binding);
        } else {
            gpu_fail(g, ERGO_BAD_ARGUMENT, "%s finds no resource %s", pass->name, binding->name);
        }
    }
    barrier_flush(g);
    timer_start(pass);
}

void gpu_pass_end(gpu_pass *pass) {
    gpu *g = pass->owner;
    timer_stop(pass);
    g->gl.PopDebugGroup();
    gpu_give_back(g);
    g->passes_run++;
    pass->has_run = true;
    for (int i = 0; i < pass->inputs.binding_count; i++) {
        const gpu_binding *binding = &pass->inputs.bindings[i];
        if (!binding->resource)
            continue;
        if (binding->use == GPU_STORAGE || binding->use == GPU_IMAGE)
            binding->resource->last_write = g->passes_run;
        else
            binding->resource->last_read = g->passes_run;
    }
    tell_watcher(pass, true);
}

void gpu_dispatch(gpu_pass *pass, uint groups_x, uint groups_y) {
    assert(groups_x <= MAX_GROUPS && groups_y <= MAX_GROUPS);
    gpu_pass_begin(pass);
    if (!gpu_failed(pass->owner))
        pass->owner->gl.DispatchCompute(groups_x, groups_y, 1);
    gpu_pass_end(pass);
}

void gpu_dispatch_items(gpu_pass *pass, uint items) {
    if (items > 0)
        gpu_dispatch(pass, groups_for(items), 1);
}

static void begin_indirect(gpu_pass *pass, gpu_resource *arguments, GLenum target) {
    barrier_require(arguments, GPU_COMMAND);
    gpu_pass_begin(pass);
    pass->owner->gl.BindBuffer(target, arguments->buffer);
    arguments->last_read = pass->owner->passes_run + 1;
}

void gpu_dispatch_indirect(gpu_pass *pass, gpu_resource *arguments, uint row) {
    begin_indirect(pass, arguments, GL_DISPATCH_INDIRECT_BUFFER);
    if (!gpu_failed(pass->owner))
        pass->owner->gl.DispatchComputeIndirect((GLintptr)(row * sizeof(uvec4)));
    gpu_pass_end(pass);
}

void gpu_draw(gpu_pass *pass, GLenum mode, int vertices, int instances) {
    gpu_pass_begin(pass);
    if (!gpu_failed(pass->owner))
        pass->owner->gl.DrawArraysInstanced(mode, 0, vertices, instances);
    gpu_pass_end(pass);
}

// GL takes the offset of a draw's arguments as a pointer.
static const void *offset_of(uint row) {
    return (const void *)(row * sizeof(uvec4)); // NOLINT(performance-no-int-to-ptr)
}

void gpu_draw_indirect(gpu_pass *pass, GLenum mode, gpu_resource *arguments, uint row) {
    begin_indirect(pass, arguments, GL_DRAW_INDIRECT_BUFFER);
    if (!gpu_failed(pass->owner))
        pass->owner->gl.DrawArraysIndirect(mode, offset_of(row));
    gpu_pass_end(pass);
}

void gpu_draw_indexed(gpu_pass *pass, gpu_resource *indices, gpu_resource *arguments, uint row) {
    gpu *g = pass->owner;
    barrier_require(indices, GPU_ELEMENTS);
    begin_indirect(pass, arguments, GL_DRAW_INDIRECT_BUFFER);
    indices->last_read = g->passes_run + 1;
    g->gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->buffer);
    if (!gpu_failed(g))
        g->gl.DrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_SHORT, offset_of(row));
    gpu_pass_end(pass);
}

// A direct dispatch of no groups never reaches the driver; an indirect one does.
void gpu_warm(gpu *g) {
    gpu_resource *no_groups = gpu_find(g, "no_groups");
    if (!no_groups)
        no_groups = gpu_rows(g, "no_groups", 1);
    gpu_compile(g);
    if (gpu_failed(g))
        return;
    bool timing = g->timers.enabled;
    g->timers.enabled = false;
    for (int i = 0; i < g->pass_count; i++) {
        gpu_pass *pass = &g->passes[i];
        if (pass->compute && !pass->has_run && resolve(pass)) {
            gpu_report_warming(g);
            gpu_dispatch_indirect(pass, no_groups, 0);
        }
    }
    g->timers.enabled = timing;
}
