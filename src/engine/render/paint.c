#include "render/paint.h"

#include "descriptors/check.h"
#include "render/legacy_state.h"

const GLenum paint_switches[PAINT_SWITCHES] = {
    GL_COLOR_LOGIC_OP,      GL_CULL_FACE,
    GL_DEPTH_TEST,          GL_DITHER,
    GL_FRAMEBUFFER_SRGB,    GL_MULTISAMPLE,
    GL_POLYGON_SMOOTH,      GL_PRIMITIVE_RESTART,
    GL_RASTERIZER_DISCARD,  GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE,
    GL_SAMPLE_MASK,         GL_SAMPLE_SHADING,
    GL_STENCIL_TEST,        GL_CLIP_DISTANCE0,
    GL_CLIP_DISTANCE1,      GL_CLIP_DISTANCE2,
    GL_CLIP_DISTANCE3,      GL_CLIP_DISTANCE4,
    GL_CLIP_DISTANCE5,      GL_CLIP_DISTANCE6,
    GL_CLIP_DISTANCE7,
};

static void blend(const GladGLContext *gl, GLuint output) {
    gl->Enablei(GL_BLEND, output);
    gl->BlendEquationi(output, GL_FUNC_ADD);
    gl->BlendFunci(output, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void paint_begin(gpu *g) {
    const GladGLContext *gl = gpu_gl(g);
    for (int i = 0; i < PAINT_SWITCHES; i++)
        gl->Disable(paint_switches[i]);
    gl->ClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    gl->ProvokingVertex(GL_LAST_VERTEX_CONVENTION); // the order of corners decides the rounding
    gl->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    // A host's further draw buffers would get undefined values.
    gl->ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    gl->ColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    paint_anywhere(g);
    blend(gl, 0);
}

void paint_second_output(gpu *g, bool on) {
    gpu_gl(g)->ColorMaski(1, on, on, on, on);
    if (on)
        blend(gpu_gl(g), 1);
}

void paint_end(gpu *g, unsigned framebuffer) {
    const GladGLContext *gl = gpu_gl(g);
    gl->Disablei(GL_BLEND, 0);
    paint_anywhere(g);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
}

void paint_within(gpu *g, ivec4 pixels) {
    const GladGLContext *gl = gpu_gl(g);
    gl->Enablei(GL_SCISSOR_TEST, 0);
    gl->ScissorIndexed(0, pixels.x, pixels.y, pixels.z - pixels.x, pixels.w - pixels.y);
}

void paint_anywhere(gpu *g) {
    gpu_gl(g)->Disablei(GL_SCISSOR_TEST, 0);
}

void paint_upload(gpu_resource *texture, GLenum type, const void *texels) {
    static const GLenum settings[] = {
        GL_UNPACK_ALIGNMENT,   GL_UNPACK_SWAP_BYTES, GL_UNPACK_ROW_LENGTH,  GL_UNPACK_IMAGE_HEIGHT,
        GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,  GL_UNPACK_SKIP_IMAGES,
    };
    const GladGLContext *gl = gpu_gl(texture->owner);
    GLint host_buffer = 0, host_values[COUNT_OF(settings)];
    gl->GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &host_buffer);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        gl->GetIntegerv(settings[i], &host_values[i]);
        gl->PixelStorei(settings[i], settings[i] == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    legacy_transfer host_transfer = legacy_transfer_suspend(texture->owner);
    gl->TextureSubImage2D(texture->texture, 0, 0, 0, texture->width, texture->height, GL_RGBA, type,
                          texels);
    legacy_transfer_restore(texture->owner, &host_transfer);
    for (int i = 0; i < COUNT_OF(settings); i++)
        gl->PixelStorei(settings[i], host_values[i]);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)host_buffer);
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

gpu_resource *paint_texture(gpu *g, gpu_id id, int width, int height, int side) {
    gpu_texture_desc desc = {.width = divide_up(width, side), .height = divide_up(height, side)};
    gpu_resource *texture = gpu_texture(g, id, &desc);
    if (texture)
        paint_clear_texture(texture);
    return texture;
}

void paint_each_pixel(gpu_pass *pass, int width, int height) {
    gpu_dispatch(pass, (uint)divide_up(width, PIXEL_GROUP_WIDTH),
                 (uint)divide_up(height, PIXEL_GROUP_HEIGHT));
}

void paint_sparsely(gpu_pass *pass, const gpu_resource *image) {
    ivec2 groups = patch_groups_in(ivec2(image->width, image->height));
    GPU_GIVE(pass, sparse_parameters, .follows_plan = false);
    gpu_dispatch(pass, (uint)groups.x, (uint)groups.y);
}

void paint_lit_squares(gpu *g, gpu_pass *pass, bool wipes) {
    GPU_GIVE(pass, sparse_parameters, .follows_plan = true, .wipes = wipes);
    gpu_dispatch_indirect(pass, gpu_get(g, BUFFER_SQUARE_PLAN), GPU_ROW(square_work, squares));
}

void paint_replace(gpu *g, gpu_pass *pass) {
    gpu_gl(g)->Disablei(GL_BLEND, 0);
    gpu_draw(pass, GL_TRIANGLES, 3, 1);
    gpu_gl(g)->Enablei(GL_BLEND, 0);
}

gpu_pass *paint_pass(gpu *g, const char *name, const char *vertex, const char *fragment) {
    return gpu_pass_create(g,
                           &(gpu_pass_desc){.name = name, .vertex = vertex, .fragment = fragment});
}
