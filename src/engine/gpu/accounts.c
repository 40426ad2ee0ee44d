// What the layer remembers: its first failure, the memory that it holds, and its objects' names.
#include "gpu/private.h"

#include "errors/fail.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const GladGLContext *gpu_gl(const gpu *g) {
    return &g->gl;
}

const gpu_limits *gpu_get_limits(const gpu *g) {
    return &g->limits;
}

bool gpu_failed(const gpu *g) {
    return g->failure.code != ERGO_OK;
}

void gpu_fail(gpu *g, ergo_code code, const char *format, ...) {
    if (gpu_failed(g))
        return;
    char cause[sizeof g->failure.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    fail(&g->failure, code, "%s (%s): %s", g->limits.renderer, g->limits.driver, cause);
}

size_t gpu_bytes(const gpu *g) {
    size_t bytes = 0;
    for (int i = 0; i < GPU_MAX_RESOURCES; i++)
        bytes += g->resources[i].bytes;
    return bytes;
}

gpu_traffic gpu_get_traffic(const gpu *g) {
    return (gpu_traffic){g->passes_run, g->uploaded_bytes, g->downloaded_bytes, g->copied_bytes,
                         g->passes_fenced};
}

// GL keeps one flag for each kind of error, and the host may have left some set.
bool ran_out_of_memory(gpu *g, const char *name, size_t bytes) {
    const int kinds_of_error = 8;
    for (int i = 0; i < kinds_of_error; i++) {
        GLenum error = g->gl.GetError();
        if (error == GL_NO_ERROR)
            break;
        if (error == GL_OUT_OF_MEMORY)
            gpu_fail(g, ERGO_NO_MEMORY, "out of memory for %s (%.0f MiB, with %.0f MiB in use)",
                     name, mebibytes(bytes), mebibytes(gpu_bytes(g)));
    }
    return gpu_failed(g);
}

void *gpu_allocate(gpu *g, size_t count, size_t size) {
    assert(g->allocation_count < GPU_MAX_ALLOCATIONS);
    if (gpu_failed(g))
        return NULL;
    void *memory = calloc(count ? count : 1, size);
    if (memory)
        g->allocations[g->allocation_count++] = memory;
    else
        gpu_fail(g, ERGO_NO_MEMORY, "out of memory");
    return memory;
}

// Given a length of -1, Mesa's GL thread cannot tell how much to copy, and waits for its queue to
// empty.
void gpu_label(const gpu *g, GLenum kind, GLuint object, const char *name) {
    g->gl.ObjectLabel(kind, object, (GLsizei)strlen(name), name);
}
