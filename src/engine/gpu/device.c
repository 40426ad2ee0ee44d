// The layer's life, and the fence.
#include "gpu/private.h"

#include "descriptors/check.h"
#include "errors/fail.h"

#include <stdlib.h>

gpu *gpu_create(ergo_gl_loader loader, bool time_passes, ergo_error *error) {
    gpu *g = calloc(1, sizeof *g);
    if (!g) {
        fail(error, ERGO_NO_MEMORY, "out of memory");
        return NULL;
    }
    if (context_load(g, loader, error) != ERGO_OK) {
        free(g);
        return NULL;
    }
    ergo_shader_cache *own = ergo_shader_cache_create(NULL, error);
    if (!own) {
        free(g);
        return NULL;
    }
    gpu_use_cache(g, own);
    ergo_shader_cache_destroy(own);
    g->gl.GenVertexArrays(1, &g->vertex_array);
    gpu_time_passes(g, time_passes);
    return g;
}

void gpu_destroy(gpu *g) {
    if (!g)
        return;
    if (!g->host.guarded)
        g->gl.UseProgram(0);
    ergo_shader_cache_destroy(g->cache);
    for (int i = 0; i < GPU_MAX_RESOURCES; i++)
        if (g->resources[i].name)
            resource_release(&g->resources[i]);
    for (int i = 0; i < g->allocation_count; i++)
        free(g->allocations[i]);
    if (g->timers.queries[0])
        g->gl.DeleteQueries(COUNT_OF(g->timers.queries), g->timers.queries);
    g->gl.DeleteSync(g->fence);
    g->gl.DeleteBuffers(1, &g->zeros);
    g->gl.DeleteSamplers(1, &g->nearest);
    g->gl.DeleteVertexArrays(1, &g->vertex_array);
    free(g);
}

void gpu_fence(gpu *g) {
    for (int i = 0; i < GPU_MAX_RESOURCES; i++)
        if (g->resources[i].mapped)
            barrier_require(&g->resources[i], GPU_MAPPED);
    barrier_flush(g);
    g->passes_fenced = g->passes_run;
    g->gl.DeleteSync(g->fence);
    g->fence = g->gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    g->gl.Flush();
}

ergo_code gpu_wait(gpu *g, ergo_error *error) {
    const GLuint64 second = 1000000000;
    GLenum status = GL_TIMEOUT_EXPIRED;
    while (status == GL_TIMEOUT_EXPIRED)
        status = g->gl.ClientWaitSync(g->fence, GL_SYNC_FLUSH_COMMANDS_BIT, second);
    if (status == GL_WAIT_FAILED)
        gpu_fail(g, ERGO_UNSUPPORTED, "waiting for the GPU failed; the context may be lost");
    return gpu_check(g, error);
}
