// The GL layer: buffers and textures, and passes that find them by name.
//
// Each resource is declared once, in shaders/shared (see resources.h there), and a shader says
// which it reads and writes (shaders/gpu/access.glsl). Running its pass binds those, issues the
// barriers that they need, and labels and times the work. The layer owns everything that it
// creates, until gpu_destroy.
//
// A failure to create something is remembered, and later creations do nothing and return NULL. So
// a module creates all it needs, and its caller asks gpu_check once before using any of it.
#pragma once

#include "files/embedded.h"
#include "gpu/declared.h"
#include "shared/dispatch.h"

#include <ergo/inspect.h>
#include <ergo/shaders.h>

#include <glad/gl.h>

enum {
    GPU_STORAGE_BLOCKS = 16 // the most in any shader; GL 4.5 promises only 8
};

typedef struct gpu gpu;
typedef struct gpu_pass gpu_pass;

// A buffer or a texture.
typedef struct {
    gpu *owner;
    const char *name; // NULL in a free entry
    GLuint buffer;    // 0 in a texture
    GLuint texture;   // in a buffer: its view for READS
    GLenum format;
    size_t bytes;
    int width, height;
    void *mapped;
    uint64_t last_write, last_read; // as counts of passes run; the write is a shader's
    bool is_stand_in;               // one element of zeros, for an OPTIONAL buffer
    bool cleared;                   // since its last upload
    bool attached;                  // to a framebuffer, so that any draw may read it to blend
} gpu_resource;

typedef struct {
    const char *renderer, *driver;
    bool software;
    size_t block_bytes; // the largest storage block
    size_t texels;      // in the largest buffer texture
    int texture_size;
    bool is_legacy; // a compatibility context, which also has this function
    void(GLAD_API_PTR *pixel_transfer)(GLenum name, GLfloat value);
} gpu_limits;

gpu *gpu_create(ergo_gl_loader loader, bool time_passes, ergo_error *error);
void gpu_destroy(gpu *g);
const GladGLContext *gpu_gl(const gpu *g);
const gpu_limits *gpu_get_limits(const gpu *g);
size_t gpu_bytes(const gpu *g);

// Before any pass is created. With NULL, the layer keeps to a cache of its own.
void gpu_use_cache(gpu *g, ergo_shader_cache *cache);

// Compiles the passes created so far, all at once. Using a pass does this, and so does gpu_check.
void gpu_compile(gpu *g);

// Reports the remembered failure, if there is one, and forgets it.
ergo_code gpu_check(gpu *g, ergo_error *error);

// The same, at the end of a world's creation, which ends the reports of progress.
ergo_code gpu_ready(gpu *g, ergo_error *error);

bool gpu_failed(const gpu *g);
__attribute__((format(printf, 3, 4))) void gpu_fail(gpu *g, ergo_code code, const char *format,
                                                    ...);

// After gpu_guard_host, a pass leaves the context's bindings as it found them. That takes about 200
// GL calls, so put a run of passes between gpu_borrow and gpu_give_back, which nest.
void gpu_guard_host(gpu *g);
void gpu_borrow(gpu *g);
void gpu_give_back(gpu *g);

// Zeroed CPU memory that lasts until gpu_destroy.
void *gpu_allocate(gpu *g, size_t count, size_t size);

// Says how many there are of something, and so allocates, as zeros, the buffers that are declared
// for each. Calling it again replaces them. An OPTIONAL one is only checked against the limits.
void gpu_provide(gpu *g, gpu_per per, size_t count);

// Allocates an OPTIONAL buffer, or all of them for each of something, unless that has been done. A
// failure changes nothing that shaders can see.
void gpu_want(gpu *g, gpu_id id);
void gpu_want_all(gpu *g, gpu_per per);

// Enlarges a buffer, and keeps its first `kept_bytes`. Shaders must only fetch from it, since it
// may outgrow a storage block. A failure changes nothing.
void gpu_grow(gpu_resource *buffer, size_t bytes, size_t kept_bytes);

gpu_resource *gpu_get(gpu *g, gpu_id id);

// Which of each thing are in use: those up to `of`, but for a gap. The rest of the STATE buffers
// does not matter.
typedef struct {
    size_t of[GPU_PERS];
    size_t gap_start[GPU_PERS], gap_end[GPU_PERS];
} gpu_used;

// A buffer's used parts, end to end.
typedef struct {
    GLuint buffer;
    size_t bytes; // 0 stands for zeros
} gpu_copy;

typedef struct {
    gpu_used used;
    gpu_copy copies[DECLARED_RESOURCES];
} gpu_state;

size_t gpu_used_bytes(gpu_id id, const gpu_used *used); // 0 unless it is STATE
void gpu_state_take(gpu *g, const gpu_used *used, gpu_state *state);

// Clears what is in use `now` of the state's gaps.
void gpu_state_restore(gpu *g, const gpu_state *state, const gpu_used *now);

gpu_copy gpu_copy_upload(gpu *g, const void *data, size_t bytes);
void gpu_copy_download(gpu *g, gpu_copy copy, void *data); // waits
void gpu_state_free(gpu *g, const gpu_state *state);
void gpu_state_clear(gpu *g, const gpu_used *used);

// For what shaders outside the engine use. `format` is what READS fetches, such as GL_RGBA32UI, or
// 0 for none. Names must outlast the resource.
gpu_resource *gpu_buffer(gpu *g, const char *name, size_t bytes, GLenum format);
gpu_resource *gpu_rows(gpu *g, const char *name, size_t count);  // of uvec4
gpu_resource *gpu_words(gpu *g, const char *name, size_t count); // of uint

// Binds a socket of a shader to a resource, until it is connected again.
void gpu_connect(gpu_pass *pass, gpu_id socket, gpu_resource *resource);

// Makes the pass read a texture with no filtering, which is quicker than texelFetch on llvmpipe.
void gpu_read_nearest(gpu_pass *pass, gpu_id texture);

typedef struct {
    int width, height;
    bool as_window; // RGBA8, with its bytes in the order of a window's. It cannot be an image
} gpu_texture_desc;

// Filtered linearly (integer formats: nearest) and clamped at its edges. Its texels are undefined.
// Calling it again replaces the storage and keeps the passes' bindings.
gpu_resource *gpu_texture(gpu *g, gpu_id id, const gpu_texture_desc *desc);

gpu_resource *gpu_find(gpu *g, const char *name);

void gpu_upload(gpu_resource *buffer, size_t offset, size_t bytes, const void *data);
void gpu_download(gpu_resource *buffer, size_t offset, size_t bytes, void *data); // waits
void gpu_clear(gpu_resource *buffer, size_t offset, size_t bytes);

// Exchanges the storage of two buffers of one size and format.
void gpu_swap(gpu_resource *a, gpu_resource *b);

typedef enum {
    GPU_FETCH,
    GPU_STORAGE,
    GPU_IMAGE,
    GPU_UNIFORM,
    GPU_COMMAND,
    GPU_BUFFER_TRANSFER,
    GPU_TEXTURE_TRANSFER,
    GPU_FRAMEBUFFER,
    GPU_ELEMENTS,
    GPU_MAPPED,
    GPU_USES,
} gpu_use;

// Before a direct GL call uses a resource in a way that no shader declares, such as an attachment.
void gpu_prepare(gpu_resource *resource, gpu_use use);

typedef struct {
    const char *name; // shown in debuggers and timings; passes that share one are added up
    const char *compute;
    const char *vertex, *fragment;
    const embedded_file *files; // default: the engine's
} gpu_pass_desc;

// A name in the shader is bound to the resource of that name when the pass first runs.
gpu_pass *gpu_pass_create(gpu *g, const gpu_pass_desc *desc);
gpu_pass *gpu_compute(gpu *g, const char *name, const char *file);
GLuint gpu_pass_program(const gpu_pass *pass);

// Binds a name in the shader to another resource, until it is assigned again.
void gpu_assign(gpu_pass *pass, const char *name, gpu_resource *resource);

// Sets the shader's PARAMETERS, from the members of that record.
#define GPU_GIVE(pass, type, ...) gpu_give(pass, &(type){__VA_ARGS__}, sizeof(type))
void gpu_give(gpu_pass *pass, const void *record, size_t bytes);

// Where a record has the arguments of an indirect dispatch or draw.
#define GPU_ROW(type, member) ((uint)(offsetof(type, member) / sizeof(uvec4)))

void gpu_dispatch(gpu_pass *pass, uint groups_x, uint groups_y);
void gpu_dispatch_items(gpu_pass *pass, uint items); // in groups of GROUP_SIZE
void gpu_dispatch_indirect(gpu_pass *pass, gpu_resource *arguments, uint row); // of 16 bytes

// The caller sets the framebuffer, the viewport and blending.
void gpu_draw(gpu_pass *pass, GLenum mode, int vertices, int instances);
void gpu_draw_indirect(gpu_pass *pass, GLenum mode, gpu_resource *arguments, uint row);

// Indirect triangles with 16-bit indices. The arguments take two rows.
void gpu_draw_indexed(gpu_pass *pass, gpu_resource *indices, gpu_resource *arguments, uint row);

// For any other draw call: issue it between these two.
void gpu_pass_begin(gpu_pass *pass);
void gpu_pass_end(gpu_pass *pass);

// Runs each compute pass that has not run yet with no groups, so that a driver that compiles at
// first use does so now.
void gpu_warm(gpu *g);

// Tells the host how many passes have run, if a world is being created. Not while borrowing.
void gpu_report_warming(gpu *g);

// Marks the point that gpu_wait waits for, and starts the GPU on the work before it.
void gpu_fence(gpu *g);
ergo_code gpu_wait(gpu *g, ergo_error *error);

// Timing makes a software renderer, or Mesa on Intel, wait round every pass.
void gpu_time_passes(gpu *g, bool enabled);
int gpu_pass_times(gpu *g, ergo_pass_time times[ERGO_MAX_PASSES]);

// Hears of each timed run of a pass when its times are collected, on the clock of GL_TIMESTAMP.
typedef struct {
    void (*hear)(void *context, const char *pass, uint64_t start_ns, uint64_t stop_ns);
    void *context;
} gpu_listener;

void gpu_listen(gpu *g, gpu_listener listener);

// Is called before and after each run of a pass, with the buffers that it may write.
typedef struct {
    void (*see)(void *context, const char *pass, bool after, gpu_resource *const *buffers,
                int count);
    void *context;
} gpu_watcher;

void gpu_watch(gpu *g, gpu_watcher watcher);

// Totals since gpu_create. Bytes are those of buffers, apart from what shaders read and write.
typedef struct {
    uint64_t passes;
    uint64_t uploaded_bytes, downloaded_bytes;
    uint64_t copied_bytes;  // or cleared, on the GPU
    uint64_t fenced_passes; // those before the latest gpu_fence
} gpu_traffic;

gpu_traffic gpu_get_traffic(const gpu *g);
