// What the files of the GL layer share.
#pragma once

#include "gpu/gpu.h"
#include "gpu/host_bindings.h"

enum {
    GPU_MAX_RESOURCES = 160,
    GPU_MAX_BINDINGS = 32,
    GPU_MAX_SPANS = 512,
    GPU_MAX_NAME = 40,
    GPU_MAX_ALLOCATIONS = 96,
    GPU_ZERO_BYTES = 4 << 20,
};

typedef struct {
    char name[GPU_MAX_NAME];
    gpu_use use;
    GLuint point; // the binding point or the unit
    gpu_resource *resource;
} gpu_binding;

struct gpu_pass {
    gpu *owner;
    const char *name;
    GLuint program;
    GLint parameters;
    bool compute, has_run;
    int timer; // the first pass with this name
    int binding_count;
    gpu_binding bindings[GPU_MAX_BINDINGS];
};

typedef struct {
    bool enabled;
    GLuint queries[2 * GPU_MAX_SPANS];
    int span_timer[GPU_MAX_SPANS];
    int span_count;
    ergo_pass_time totals[ERGO_MAX_PASSES];
    gpu_listener listener;
} gpu_timers;

struct gpu {
    GladGLContext gl;
    gpu_limits limits;
    bool slow_storage_loads, slow_buffer_clears;
    ergo_error failure;
    GLuint vertex_array;
    GLuint zeros; // what is copied in place of a slow clear
    GLsync fence;
    host_bindings host;

    uint64_t passes_run;
    uint64_t uploaded_bytes, downloaded_bytes, copied_bytes;
    uint64_t last_barrier[GPU_USES];
    GLbitfield barriers_due;

    gpu_resource resources[GPU_MAX_RESOURCES];
    gpu_pass passes[ERGO_MAX_PASSES];
    int pass_count;
    void *allocations[GPU_MAX_ALLOCATIONS];
    int allocation_count;
    gpu_timers timers;
};

void resource_release(gpu_resource *resource);

// Returns 0 after a failure.
GLuint program_build(gpu *g, const gpu_pass_desc *desc);
void program_find_bindings(gpu_pass *pass);

void barrier_require(gpu_resource *resource, gpu_use use);
void barrier_flush(gpu *g);

void timer_start(gpu_pass *pass);
void timer_stop(gpu_pass *pass);
