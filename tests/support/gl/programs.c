// What a dispatch or a draw touches through its shaders.
#include "support/gl/private.h"

#include "support/gl/bounds.h"
#include "support/gl/touches.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 4096,
    MAX_STAGES = 6,
    LABEL_BYTES = 64
};

// A shader or a program, which share their names.
typedef struct {
    GLuint name;
    touches found;
    bool counts_indices;
    bool has_run;              // the rest is then filled in
    GLint places[MAX_TOUCHES]; // a block's index or a uniform's location; -1 if it was dropped
    char label[LABEL_BYTES];
} reading;

static reading readings[SLOTS];

static enum {
    AS_THE_ENVIRONMENT_SAYS,
    UNCHECKED,
    CHECKED
} indices;

static struct {
    GLuint buffer, texture;
    bool bound;
    GLint hosts[6]; // what was on its unit
} counter;

bool gl_layer_check_indices(bool on) {
    const char *asked = getenv("ERGO_CHECK_INDICES");
    bool was = indices == AS_THE_ENVIRONMENT_SAYS ? asked && *asked : indices == CHECKED;
    indices = on ? CHECKED : UNCHECKED;
    return was;
}

static reading *start_reading(GLuint name) {
    readings[name % SLOTS] = (reading){.name = name};
    return &readings[name % SLOTS];
}

static char *join(GLsizei count, const GLchar *const *parts, const GLint *lengths) {
    char *whole = calloc(1, 1);
    for (size_t i = 0, used = 0; whole && i < (size_t)count; i++) {
        size_t length = lengths && lengths[i] >= 0 ? (size_t)lengths[i] : strlen(parts[i]);
        char *grown = realloc(whole, used + length + 1);
        if (!grown)
            abort();
        whole = grown;
        memcpy(whole + used, parts[i], length);
        whole[used += length] = '\0';
    }
    return whole;
}

void programs_source(GLuint shader, GLsizei count, const GLchar *const *parts,
                     const GLint *lengths) {
    reading *r = start_reading(shader);
    r->counts_indices = gl_layer_check_indices(false);
    gl_layer_check_indices(r->counts_indices);
    char *source = join(count, parts, lengths);
    glsl text;
    glsl_read(&text, source);
    free(source);
    if (text.refusal)
        layer_fault("a shader cannot be read: %s", text.refusal);
    touches_read(&r->found, &text);
    if (r->counts_indices) {
        source = bounds_instrument(&text);
        layer_gl.ShaderSource(shader, 1, (const char *[]){source}, NULL);
        free(source);
    } else {
        layer_gl.ShaderSource(shader, count, parts, lengths);
    }
    glsl_free(&text);
}

void programs_link(GLuint program) {
    GLuint shaders[MAX_STAGES];
    GLsizei count = 0;
    layer_gl.GetAttachedShaders(program, MAX_STAGES, &count, shaders);
    reading *r = start_reading(program);
    for (int i = 0; i < count; i++) {
        const reading *stage = &readings[shaders[i] % SLOTS];
        r->counts_indices |= stage->counts_indices;
        for (int t = 0; t < stage->found.count; t++)
            touches_add(&r->found, &stage->found.at[t]);
    }
    layer_gl.LinkProgram(program);
}

static GLenum interface_of(touch_kind kind) {
    return kind == TOUCH_STORAGE_BLOCK   ? GL_SHADER_STORAGE_BLOCK
           : kind == TOUCH_UNIFORM_BLOCK ? GL_UNIFORM_BLOCK
                                         : GL_UNIFORM;
}

static GLint property(const reading *r, GLenum interface, GLint index, GLenum which) {
    GLint value = 0;
    layer_gl.GetProgramResourceiv(r->name, interface, (GLuint)index, 1, &which, 1, NULL, &value);
    return value;
}

static void find_places(reading *r) {
    r->has_run = true;
    layer_gl.GetObjectLabel(GL_PROGRAM, r->name, sizeof r->label, NULL, r->label);
    for (int i = 0; i < r->found.count; i++) {
        const touch *t = &r->found.at[i];
        r->places[i] =
            (GLint)layer_gl.GetProgramResourceIndex(r->name, interface_of(t->kind), t->name);
    }
}

static GLuint bound_at(GLenum binding, GLint point) {
    GLint name = 0;
    layer_gl.GetIntegeri_v(binding, (GLuint)point, &name);
    return (GLuint)name;
}

static void access_texture(GLuint texture, bool of_buffer, GLbitfield bit, access_kind access) {
    GLint buffer = 0;
    if (texture && of_buffer)
        layer_gl.GetTextureLevelParameteriv(texture, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING,
                                            &buffer);
    layer_access(buffer ? GL_BUFFER : GL_TEXTURE, buffer ? (GLuint)buffer : texture, bit, access);
}

static GLenum binding_for_sampler(GLint type) {
    switch (type) {
    case GL_SAMPLER_BUFFER:
    case GL_INT_SAMPLER_BUFFER:
    case GL_UNSIGNED_INT_SAMPLER_BUFFER: return GL_TEXTURE_BINDING_BUFFER;
    case GL_SAMPLER_2D:
    case GL_INT_SAMPLER_2D:
    case GL_UNSIGNED_INT_SAMPLER_2D: return GL_TEXTURE_BINDING_2D;
    case GL_SAMPLER_2D_ARRAY: return GL_TEXTURE_BINDING_2D_ARRAY;
    default: layer_fault("the layer does not follow samplers of type %#x", (unsigned)type);
    }
    return GL_TEXTURE_BINDING_2D;
}

static void access_uniform(const reading *r, const touch *t, GLint index, access_kind access) {
    GLint unit = 0, type = property(r, GL_UNIFORM, index, GL_TYPE);
    layer_gl.GetUniformiv(r->name, property(r, GL_UNIFORM, index, GL_LOCATION), &unit);
    if (t->kind == TOUCH_IMAGE) {
        access_texture(bound_at(GL_IMAGE_BINDING_NAME, unit),
                       type == GL_IMAGE_BUFFER || type == GL_INT_IMAGE_BUFFER ||
                           type == GL_UNSIGNED_INT_IMAGE_BUFFER,
                       GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, access);
        return;
    }
    const GLenum binding = binding_for_sampler(type), active = layer_integer(GL_ACTIVE_TEXTURE);
    layer_gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    const GLuint texture = layer_integer(binding);
    layer_gl.ActiveTexture(active);
    access_texture(texture, binding == GL_TEXTURE_BINDING_BUFFER, GL_TEXTURE_FETCH_BARRIER_BIT,
                   access);
}

static void access_touched(const reading *r, const touch *t, GLint index) {
    const access_kind access = t->writes ? ACCESS_SHADER_WRITE : ACCESS_READ;
    const GLenum interface = interface_of(t->kind);
    if (interface == GL_UNIFORM) {
        access_uniform(r, t, index, access);
        return;
    }
    const GLint point = property(r, interface, index, GL_BUFFER_BINDING);
    if (t->kind == TOUCH_STORAGE_BLOCK)
        layer_access(GL_BUFFER, bound_at(GL_SHADER_STORAGE_BUFFER_BINDING, point),
                     GL_SHADER_STORAGE_BARRIER_BIT, access);
    else
        layer_access(GL_BUFFER, bound_at(GL_UNIFORM_BUFFER_BINDING, point), GL_UNIFORM_BARRIER_BIT,
                     access);
}

static void bind_counter(void) {
    static const GLenum settings[] = {GL_IMAGE_BINDING_NAME,    GL_IMAGE_BINDING_LEVEL,
                                      GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
                                      GL_IMAGE_BINDING_ACCESS,  GL_IMAGE_BINDING_FORMAT};
    if (!counter.buffer) {
        layer_gl.CreateBuffers(1, &counter.buffer);
        layer_gl.NamedBufferStorage(counter.buffer, sizeof(bounds_report), &(bounds_report){0}, 0);
        layer_gl.CreateTextures(GL_TEXTURE_BUFFER, 1, &counter.texture);
        layer_gl.TextureBuffer(counter.texture, GL_R32UI, counter.buffer);
    }
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        layer_gl.GetIntegeri_v(settings[i], BOUNDS_IMAGE_UNIT, &counter.hosts[i]);
    layer_gl.BindImageTexture(BOUNDS_IMAGE_UNIT, counter.texture, 0, GL_FALSE, 0, GL_READ_WRITE,
                              GL_R32UI);
    counter.bound = true;
}

void programs_before_run(void) {
    const GLuint program = layer_integer(GL_CURRENT_PROGRAM);
    reading *r = &readings[program % SLOTS];
    if (r->name != program || program == 0) {
        layer_fault("program %u runs, but the layer has not read its source", program);
        layer_begin_command("an unknown program");
        return;
    }
    if (!r->has_run)
        find_places(r);
    layer_begin_command(r->label);
    for (int i = 0; i < r->found.count; i++)
        if (r->places[i] >= 0 && (r->found.at[i].reads || r->found.at[i].writes))
            access_touched(r, &r->found.at[i], r->places[i]);
    if (r->counts_indices)
        bind_counter();
}

void programs_after_run(void) {
    const GLint *was = counter.hosts;
    if (counter.bound)
        layer_gl.BindImageTexture(BOUNDS_IMAGE_UNIT, (GLuint)was[0], was[1], was[2] != 0, was[3],
                                  (GLenum)was[4], (GLenum)was[5]);
    counter.bound = false;
}

void programs_collect_indices(void) {
    if (!counter.buffer)
        return;
    bounds_report report;
    layer_gl.MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    layer_gl.GetNamedBufferSubData(counter.buffer, 0, sizeof report, &report);
    layer_gl.DeleteTextures(1, &counter.texture);
    layer_gl.DeleteBuffers(1, &counter.buffer);
    counter.buffer = 0;
    if (report.count > 0)
        layer_fault("%u indices out of range, such as %d in a size of %u at %s", report.count,
                    (int)report.index, report.length, bounds_site(report.site));
}
