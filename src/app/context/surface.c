#include "context/surface.h"

#include "errors/passing.h"
#include "outputs/output.h"

#include <glad/gl.h>
#include <stb/stb_image_write.h>

#include <stdlib.h>
#include <string.h>

enum {
    JPEG_QUALITY = 95, // above 90, stb keeps the colour of thin lines
    CHANNELS = 3
};

struct surface {
    GladGLContext gl;
    GLuint framebuffer, texture;
    int width, height;
    size_t row_bytes;
    unsigned char *pixels; // with a spare row for flipping
};

static ergo_code allocate_frame(surface *s, ergo_error *error) {
    GLint limit = 0;
    s->gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (s->width < 1 || s->height < 1 || s->width > limit || s->height > limit)
        return fail(error, ERGO_UNSUPPORTED, "a frame of %dx%d does not fit: %s allows %dx%d",
                    s->width, s->height, (const char *)s->gl.GetString(GL_RENDERER), limit, limit);
    s->row_bytes = (size_t)s->width * CHANNELS;
    s->pixels = malloc(s->row_bytes * ((size_t)s->height + 1));
    s->gl.CreateTextures(GL_TEXTURE_2D, 1, &s->texture);
    s->gl.TextureStorage2D(s->texture, 1, GL_RGBA8, s->width, s->height);
    s->gl.CreateFramebuffers(1, &s->framebuffer);
    s->gl.NamedFramebufferTexture(s->framebuffer, GL_COLOR_ATTACHMENT0, s->texture, 0);
    if (!s->pixels || s->gl.CheckNamedFramebufferStatus(s->framebuffer, GL_FRAMEBUFFER) !=
                          GL_FRAMEBUFFER_COMPLETE)
        return fail(error, ERGO_NO_MEMORY, "%s: out of memory for a frame of %dx%d",
                    (const char *)s->gl.GetString(GL_RENDERER), s->width, s->height);
    return ERGO_OK;
}

surface *surface_create(ergo_gl_loader loader, int width, int height, ergo_error *error) {
    surface *s = calloc(1, sizeof *s);
    if (!s || !gladLoadGLContext(&s->gl, (GLADloadfunc)loader) || !s->gl.VERSION_4_5) {
        fail(error, s ? ERGO_UNSUPPORTED : ERGO_NO_MEMORY,
             s ? "no OpenGL 4.5 context is current" : "out of memory");
        free(s);
        return NULL;
    }
    s->width = width;
    s->height = height;
    if (allocate_frame(s, error) != ERGO_OK) {
        surface_destroy(s);
        return NULL;
    }
    return s;
}

void surface_destroy(surface *s) {
    if (!s)
        return;
    s->gl.DeleteFramebuffers(1, &s->framebuffer);
    s->gl.DeleteTextures(1, &s->texture);
    free(s->pixels);
    free(s);
}

unsigned surface_framebuffer(const surface *s) {
    return s->framebuffer;
}

const unsigned char *surface_pixels(surface *s) {
    size_t rows = (size_t)s->height;
    s->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, s->framebuffer);
    s->gl.PixelStorei(GL_PACK_ALIGNMENT, 1);
    s->gl.ReadPixels(0, 0, s->width, s->height, GL_RGB, GL_UNSIGNED_BYTE, s->pixels);
    unsigned char *spare = s->pixels + rows * s->row_bytes;
    for (size_t row = 0; row < rows / 2; row++) {
        unsigned char *top = s->pixels + row * s->row_bytes;
        unsigned char *bottom = s->pixels + (rows - 1 - row) * s->row_bytes;
        memcpy(spare, top, s->row_bytes);
        memcpy(top, bottom, s->row_bytes);
        memcpy(bottom, spare, s->row_bytes);
    }
    return s->pixels;
}

typedef struct {
    unsigned char *bytes;
    size_t size, room;
    bool incomplete;
} encoded;

static void gather(void *context, void *bytes, int size) {
    encoded *file = context;
    size_t end = file->size + (size_t)size;
    if (end > file->room) {
        unsigned char *grown = realloc(file->bytes, end + file->room);
        if (!grown) {
            file->incomplete = true;
            return;
        }
        file->bytes = grown;
        file->room += end;
    }
    memcpy(file->bytes + file->size, bytes, (size_t)size);
    file->size = end;
}

ergo_code surface_save_pixels(const unsigned char *pixels, int width, int height, const char *path,
                              ergo_error *error) {
    encoded file = {0};
    bool made =
        picture_format_by_name(path) == PICTURE_JPEG
            ? stbi_write_jpg_to_func(gather, &file, width, height, CHANNELS, pixels, JPEG_QUALITY)
            : stbi_write_png_to_func(gather, &file, width, height, CHANNELS, pixels,
                                     width * CHANNELS);
    ergo_code code = made && !file.incomplete
                         ? output_write(path, KIND_PICTURE, file.bytes, file.size, error)
                         : fail_in_file(error, ERGO_NO_MEMORY, path, 0, "out of memory");
    free(file.bytes);
    return code;
}

ergo_code surface_save(surface *s, const char *path, ergo_error *error) {
    return surface_save_pixels(surface_pixels(s), s->width, s->height, path, error);
}
