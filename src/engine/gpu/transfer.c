// Allocating, filling, reading and copying buffers. Each is bound to be worked on: the calls that
// take a buffer by name are faulty in Intel's Windows drivers, and in some of NVIDIA's.
#include "gpu/private.h"

#include <assert.h>

static const GLenum SOURCE = GL_COPY_READ_BUFFER, TARGET = GL_COPY_WRITE_BUFFER;

// Binds the target, until gpu_give_back.
static void work_on(gpu *g, GLuint buffer) {
    gpu_borrow(g);
    g->gl.BindBuffer(TARGET, buffer);
}

static GLuint work_on_new(gpu *g) {
    GLuint buffer = 0;
    g->gl.GenBuffers(1, &buffer);
    work_on(g, buffer);
    return buffer;
}

static void copy_in(gpu *g, GLuint source, size_t from, size_t to, size_t bytes) {
    g->gl.BindBuffer(SOURCE, source);
    g->gl.CopyBufferSubData(SOURCE, TARGET, (GLintptr)from, (GLintptr)to, (GLsizeiptr)bytes);
}

GLuint transfer_allocate(gpu *g, size_t bytes, GLbitfield flags) {
    GLuint buffer = work_on_new(g);
    g->gl.BufferStorage(TARGET, (GLsizeiptr)bytes, NULL, flags);
    gpu_give_back(g);
    return buffer;
}

void *transfer_map(const gpu_resource *buffer, GLbitfield access) {
    gpu *g = buffer->owner;
    work_on(g, buffer->buffer);
    void *mapped = g->gl.MapBufferRange(TARGET, 0, (GLsizeiptr)buffer->bytes, access);
    gpu_give_back(g);
    return mapped;
}

void gpu_upload(gpu_resource *buffer, size_t offset, size_t bytes, const void *data) {
    assert(offset + bytes <= buffer->bytes);
    if (bytes == 0)
        return;
    gpu *g = buffer->owner;
    gpu_prepare(buffer, GPU_BUFFER_TRANSFER);
    // NVIDIA's driver writes at once into a buffer that no shader has used, so a clear that is
    // still queued would land on top of the upload. No buffer gets both in every tick or frame.
    if (buffer->cleared)
        g->gl.Finish();
    buffer->cleared = false;
    g->uploaded_bytes += bytes;
    work_on(g, buffer->buffer);
    g->gl.BufferSubData(TARGET, (GLintptr)offset, (GLsizeiptr)bytes, data);
    gpu_give_back(g);
}

static void read_back(gpu *g, GLuint buffer, size_t offset, size_t bytes, void *data) {
    g->downloaded_bytes += bytes;
    // A driver may move a buffer that is read directly out of video memory, for good.
    GLuint copy = work_on_new(g);
    g->gl.BufferData(TARGET, (GLsizeiptr)bytes, NULL, GL_STREAM_READ);
    copy_in(g, buffer, offset, 0, bytes);
    g->gl.GetBufferSubData(TARGET, 0, (GLsizeiptr)bytes, data);
    g->gl.DeleteBuffers(1, &copy);
    gpu_give_back(g);
}

void gpu_download(gpu_resource *buffer, size_t offset, size_t bytes, void *data) {
    assert(offset + bytes <= buffer->bytes);
    if (bytes == 0)
        return;
    gpu *g = buffer->owner;
    gpu_prepare(buffer, GPU_BUFFER_TRANSFER);
    barrier_note_copy_from(buffer);
    read_back(g, buffer->buffer, offset, bytes, data);
}

static void clear(const gpu *g, size_t offset, size_t bytes) {
    g->gl.ClearBufferSubData(TARGET, GL_R32UI, (GLintptr)offset, (GLsizeiptr)bytes, GL_RED_INTEGER,
                             GL_UNSIGNED_INT, NULL);
}

static void copy_zeros(gpu *g, size_t offset, size_t bytes) {
    for (size_t done = 0; done < bytes; done += GPU_ZERO_BYTES)
        copy_in(g, g->zeros, 0, offset + done,
                bytes - done < GPU_ZERO_BYTES ? bytes - done : GPU_ZERO_BYTES);
}

void gpu_clear(gpu_resource *buffer, size_t offset, size_t bytes) {
    gpu *g = buffer->owner;
    gpu_prepare(buffer, GPU_BUFFER_TRANSFER);
    g->copied_bytes += bytes;
    buffer->cleared = true;
    if (g->slow_buffer_clears && !g->zeros) {
        g->zeros = work_on_new(g);
        g->gl.BufferStorage(TARGET, GPU_ZERO_BYTES, NULL, 0);
        clear(g, 0, GPU_ZERO_BYTES);
        gpu_give_back(g);
    }
    work_on(g, buffer->buffer);
    if (g->slow_buffer_clears)
        copy_zeros(g, offset, bytes);
    else
        clear(g, offset, bytes);
    gpu_give_back(g);
}

static void copy_part(gpu *g, GLuint source, size_t from, GLuint target, size_t to, size_t bytes) {
    if (bytes == 0)
        return;
    g->copied_bytes += bytes;
    work_on(g, target);
    copy_in(g, source, from, to, bytes);
    gpu_give_back(g);
}

gpu_copy copy_take(gpu_resource *source, size_t bytes, copy_gap gap) {
    gpu *g = source->owner;
    if (gpu_failed(g))
        return (gpu_copy){0};
    gpu_copy copy = {transfer_allocate(g, bytes, 0), bytes};
    if (!ran_out_of_memory(g, "a snapshot", bytes)) {
        gpu_prepare(source, GPU_BUFFER_TRANSFER);
        barrier_note_copy_from(source);
        copy_part(g, source->buffer, 0, copy.buffer, 0, gap.start);
        copy_part(g, source->buffer, gap.end, copy.buffer, gap.start, bytes - gap.start);
    }
    return copy;
}

void copy_restore(gpu_resource *target, gpu_copy copy, copy_gap gap) {
    gpu *g = target->owner;
    gpu_prepare(target, GPU_BUFFER_TRANSFER);
    copy_part(g, copy.buffer, 0, target->buffer, 0, gap.start);
    copy_part(g, copy.buffer, gap.start, target->buffer, gap.end, copy.bytes - gap.start);
}

gpu_copy gpu_copy_upload(gpu *g, const void *data, size_t bytes) {
    if (gpu_failed(g))
        return (gpu_copy){0};
    gpu_copy copy = {work_on_new(g), bytes};
    g->gl.BufferStorage(TARGET, (GLsizeiptr)bytes, data, 0);
    g->uploaded_bytes += bytes;
    gpu_give_back(g);
    ran_out_of_memory(g, "a snapshot", bytes);
    return copy;
}

void gpu_copy_download(gpu *g, gpu_copy copy, void *data) {
    read_back(g, copy.buffer, 0, copy.bytes, data);
}
