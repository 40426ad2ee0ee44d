// The one place that decides on glMemoryBarrier.
#include "gpu/private.h"

static const GLbitfield barrier_bits[GPU_USES] = {
    [GPU_FETCH] = GL_TEXTURE_FETCH_BARRIER_BIT,
    [GPU_STORAGE] = GL_SHADER_STORAGE_BARRIER_BIT,
    [GPU_IMAGE] = GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
    [GPU_UNIFORM] = GL_UNIFORM_BARRIER_BIT,
    [GPU_COMMAND] = GL_COMMAND_BARRIER_BIT,
    [GPU_BUFFER_TRANSFER] = GL_BUFFER_UPDATE_BARRIER_BIT,
    [GPU_TEXTURE_TRANSFER] = GL_TEXTURE_UPDATE_BARRIER_BIT,
    [GPU_FRAMEBUFFER] = GL_FRAMEBUFFER_BARRIER_BIT,
    [GPU_ELEMENTS] = GL_ELEMENT_ARRAY_BARRIER_BIT,
    [GPU_MAPPED] = GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT,
};

// Any use must wait for earlier shader writes. A shader write must also wait for earlier reads.
void barrier_require(gpu_resource *resource, gpu_use use) {
    gpu *g = resource->owner;
    bool writes = use == GPU_STORAGE || use == GPU_IMAGE;
    uint64_t last_read = resource->attached ? g->passes_run + 1 : resource->last_read;
    if (resource->last_write > g->last_barrier[use] || (writes && last_read > g->last_barrier[use]))
        g->barriers_due |= barrier_bits[use];
}

void barrier_flush(gpu *g) {
    if (!g->barriers_due)
        return;
    g->gl.MemoryBarrier(g->barriers_due);
    for (int use = 0; use < GPU_USES; use++)
        if (g->barriers_due & barrier_bits[use])
            g->last_barrier[use] = g->passes_run;
    g->barriers_due = 0;
}

// The copy comes after any barrier so far, so it is counted with the next pass.
void barrier_note_copy_from(gpu_resource *resource) {
    resource->last_read = resource->owner->passes_run + 1;
}

void gpu_prepare(gpu_resource *resource, gpu_use use) {
    barrier_require(resource, use);
    barrier_flush(resource->owner);
    resource->attached |= use == GPU_FRAMEBUFFER;
    if (use == GPU_TEXTURE_TRANSFER)
        barrier_note_copy_from(resource);
}
