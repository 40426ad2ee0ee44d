// What the files of the GL layer share.
#pragma once

#include "gpu/gpu.h"
#include "gpu/host_bindings.h"

enum {
    GPU_MAX_RESOURCES = DECLARED_RESOURCES + 96,
    GPU_MAX_PASSES = 256,
    GPU_MAX_BINDINGS = 48,
    GPU_MAX_SPANS = 512,
    GPU_MAX_NAME = 40,
    GPU_MAX_ALLOCATIONS = 96,
    GPU_MAX_SHADERS = 2 * GPU_MAX_PASSES,
    GPU_STAGES = 3,
    GPU_ZERO_BYTES = 4 << 20,
};

typedef struct {
    char name[GPU_MAX_NAME];
    gpu_use use;
    GLuint point; // the binding point or the unit
    gpu_resource *resource;
    GLuint sampler;
} gpu_binding;

typedef struct {
    GLint parameters; // the location of that uniform, or -1
    int binding_count;
    gpu_binding bindings[GPU_MAX_BINDINGS];
} gpu_inputs;

typedef struct {
    const embedded_file *file;
    GLenum stage;
    bool replaceable; // by ERGO_SHADERS
    GLuint object;    // 0 until it is compiled
} gpu_shader;

typedef struct {
    gpu_shader *shaders[GPU_STAGES]; // NULL for a stage that it lacks
    GLuint object;
    GLint linked;
    gpu_inputs inputs; // with no resources
} gpu_program;

struct ergo_shader_cache {
    ergo_shader_cache_desc desc;
    int users; // the host and each world
    PFNGLDELETEPROGRAMPROC delete_program;
    PFNGLDELETESHADERPROC delete_shader;
    gpu_shader shaders[GPU_MAX_SHADERS];
    gpu_program programs[GPU_MAX_PASSES];
    int shader_count, program_count;
};

// Its program may be another world's too, so whatever it sets is set again at each run.
struct gpu_pass {
    gpu *owner;
    const char *name;
    gpu_program *program;
    gpu_inputs inputs;
    uvec4 parameters;
    bool compute, has_run;
    int timer; // the first pass with this name
};

typedef struct {
    bool enabled;
    GLuint queries[2 * GPU_MAX_SPANS];
    int span_timer[GPU_MAX_SPANS];
    int span_count;
    ergo_pass_time totals[GPU_MAX_PASSES];
    gpu_listener listener;
} gpu_timers;

struct gpu {
    GladGLContext gl;
    gpu_limits limits;
    char shader_start[1024]; // its version and extensions
    bool slow_storage_loads, slow_buffer_clears, untimed_compute;
    ergo_error failure;
    GLuint vertex_array;
    GLuint nearest; // a sampler
    GLuint zeros;   // what is copied in place of a slow clear
    GLsync fence;
    host_bindings host;

    uint64_t passes_run, passes_fenced;
    uint64_t uploaded_bytes, downloaded_bytes, copied_bytes;
    uint64_t last_barrier[GPU_USES];
    GLbitfield barriers_due;

    gpu_resource resources[GPU_MAX_RESOURCES]; // first the declared ones, by id
    size_t provided[GPU_PERS];
    gpu_pass passes[GPU_MAX_PASSES];
    int pass_count, compiled_count;
    ergo_shader_cache *cache;
    bool reporting; // progress, to the cache's host
    void *allocations[GPU_MAX_ALLOCATIONS];
    int allocation_count;
    gpu_timers timers;
    gpu_watcher watcher;
};

ergo_code context_load(gpu *g, ergo_gl_loader loader, ergo_error *error);

static inline double mebibytes(size_t bytes) {
    return (double)bytes / (1 << 20);
}

void resource_release(gpu_resource *resource);

// Fails the layer unless the driver allows a buffer of this size.
bool buffer_fits(gpu *g, const char *name, size_t bytes, GLenum format);

// Puts a new buffer of zeros in place of whatever is there. A failure changes nothing.
bool buffer_make(gpu *g, gpu_resource *place, const char *name, size_t bytes, GLenum format,
                 bool mapped);

// A copy of the start of a buffer.

// The bytes of a buffer that a copy leaves out.
typedef struct {
    size_t start, end;
} copy_gap;

gpu_copy copy_take(gpu_resource *source, size_t bytes, copy_gap gap);
void copy_restore(gpu_resource *target, gpu_copy copy, copy_gap gap);

// After allocating. Remembers a failure, and returns whether there is any.
bool ran_out_of_memory(gpu *g, const char *name, size_t bytes);

GLuint transfer_allocate(gpu *g, size_t bytes, GLbitfield flags);
void *transfer_map(const gpu_resource *buffer, GLbitfield access);

void gpu_label(const gpu *g, GLenum kind, GLuint object, const char *name);

// Adds it if it is new, without compiling it. Returns NULL after a failure.
gpu_program *cache_find_program(gpu *g, const gpu_pass_desc *desc);

void program_find_inputs(const GladGLContext *gl, gpu_program *program);

void barrier_require(gpu_resource *resource, gpu_use use);
void barrier_flush(gpu *g);
void barrier_note_copy_from(gpu_resource *resource);

void timer_start(gpu_pass *pass);
void timer_stop(gpu_pass *pass);
