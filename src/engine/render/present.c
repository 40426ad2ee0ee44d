#include "render/present.h"

static float or_one(float value) {
    return value > 0 ? value : 1;
}

void post_keep_within(const post *p, const ergo_view *view, ivec4 window) {
    int low = view->y + (view->flipped ? window.y : view->height - window.w);
    paint_within(p->gpu,
                 ivec4(view->x + window.x, low, view->x + window.z, low + window.w - window.y));
}

static void clear_view(const post *p, const ergo_view *view) {
    post_keep_within(p, view, ivec4(0, 0, view->width, view->height));
    gpu_gl(p->gpu)->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, view->over_host ? 0 : 1});
}

// What a pass is drawn over, within the field's part of the view.
typedef enum {
    ALL,
    LIT_SQUARES, // and the rest is black
    UNDER_FEW,   // all, if few squares are lit; and after that
    OVER_FEW,    // those, or else all
} extent_shown;

static void show(const post *p, gpu_pass *pass, const ergo_view *view, ivec4 window,
                 extent_shown extent) {
    static const struct {
        uint flags, row;
    } draws[] = {
        [LIT_SQUARES] = {PRESENTS_LIT_SQUARES, GPU_ROW(square_work, lit_draw)},
        [UNDER_FEW] = {0, GPU_ROW(square_work, under_draw)},
        [OVER_FEW] = {PRESENTS_LIT_SQUARES | PRESENTS_FEW_SQUARES, GPU_ROW(square_work, over_draw)},
    };
    const GladGLContext *gl = gpu_gl(p->gpu);
    bool blends = view->over_host && view->framebuffer != p->picture.framebuffer;
    bool has_bars = window.z - window.x < view->width || window.w - window.y < view->height;
    GPU_GIVE(pass, present_parameters, .exposure = or_one(view->exposure),
             .render_scale = or_one(view->render_scale), .glow_cell = p->bloom.constants.cell,
             .flags = (view->over_host ? PRESENTS_OVER_HOST : 0) |
                      (view->flipped ? PRESENTS_FLIPPED : 0) |
                      (p->hostile == POST_PACKED_HOSTILE ? PRESENTS_PACKED : 0) |
                      draws[extent].flags);
    post_bind_view(p, view);
    if (!blends && extent != OVER_FEW && (has_bars || extent == LIT_SQUARES))
        clear_view(p, view);
    post_keep_within(p, view, window);
    if (!blends)
        gl->Disablei(GL_BLEND, 0);
    if (extent != ALL)
        gpu_draw_indirect(pass, GL_TRIANGLES, gpu_get(p->gpu, BUFFER_SQUARE_PLAN),
                          draws[extent].row);
    else
        gpu_draw(pass, GL_TRIANGLES, QUAD_VERTICES, 1);
    gl->Enablei(GL_BLEND, 0);
    paint_anywhere(p->gpu);
}

static void composite(const post *p, gpu_pass *pass, const ergo_view *view, ivec4 window,
                      extent_shown extent) {
    gpu_connect(pass, TEXTURE_HOSTILE, p->targets[p->hostile]);
    gpu_read_nearest(pass, TEXTURE_SCENE);
    gpu_read_nearest(pass, TEXTURE_HOSTILE);
    gpu_read_nearest(pass, TEXTURE_ART_LEVEL);
    show(p, pass, view, window, extent);
}

void post_present(post *p, const ergo_view *view, ivec4 window, float shade) {
    int with = (p->has_hostile ? POST_WITH_HOSTILE : 0) | (view->no_bloom ? 0 : POST_WITH_GLOW) |
               (p->has_art ? POST_WITH_ART : 0) |
               (view->palette != ERGO_PALETTE_USUAL ? POST_WITH_PALETTE : 0);
    if (!p->composites[with]) {
        if (!p->has_hostile)
            paint_clear_texture(p->targets[POST_HOSTILE]);
        if (view->no_bloom)
            paint_clear_texture(p->bloom.glow);
        with |= POST_WITH_HOSTILE | POST_WITH_GLOW;
    }
    bloom_source source = p->has_art       ? BLOOM_OF_ART
                          : p->has_hostile ? BLOOM_OF_LAYERS
                                           : BLOOM_OF_SCENE;
    if (!view->no_bloom)
        bloom_run(&p->bloom, source, p->targets[p->hostile], window, or_one(view->bloom), shade);
    bool has_both = with == (POST_WITH_GLOW | POST_WITH_HOSTILE) && or_one(view->exposure) == 1;
    bool has_two_parts = p->is_sparse && has_both;
    if (has_two_parts)
        composite(p, p->unlit_composite, view, window, UNDER_FEW);
    composite(p, p->composites[with], view, window,
              has_two_parts               ? OVER_FEW
              : p->is_sparse && with == 0 ? LIT_SQUARES
                                          : ALL);
}

void post_warm(post *p, const ergo_view *view, ivec4 window) {
    for (int with = 0; with <= POST_WITH_ALL; with++)
        if (p->composites[with] && !(with & POST_WITH_ART))
            composite(p, p->composites[with], view, window, ALL);
    composite(p, p->unlit_composite, view, window, ALL);
    p->hostile = POST_PACKED_HOSTILE;
    composite(p, p->composites[POST_WITH_GLOW | POST_WITH_HOSTILE], view, window, ALL);
    composite(p, p->unlit_composite, view, window, ALL);
}

GLuint post_prepare_delivery(post *p, const ergo_view *view) {
    post_fit(p->gpu, &p->picture, TEXTURE_PICTURE, p->width, p->height);
    if (view->over_host)
        post_fit(p->gpu, &p->host_picture, TEXTURE_HOST_PICTURE, view->width, view->height);
    return p->picture.framebuffer;
}

// From the buffer that will be drawn to, whichever one the host reads.
static void copy_host_picture(const post *p, const ergo_view *view) {
    const GladGLContext *gl = gpu_gl(p->gpu);
    GLint drawn = GL_NONE, read = GL_NONE;
    gl->BindFramebuffer(GL_FRAMEBUFFER, view->framebuffer);
    gl->GetIntegerv(GL_DRAW_BUFFER0, &drawn);
    gl->GetIntegerv(GL_READ_BUFFER, &read);
    gl->ReadBuffer((GLenum)drawn);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, p->host_picture.framebuffer);
    gl->BlitFramebuffer(view->x, view->y, view->x + view->width, view->y + view->height, 0, 0,
                        view->width, view->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->ReadBuffer((GLenum)read);
}

void post_deliver(post *p, const ergo_view *view, ivec4 window) {
    if (view->over_host)
        copy_host_picture(p, view);
    gpu_connect(p->deliver, SOCKET_HOST_PIXELS,
                (view->over_host ? p->host_picture : p->picture).texture);
    bool has_squares =
        p->is_sparse && view->no_bloom && !p->has_hostile && or_one(view->render_scale) == 1;
    show(p, p->deliver, view, window, has_squares ? LIT_SQUARES : ALL);
}
