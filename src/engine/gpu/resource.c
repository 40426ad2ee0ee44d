// Buffers and textures.
#include "gpu/private.h"

#include <assert.h>
#include <string.h>

static size_t texel_bytes(GLenum format) {
    switch (format) {
    case GL_RGBA32UI:
    case GL_RGBA32F: return 16;
    case GL_RGB32UI: return 12;
    case GL_RG32UI:
    case GL_RG32F:
    case GL_RGBA16F: return 8;
    case GL_R16F: return 2;
    default: return 4;
    }
}

gpu_resource *gpu_find(gpu *g, const char *name) {
    for (int i = 0; i < GPU_MAX_RESOURCES; i++)
        if (g->resources[i].name && strcmp(g->resources[i].name, name) == 0)
            return &g->resources[i];
    return NULL;
}

static gpu_resource *free_place(gpu *g) {
    gpu_resource *resource = g->resources + DECLARED_RESOURCES;
    while (resource->name)
        resource++;
    assert(resource < g->resources + GPU_MAX_RESOURCES - 1);
    return resource;
}

void resource_release(gpu_resource *resource) {
    resource->owner->gl.DeleteTextures(1, &resource->texture);
    resource->owner->gl.DeleteBuffers(1, &resource->buffer);
}

bool buffer_fits(gpu *g, const char *name, size_t bytes, GLenum format) {
    size_t limit = g->limits.block_bytes;
    if (format && g->limits.texels * texel_bytes(format) < limit)
        limit = g->limits.texels * texel_bytes(format);
    if (bytes > limit)
        gpu_fail(g, ERGO_NO_MEMORY,
                 "the capacity does not fit: %s needs %.0f MiB, and the driver allows %.0f MiB in "
                 "one buffer",
                 name, mebibytes(bytes), mebibytes(limit));
    return !gpu_failed(g);
}

static bool allocate(gpu *g, gpu_resource *place, const char *name, size_t bytes, GLenum format,
                     bool mapped) {
    const GLbitfield access = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    if (gpu_failed(g))
        return false;
    gpu_resource made = {.owner = g, .name = name, .format = format, .bytes = bytes};
    made.buffer = transfer_allocate(
        g, bytes, mapped ? access | GL_CLIENT_STORAGE_BIT : GL_DYNAMIC_STORAGE_BIT);
    if (!ran_out_of_memory(g, name, bytes)) {
        gpu_label(g, GL_BUFFER, made.buffer, name);
        gpu_clear(&made, 0, bytes);
    }
    if (!ran_out_of_memory(g, name, bytes) && mapped &&
        !(made.mapped = transfer_map(&made, access)))
        gpu_fail(g, ERGO_NO_MEMORY, "cannot map %s (%.1f MiB)", name, mebibytes(bytes));
    if (gpu_failed(g)) {
        resource_release(&made);
        return false;
    }
    if (format) {
        g->gl.CreateTextures(GL_TEXTURE_BUFFER, 1, &made.texture);
        g->gl.TextureBuffer(made.texture, format, made.buffer);
    }
    if (place->name)
        resource_release(place);
    *place = made;
    return true;
}

bool buffer_make(gpu *g, gpu_resource *place, const char *name, size_t bytes, GLenum format,
                 bool mapped) {
    return buffer_fits(g, name, bytes, format) && allocate(g, place, name, bytes, format, mapped);
}

void gpu_grow(gpu_resource *buffer, size_t bytes, size_t kept_bytes) {
    gpu_resource larger = {0};
    if (!allocate(buffer->owner, &larger, buffer->name, bytes, buffer->format, false))
        return;
    gpu_prepare(buffer, GPU_BUFFER_TRANSFER);
    if (kept_bytes > 0)
        copy_restore(&larger, (gpu_copy){buffer->buffer, kept_bytes}, (copy_gap){0});
    resource_release(buffer);
    *buffer = larger;
}

gpu_resource *gpu_buffer(gpu *g, const char *name, size_t bytes, GLenum format) {
    assert(!gpu_find(g, name));
    gpu_resource *place = free_place(g);
    return buffer_make(g, place, name, bytes, format, false) ? place : NULL;
}

gpu_resource *gpu_rows(gpu *g, const char *name, size_t count) {
    return gpu_buffer(g, name, count * sizeof(uvec4), GL_RGBA32UI);
}

gpu_resource *gpu_words(gpu *g, const char *name, size_t count) {
    return gpu_buffer(g, name, count * sizeof(uint), GL_R32UI);
}

static void set_sampling(const gpu_resource *texture) {
    const GladGLContext *gl = &texture->owner->gl;
    GLenum format = texture->format;
    bool integer = format == GL_R32UI || format == GL_RG32UI || format == GL_RGBA32UI;
    GLint filter = integer ? GL_NEAREST : GL_LINEAR;
    gl->TextureParameteri(texture->texture, GL_TEXTURE_MAG_FILTER, filter);
    gl->TextureParameteri(texture->texture, GL_TEXTURE_MIN_FILTER, filter);
    gl->TextureParameteri(texture->texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TextureParameteri(texture->texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

// Only a format with no size lets the caller's order of bytes choose the driver's.
static void store_as_window(gpu *g, const gpu_resource *texture) {
    GLint host_texture = 0, host_buffer = 0;
    g->gl.GetIntegerv(GL_TEXTURE_BINDING_2D, &host_texture);
    g->gl.GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &host_buffer);
    g->gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    g->gl.BindTexture(GL_TEXTURE_2D, texture->texture);
    g->gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture->width, texture->height, 0, GL_BGRA,
                     GL_UNSIGNED_BYTE, NULL);
    g->gl.BindTexture(GL_TEXTURE_2D, (GLuint)host_texture);
    g->gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)host_buffer);
}

gpu_resource *gpu_texture(gpu *g, gpu_id id, const gpu_texture_desc *desc) {
    const char *name = gpu_declarations[id].name;
    int limit = g->limits.texture_size;
    if (desc->width > limit || desc->height > limit)
        gpu_fail(g, ERGO_NO_MEMORY, "%s needs %dx%d texels, and the driver allows %dx%d", name,
                 desc->width, desc->height, limit, limit);
    if (gpu_failed(g))
        return NULL;
    gpu_resource made = {
        .owner = g,
        .name = name,
        .format = gpu_declarations[id].format,
        .width = desc->width,
        .height = desc->height,
    };
    made.bytes = texel_bytes(made.format) * (size_t)made.width * (size_t)made.height;
    g->gl.CreateTextures(GL_TEXTURE_2D, 1, &made.texture);
    if (desc->as_window)
        store_as_window(g, &made);
    else
        g->gl.TextureStorage2D(made.texture, 1, made.format, made.width, made.height);
    if (ran_out_of_memory(g, name, made.bytes)) {
        resource_release(&made);
        return NULL;
    }
    gpu_label(g, GL_TEXTURE, made.texture, name);
    set_sampling(&made);

    gpu_resource *resource = &g->resources[id];
    if (resource->name)
        resource_release(resource);
    *resource = made;
    return resource;
}

void gpu_swap(gpu_resource *a, gpu_resource *b) {
    assert(a->bytes == b->bytes && a->format == b->format);
    gpu_resource first = *a;
    gpu_resource second = *b;
    *a = second;
    *b = first;
    a->name = first.name;
    b->name = second.name;
    gpu_label(a->owner, GL_BUFFER, a->buffer, a->name);
    gpu_label(b->owner, GL_BUFFER, b->buffer, b->name);
}
