// The context: loading GL, checking what it offers, and the fence.
#include "gpu/private.h"

#include "descriptors/check.h"
#include "errors/fail.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    GLenum limit;
    int need;
    const char *what;
} needs[] = {
    {GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, GPU_STORAGE_BLOCKS,
     "storage blocks in a compute shader"},
    {GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, GPU_STORAGE_BLOCKS, "storage buffer bindings"},
};

static int integer(const gpu *g, GLenum name) {
    GLint value = 0;
    g->gl.GetIntegerv(name, &value);
    return value;
}

static const char *string(const gpu *g, GLenum name) {
    const char *text = g->gl.GetString ? (const char *)g->gl.GetString(name) : NULL;
    return text ? text : "unknown";
}

static bool has_slow_storage_loads(const gpu_limits *limits) {
    const char *mesa = strstr(limits->driver, "Mesa ");
    return limits->software && mesa && strtol(mesa + strlen("Mesa "), NULL, 10) < 26;
}

static bool is_iris(const gpu_limits *limits) {
    return strstr(limits->driver, "Mesa ") && strstr(limits->renderer, "Intel");
}

static ergo_code load(gpu *g, ergo_gl_loader loader, ergo_error *error) {
    if (!gladLoadGLContext(&g->gl, (GLADloadfunc)loader))
        return fail(error, ERGO_UNSUPPORTED, "no OpenGL context is current");
    gpu_limits *limits = &g->limits;
    limits->renderer = string(g, GL_RENDERER);
    limits->driver = string(g, GL_VERSION);
    if (!g->gl.VERSION_4_5)
        return fail(error, ERGO_UNSUPPORTED, "OpenGL 4.5 is needed, but %s offers %s",
                    limits->renderer, limits->driver);
    for (int i = 0; i < COUNT_OF(needs); i++)
        if (integer(g, needs[i].limit) < needs[i].need)
            return fail(error, ERGO_UNSUPPORTED, "%d %s are needed, but %s (%s) offers %d",
                        needs[i].need, needs[i].what, limits->renderer, limits->driver,
                        integer(g, needs[i].limit));

    GLint64 block_bytes = 0;
    g->gl.GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_bytes);
    limits->block_bytes = (size_t)block_bytes;
    limits->texels = (size_t)integer(g, GL_MAX_TEXTURE_BUFFER_SIZE);
    limits->texture_size = integer(g, GL_MAX_TEXTURE_SIZE);
    limits->texture_layers = integer(g, GL_MAX_ARRAY_TEXTURE_LAYERS);
    limits->software = strstr(limits->renderer, "llvmpipe") != NULL;
    g->slow_storage_loads = has_slow_storage_loads(limits);
    g->slow_buffer_clears = is_iris(limits); // it maps the buffer and fills it on the CPU
    g->untimed_compute = is_iris(limits);
    return ERGO_OK;
}

static bool has_extension(const gpu *g, const char *name) {
    for (int i = integer(g, GL_NUM_EXTENSIONS) - 1; i >= 0; i--)
        if (strcmp((const char *)g->gl.GetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0)
            return true;
    return false;
}

// The limit starts as "as many as the driver likes", but a driver need start none until it is set.
// Setting it to what it is leaves a host's own choice in place.
static void wake_compiler_threads(const gpu *g, ergo_gl_loader loader) {
    typedef void(GLAD_API_PTR * set_limit)(GLuint threads);
    const GLenum max_shader_compiler_threads = 0x91B0;
    ergo_gl_function set = has_extension(g, "GL_KHR_parallel_shader_compile")
                               ? loader("glMaxShaderCompilerThreadsKHR")
                           : has_extension(g, "GL_ARB_parallel_shader_compile")
                               ? loader("glMaxShaderCompilerThreadsARB")
                               : NULL;
    if (set)
        ((set_limit)set)((GLuint)integer(g, max_shader_compiler_threads));
}

gpu *gpu_create(ergo_gl_loader loader, bool time_passes, ergo_error *error) {
    gpu *g = calloc(1, sizeof *g);
    if (!g) {
        fail(error, ERGO_NO_MEMORY, "out of memory");
        return NULL;
    }
    if (load(g, loader, error) != ERGO_OK) {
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
    wake_compiler_threads(g, loader);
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
    g->gl.DeleteVertexArrays(1, &g->vertex_array);
    free(g);
}

void gpu_fence(gpu *g) {
    for (int i = 0; i < GPU_MAX_RESOURCES; i++)
        if (g->resources[i].mapped)
            barrier_require(&g->resources[i], GPU_MAPPED);
    barrier_flush(g);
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
