// The loader, and the list of faults.
#include "support/gl/private.h"

#include "context/headless.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

GladGLContext layer_gl;

static gl_faults faults;
static const char *command_label;

static void fail_if_faults_remain(void) {
    if (faults.count == 0)
        return;
    fprintf(stderr, "%d GL faults, starting with: %s\n", faults.count, faults.first);
    fflush(NULL);
    _Exit(EXIT_FAILURE);
}

// The linker sends every call of these two here.
// NOLINTBEGIN(bugprone-reserved-identifier)
ergo_gl_function __real_headless_gl_loader(const char *name);
ergo_gl_function __wrap_headless_gl_loader(const char *name);
void __real_headless_destroy(headless *context);
void __wrap_headless_destroy(headless *context);

ergo_gl_function __wrap_headless_gl_loader(const char *name) {
    if (!layer_gl.VERSION_4_5 && gladLoadGLContext(&layer_gl, __real_headless_gl_loader))
        atexit(fail_if_faults_remain);
    GLADapiproc own = layer_gl.VERSION_4_5 ? commands_find(name) : NULL;
    return own ? own : __real_headless_gl_loader(name);
}

void __wrap_headless_destroy(headless *context) {
    programs_collect_indices();
    __real_headless_destroy(context);
}

ergo_gl_function gl_layer_driver(const char *name) {
    return __real_headless_gl_loader(name);
}
// NOLINTEND(bugprone-reserved-identifier)

void layer_fault(const char *format, ...) {
    if (faults.count++ > 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(faults.first, sizeof faults.first, format, arguments);
    va_end(arguments);
}

gl_faults gl_layer_take_faults(void) {
    programs_collect_indices();
    gl_faults taken = faults;
    faults = (gl_faults){0};
    return taken;
}

GLuint layer_integer(GLenum name) {
    GLint value = 0;
    layer_gl.GetIntegerv(name, &value);
    return (GLuint)value;
}

void layer_begin_command(const char *label) {
    command_label = label;
    hazards_begin_command(label);
}

static const char *name_of_bit(GLbitfield bit) {
    switch (bit) {
    case GL_BUFFER_UPDATE_BARRIER_BIT: return "BUFFER_UPDATE";
    case GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT: return "CLIENT_MAPPED_BUFFER";
    case GL_COMMAND_BARRIER_BIT: return "COMMAND";
    case GL_ELEMENT_ARRAY_BARRIER_BIT: return "ELEMENT_ARRAY";
    case GL_FRAMEBUFFER_BARRIER_BIT: return "FRAMEBUFFER";
    case GL_PIXEL_BUFFER_BARRIER_BIT: return "PIXEL_BUFFER";
    case GL_SHADER_IMAGE_ACCESS_BARRIER_BIT: return "SHADER_IMAGE_ACCESS";
    case GL_SHADER_STORAGE_BARRIER_BIT: return "SHADER_STORAGE";
    case GL_TEXTURE_FETCH_BARRIER_BIT: return "TEXTURE_FETCH";
    case GL_TEXTURE_UPDATE_BARRIER_BIT: return "TEXTURE_UPDATE";
    default: return "UNIFORM";
    }
}

void layer_access(GLenum kind, GLuint name, GLbitfield barrier_bit, access_kind access) {
    const char *rival = name ? hazards_access((gl_object){kind, name}, barrier_bit, access) : NULL;
    if (!rival)
        return;
    char label[64] = "";
    layer_gl.GetObjectLabel(kind, name, sizeof label, NULL, label);
    layer_fault("\"%s\" and then \"%s\" use the %s \"%s\" with no GL_%s_BARRIER_BIT between them",
                rival, command_label, kind == GL_BUFFER ? "buffer" : "texture", label,
                name_of_bit(barrier_bit));
}
