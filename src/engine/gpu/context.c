// Loading GL, and deciding whether the context will do.
//
// What counts is what it can do, not the version that it reports: an engine that asks for
// OpenGL 3.3 may get just that number, with all of 4.5 as extensions. Those that are used here have
// the same function names either way.
#include "gpu/private.h"

#include "basics/count.h"
#include "errors/fail.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// What OpenGL 4.5 has over 3.3, of what the engine uses.
static const struct {
    const char *name;
    int version; // that took it in
    bool in_glsl;
} extensions[] = {
    {"ARB_draw_buffers_blend", 40, false},
    {"ARB_draw_indirect", 40, false},
    {"ARB_gpu_shader5", 40, true},
    {"ARB_texture_buffer_object_rgb32", 40, false},
    {"ARB_separate_shader_objects", 41, true},
    {"ARB_viewport_array", 41, false},
    {"ARB_shader_image_load_store", 42, true},
    {"ARB_shading_language_420pack", 42, true},
    {"ARB_shading_language_packing", 42, true},
    {"ARB_texture_storage", 42, false},
    {"ARB_arrays_of_arrays", 43, true},
    {"ARB_clear_buffer_object", 43, false},
    {"ARB_compute_shader", 43, true},
    {"ARB_copy_image", 43, false},
    {"ARB_program_interface_query", 43, false},
    {"ARB_shader_image_size", 43, true},
    {"ARB_shader_storage_buffer_object", 43, true},
    {"KHR_debug", 43, false},
    {"ARB_buffer_storage", 44, false},
    {"ARB_clear_texture", 44, false},
    {"ARB_enhanced_layouts", 44, true},
    {"ARB_query_buffer_object", 44, false},
    {"ARB_clip_control", 45, false},
    {"ARB_direct_state_access", 45, false},
    {"EXT_shader_integer_mix", 45, true},
};

enum {
    OLDEST_VERSION = 33,
    FULL_VERSION = 45
};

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

// A context that was made with no attributes may name neither profile.
static void find_legacy(gpu *g, ergo_gl_loader loader) {
    if (integer(g, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT ||
        integer(g, GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT)
        return;
    g->limits.pixel_transfer = (void(GLAD_API_PTR *)(GLenum, GLfloat))loader("glPixelTransferf");
    g->limits.is_legacy = g->limits.pixel_transfer != NULL;
}

static const GLubyte *GLAD_API_PTR claim_full_version(GLenum name) {
    (void)name;
    return (const GLubyte *)"4.5";
}

// glad loads only the functions of the version that it is told.
static GLADapiproc load_regardless(void *loader, const char *name) {
    return strcmp(name, "glGetString") == 0 ? (GLADapiproc)claim_full_version
                                            : (*(ergo_gl_loader *)loader)(name);
}

// Returns the first that is missing. Writes what each shader must start with.
static const char *find_extensions(gpu *g, int version) {
    const char *missing = NULL;
    char *end =
        g->shader_start + sprintf(g->shader_start, "#version %d core\n",
                                  version < FULL_VERSION ? 10 * version : 10 * FULL_VERSION);
    for (int i = COUNT_OF(extensions) - 1; i >= 0; i--) {
        char name[64];
        snprintf(name, sizeof name, "GL_%s", extensions[i].name);
        if (version >= extensions[i].version)
            continue;
        missing = has_extension(g, name) ? missing : extensions[i].name;
        if (extensions[i].in_glsl)
            end += sprintf(end, "#extension %s : require\n", name);
    }
    return missing;
}

ergo_code context_load(gpu *g, ergo_gl_loader loader, ergo_error *error) {
    if (!gladLoadGLContext(&g->gl, (GLADloadfunc)loader))
        return fail(error, ERGO_UNSUPPORTED, "no OpenGL context is current");
    gpu_limits *limits = &g->limits;
    limits->renderer = string(g, GL_RENDERER);
    limits->driver = string(g, GL_VERSION);
    int version = g->gl.VERSION_3_3 && !strstr(limits->driver, "OpenGL ES")
                      ? 10 * integer(g, GL_MAJOR_VERSION) + integer(g, GL_MINOR_VERSION)
                      : 0;
    if (version < OLDEST_VERSION)
        return fail(error, ERGO_UNSUPPORTED, "OpenGL 4.5 is needed, but %s offers %s",
                    limits->renderer, limits->driver);
    const char *missing = find_extensions(g, version);
    if (missing)
        return fail(error, ERGO_UNSUPPORTED,
                    "OpenGL 4.5 is needed, but %s offers %s, without GL_%s", limits->renderer,
                    limits->driver, missing);
    if (version < FULL_VERSION) {
        PFNGLGETSTRINGPROC get_string = g->gl.GetString;
        gladLoadGLContextUserPtr(&g->gl, load_regardless, &loader);
        g->gl.GetString = get_string;
    }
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
    limits->software = strstr(limits->renderer, "llvmpipe") != NULL;
    g->slow_storage_loads = has_slow_storage_loads(limits);
    g->slow_buffer_clears = is_iris(limits); // it maps the buffer and fills it on the CPU
    g->untimed_compute = is_iris(limits);
    find_legacy(g, loader);
    wake_compiler_threads(g, loader);
    return ERGO_OK;
}
