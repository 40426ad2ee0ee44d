// The GL functions that the layer stands in for, and what each does to buffers and textures.
#include "support/gl/private.h"

#include "basics/count.h"

#include <string.h>

enum {
    ATTACHMENTS = 8,
    MAX_MAPPED = 256
};

static GLuint mapped[MAX_MAPPED]; // buffers that stay mapped, or 0

static GLuint buffer_at(GLenum target) {
    switch (target) {
    case GL_ARRAY_BUFFER: return layer_integer(GL_ARRAY_BUFFER_BINDING);
    case GL_COPY_READ_BUFFER: return layer_integer(GL_COPY_READ_BUFFER_BINDING);
    case GL_COPY_WRITE_BUFFER: return layer_integer(GL_COPY_WRITE_BUFFER_BINDING);
    case GL_SHADER_STORAGE_BUFFER: return layer_integer(GL_SHADER_STORAGE_BUFFER_BINDING);
    case GL_UNIFORM_BUFFER: return layer_integer(GL_UNIFORM_BUFFER_BINDING);
    default: layer_fault("the layer does not follow buffers at target %#x", target); return 0;
    }
}

static void update_buffer(GLenum target, access_kind access) {
    layer_access(GL_BUFFER, buffer_at(target), GL_BUFFER_UPDATE_BARRIER_BIT, access);
}

static void update_texture(GLuint texture, access_kind access) {
    layer_access(GL_TEXTURE, texture, GL_TEXTURE_UPDATE_BARRIER_BIT, access);
}

static void read_bound(GLenum binding, GLbitfield bit) {
    layer_access(GL_BUFFER, layer_integer(binding), bit, ACCESS_READ);
}

static void unpack(GLuint texture) {
    read_bound(GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_BUFFER_BARRIER_BIT);
    update_texture(texture, ACCESS_ORDERED);
}

static GLuint draw_framebuffer(void) {
    return layer_integer(GL_DRAW_FRAMEBUFFER_BINDING);
}

static GLuint read_framebuffer(void) {
    return layer_integer(GL_READ_FRAMEBUFFER_BINDING);
}

static void use_framebuffer(GLuint framebuffer, access_kind access) {
    for (GLenum i = 0; framebuffer && i < ATTACHMENTS; i++) {
        GLint type = GL_NONE, texture = 0;
        layer_gl.GetNamedFramebufferAttachmentParameteriv(
            framebuffer, GL_COLOR_ATTACHMENT0 + i, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
        if (type == GL_TEXTURE)
            layer_gl.GetNamedFramebufferAttachmentParameteriv(framebuffer, GL_COLOR_ATTACHMENT0 + i,
                                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                                              &texture);
        layer_access(GL_TEXTURE, (GLuint)texture, GL_FRAMEBUFFER_BARRIER_BIT, access);
    }
}

static void blit(GLuint source, GLuint target) {
    use_framebuffer(source, ACCESS_READ);
    use_framebuffer(target, ACCESS_ORDERED);
}

// Blending reads the attachments.
static void draw(bool indirect, bool indexed) {
    use_framebuffer(draw_framebuffer(),
                    layer_gl.IsEnabledi(GL_BLEND, 0) ? ACCESS_READ : ACCESS_ORDERED);
    if (indirect)
        read_bound(GL_DRAW_INDIRECT_BUFFER_BINDING, GL_COMMAND_BARRIER_BIT);
    if (indexed)
        read_bound(GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BARRIER_BIT);
}

static void forget(GLenum kind, GLsizei count, const GLuint *names) {
    for (int i = 0; i < count; i++) {
        hazards_forget((gl_object){kind, names[i]});
        for (int m = 0; kind == GL_BUFFER && m < MAX_MAPPED; m++)
            mapped[m] = mapped[m] == names[i] ? 0 : mapped[m];
    }
}

static void check_label(GLsizei length) {
    if (length < 0)
        layer_fault("a label with no length makes Mesa's GL thread synchronise");
}

// Each line is a function's name, its parameters, its arguments, and what it does.
// clang-format off
#define RUNS(X)                                                                                    \
    X(DispatchCompute, (GLuint x, GLuint y, GLuint z), (x, y, z), (void)0)                         \
    X(DispatchComputeIndirect, (GLintptr at), (at),                                                \
      read_bound(GL_DISPATCH_INDIRECT_BUFFER_BINDING, GL_COMMAND_BARRIER_BIT))                     \
    X(DrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count),                 \
      draw(false, false))                                                                          \
    X(DrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei times),               \
      (mode, first, count, times), draw(false, false))                                             \
    X(DrawArraysIndirect, (GLenum mode, const void *at), (mode, at), draw(true, false))            \
    X(DrawElementsInstanced,                                                                       \
      (GLenum mode, GLsizei count, GLenum type, const void *at, GLsizei times),                    \
      (mode, count, type, at, times), draw(false, true))                                           \
    X(DrawElementsIndirect, (GLenum mode, GLenum type, const void *at), (mode, type, at),          \
      draw(true, true))

#define COMMANDS(X)                                                                                \
    X(MemoryBarrier, (GLbitfield bits), (bits), hazards_barrier(bits))                             \
    X(BufferSubData, (GLenum target, GLintptr at, GLsizeiptr size, const void *data),              \
      (target, at, size, data), update_buffer(target, ACCESS_ORDERED))                             \
    X(GetBufferSubData, (GLenum target, GLintptr at, GLsizeiptr size, void *data),                 \
      (target, at, size, data), update_buffer(target, ACCESS_ORDERED))                             \
    X(ClearBufferSubData, (GLenum target, GLenum inner, GLintptr at, GLsizeiptr size,              \
                           GLenum format, GLenum type, const void *data),                          \
      (target, inner, at, size, format, type, data), update_buffer(target, ACCESS_ORDERED))        \
    X(CopyBufferSubData, (GLenum source, GLenum target, GLintptr from, GLintptr to,                \
                          GLsizeiptr size), (source, target, from, to, size),                      \
      update_buffer(source, ACCESS_READ); update_buffer(target, ACCESS_ORDERED))                   \
    X(TextureSubImage2D, (GLuint texture, GLint level, GLint x, GLint y, GLsizei w, GLsizei h,     \
                          GLenum format, GLenum type, const void *data),                           \
      (texture, level, x, y, w, h, format, type, data), unpack(texture))                           \
    X(TextureSubImage3D, (GLuint texture, GLint level, GLint x, GLint y, GLint z, GLsizei w,       \
                          GLsizei h, GLsizei d, GLenum format, GLenum type, const void *data),     \
      (texture, level, x, y, z, w, h, d, format, type, data), unpack(texture))                     \
    X(ClearTexSubImage, (GLuint texture, GLint level, GLint x, GLint y, GLint z, GLsizei w,        \
                         GLsizei h, GLsizei d, GLenum format, GLenum type, const void *data),      \
      (texture, level, x, y, z, w, h, d, format, type, data),                                      \
      update_texture(texture, ACCESS_ORDERED))                                                     \
    X(GetTextureImage, (GLuint texture, GLint level, GLenum format, GLenum type, GLsizei size,     \
                        void *data), (texture, level, format, type, size, data),                   \
      update_texture(texture, ACCESS_ORDERED))                                                     \
    X(GenerateTextureMipmap, (GLuint texture), (texture), update_texture(texture, ACCESS_READ))    \
    X(CopyImageSubData, (GLuint a, GLenum a_kind, GLint a_level, GLint ax, GLint ay, GLint az,     \
                         GLuint b, GLenum b_kind, GLint b_level, GLint bx, GLint by, GLint bz,     \
                         GLsizei w, GLsizei h, GLsizei d),                                         \
      (a, a_kind, a_level, ax, ay, az, b, b_kind, b_level, bx, by, bz, w, h, d),                   \
      update_texture(a, ACCESS_READ); update_texture(b, ACCESS_ORDERED))                           \
    X(Clear, (GLbitfield mask), (mask),                                                            \
      use_framebuffer(draw_framebuffer(), ACCESS_ORDERED))                                         \
    X(ClearBufferfv, (GLenum buffer, GLint index, const GLfloat *value), (buffer, index, value),   \
      use_framebuffer(draw_framebuffer(), ACCESS_ORDERED))                                         \
    X(ReadPixels, (GLint x, GLint y, GLsizei w, GLsizei h, GLenum format, GLenum type, void *data),\
      (x, y, w, h, format, type, data),                                                            \
      use_framebuffer(read_framebuffer(), ACCESS_ORDERED))                                         \
    X(BlitFramebuffer, (GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h,    \
                        GLbitfield mask, GLenum filter), (a, b, c, d, e, f, g, h, mask, filter),   \
      blit(read_framebuffer(), draw_framebuffer()))                                                \
    X(BlitNamedFramebuffer, (GLuint from, GLuint to, GLint a, GLint b, GLint c, GLint d, GLint e,  \
                             GLint f, GLint g, GLint h, GLbitfield mask, GLenum filter),           \
      (from, to, a, b, c, d, e, f, g, h, mask, filter), blit(from, to))                            \
    X(DeleteBuffers, (GLsizei count, const GLuint *names), (count, names),                         \
      forget(GL_BUFFER, count, names))                                                             \
    X(DeleteTextures, (GLsizei count, const GLuint *names), (count, names),                        \
      forget(GL_TEXTURE, count, names))                                                            \
    X(PushDebugGroup, (GLenum source, GLuint id, GLsizei length, const GLchar *text),              \
      (source, id, length, text), check_label(length))                                             \
    X(ObjectLabel, (GLenum kind, GLuint name, GLsizei length, const GLchar *text),                 \
      (kind, name, length, text), check_label(length))

// To use one of these, move it to RUNS or COMMANDS.
#define UNFOLLOWED(X)                                                                              \
    X(DrawElements) X(DrawRangeElements) X(DrawElementsBaseVertex)                                 \
    X(DrawArraysInstancedBaseInstance) X(DrawElementsInstancedBaseInstance)                        \
    X(DrawElementsInstancedBaseVertex) X(MultiDrawArrays) X(MultiDrawElements)                     \
    X(MultiDrawArraysIndirect) X(MultiDrawElementsIndirect) X(ClearBufferData) X(ClearBufferiv)    \
    X(ClearBufferuiv) X(ClearTexImage) X(CopyTexSubImage2D) X(CopyTextureSubImage2D)               \
    X(TexSubImage2D) X(TexSubImage3D) X(GetTexImage) X(GetTextureSubImage) X(GenerateMipmap)       \
    X(MapBuffer) X(MemoryBarrierByRegion) X(TextureView) X(EnableVertexAttribArray)                \
    X(EnableVertexArrayAttrib)
// clang-format on

#define RUN(name, parameters, arguments, effect)                                                   \
    static void name parameters {                                                                  \
        programs_before_run();                                                                     \
        effect;                                                                                    \
        layer_gl.name arguments;                                                                   \
        programs_after_run();                                                                      \
    }
#define COMMAND(name, parameters, arguments, effect)                                               \
    static void name parameters {                                                                  \
        layer_begin_command("gl" #name);                                                           \
        effect;                                                                                    \
        layer_gl.name arguments;                                                                   \
    }
#define REFUSE(name)                                                                               \
    static void name(void) {                                                                       \
        layer_fault("gl" #name " was ignored: add it to tests/support/gl/commands.c");             \
    }
RUNS(RUN)
COMMANDS(COMMAND)
UNFOLLOWED(REFUSE)

static void *map_buffer_range(GLenum target, GLintptr at, GLsizeiptr size, GLbitfield access) {
    layer_begin_command("glMapBufferRange");
    update_buffer(target, ACCESS_ORDERED);
    int slot = 0;
    while (slot < MAX_MAPPED - 1 && mapped[slot])
        slot++;
    if (access & GL_MAP_PERSISTENT_BIT)
        mapped[slot] = buffer_at(target);
    return layer_gl.MapBufferRange(target, at, size, access);
}

// Once it has waited for a fence, the CPU may read any buffer that stays mapped.
static GLsync fence_sync(GLenum condition, GLbitfield flags) {
    layer_begin_command("glFenceSync");
    for (int i = 0; i < MAX_MAPPED; i++)
        layer_access(GL_BUFFER, mapped[i], GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT, ACCESS_ORDERED);
    return layer_gl.FenceSync(condition, flags);
}

// Intel's Windows drivers ignore an attempt to unbind in this way.
static void bind_texture_unit(GLuint unit, GLuint texture) {
    if (texture == 0)
        layer_fault("glBindTextureUnit is given no texture");
    layer_gl.BindTextureUnit(unit, texture);
}

GLADapiproc commands_find(const char *name) {
#define ENTRY(name) {"gl" #name, (GLADapiproc)(name)},
#define FULL_ENTRY(name, parameters, arguments, effect) ENTRY(name)
    static const struct {
        const char *name;
        GLADapiproc function;
    } table[] = {{"glShaderSource", (GLADapiproc)programs_source},
                 {"glLinkProgram", (GLADapiproc)programs_link},
                 {"glMapBufferRange", (GLADapiproc)map_buffer_range},
                 {"glFenceSync", (GLADapiproc)fence_sync},
                 {"glBindTextureUnit", (GLADapiproc)bind_texture_unit},
                 RUNS(FULL_ENTRY) COMMANDS(FULL_ENTRY) UNFOLLOWED(ENTRY)};
    for (int i = 0; i < COUNT_OF(table); i++)
        if (strcmp(name, table[i].name) == 0)
            return table[i].function;
    return NULL;
}
