#include "render/paint.h"

#include "base/check.h"
#include "shared/post.h"

enum {
    CLIP_DISTANCES = 8
};

static const GLenum unwanted[] = {
    GL_COLOR_LOGIC_OP,      GL_CULL_FACE,       GL_DEPTH_TEST,         GL_DITHER,
    GL_FRAMEBUFFER_SRGB,    GL_POLYGON_SMOOTH,  GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK,        GL_SAMPLE_SHADING,
    GL_SCISSOR_TEST,        GL_STENCIL_TEST,    GL_PRIMITIVE_RESTART,
};

void paint_begin(gpu *g) {
    const GladGLContext *gl = gpu_gl(g);
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        gl->Disable(unwanted[i]);
    for (GLenum i = 0; i < CLIP_DISTANCES; i++)
        gl->Disable(GL_CLIP_DISTANCE0 + i);
    gl->ClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    gl->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl->Enable(GL_BLEND);
    gl->BlendEquation(GL_FUNC_ADD);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void paint_end(gpu *g, unsigned framebuffer) {
    const GladGLContext *gl = gpu_gl(g);
    gl->Disable(GL_BLEND);
    gl->Disable(GL_SCISSOR_TEST);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
}

void paint_within(gpu *g, ivec4 pixels) {
    const GladGLContext *gl = gpu_gl(g);
    gl->Enable(GL_SCISSOR_TEST);
    gl->Scissor(pixels.x, pixels.y, pixels.z - pixels.x, pixels.w - pixels.y);
}

void paint_reset_unpacking(gpu *g) {
    static const GLenum settings[] = {
        GL_UNPACK_SWAP_BYTES,  GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT,
        GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,  GL_UNPACK_SKIP_IMAGES,
    };
    const GladGLContext *gl = gpu_gl(g);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (int i = 0; i < COUNT_OF(settings); i++)
        gl->PixelStorei(settings[i], 0);
}

void paint_clear_texture(gpu_resource *texture) {
    paint_clear_corner(texture, ivec2(texture->width, texture->height));
}

void paint_clear_corner(gpu_resource *texture, ivec2 size) {
    bool integer = texture->format == GL_R32UI;
    gpu_prepare(texture, GPU_TEXTURE_TRANSFER);
    gpu_gl(texture->owner)
        ->ClearTexSubImage(texture->texture, 0, 0, 0, 0, size.x, size.y, 1,
                           integer ? GL_RED_INTEGER : GL_RGBA, integer ? GL_UNSIGNED_INT : GL_FLOAT,
                           NULL);
}

static void dispatch_over(gpu_pass *pass, int width, int height) {
    gpu_dispatch(pass, (uint)divide_up(width, PIXEL_GROUP_WIDTH),
                 (uint)divide_up(height, PIXEL_GROUP_HEIGHT));
}

void paint_each_pixel(gpu_pass *pass, const gpu_resource *image) {
    dispatch_over(pass, image->width, image->height);
}

void paint_sparsely(gpu_pass *pass, const gpu_resource *image) {
    dispatch_over(pass, divide_up(image->width, PATCH_WIDTH),
                  divide_up(image->height, PATCH_HEIGHT));
}

void paint_replace(gpu *g, gpu_pass *pass) {
    gpu_gl(g)->Disable(GL_BLEND);
    gpu_draw(pass, GL_TRIANGLES, 3, 1);
    gpu_gl(g)->Enable(GL_BLEND);
}

gpu_pass *paint_pass(gpu *g, const char *name, const char *vertex, const char *fragment) {
    return gpu_pass_create(g,
                           &(gpu_pass_desc){.name = name, .vertex = vertex, .fragment = fragment});
}
