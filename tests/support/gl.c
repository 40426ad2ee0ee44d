#include "support/gl.h"

#include "support/gl/layer.h"

#include <glad/gl.h>

#include <stdlib.h>

enum {
    MAX_WORLDS = 32
};

static headless *context;
static ergo_shader_cache *shader_cache;
static int gl_errors;
static ergo_world *worlds[MAX_WORLDS];
static int world_count;

static void on_message(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                       const GLchar *message, const void *user) {
    (void)source, (void)id, (void)severity, (void)length, (void)user;
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        print_error("GL error: %s\n", message);
        gl_errors++;
    }
}

int gl_group_setup(void **state) {
    (void)state;
    ergo_error error;
    context = headless_create(true, &error);
    if (!context) {
        print_error("%s\n", error.message);
        return -1;
    }
    GladGLContext gl;
    gladLoadGLContext(&gl, (GLADloadfunc)headless_gl_loader);
    gl.Enable(GL_DEBUG_OUTPUT);
    gl.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    gl.DebugMessageCallback(on_message, NULL);
    shader_cache = ergo_shader_cache_create(NULL, NULL);
    return 0;
}

int gl_group_teardown(void **state) {
    (void)state;
    ergo_shader_cache_destroy(shader_cache);
    headless_destroy(context);
    return 0;
}

void gl_forget_errors(void) {
    gl_errors = 0;
}

ergo_shader_cache *gl_shader_cache(void) {
    return shader_cache;
}

void gl_keep_world(ergo_world *world) {
    assert_true(world_count < MAX_WORLDS);
    worlds[world_count++] = world;
}

int gl_test_teardown(void **state) {
    (void)state;
    while (world_count > 0)
        ergo_world_destroy(worlds[--world_count]);
    gl_faults faults = gl_layer_take_faults();
    if (faults.count > 0)
        print_error("%d GL faults, starting with: %s\n", faults.count, faults.first);
    int errors = gl_errors + faults.count;
    gl_errors = 0;
    return errors ? -1 : 0;
}
