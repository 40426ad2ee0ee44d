#include "render/post.h"

static const char *const target_names[POST_TARGETS] = {"scene", "hostile"};
static const char *const level_names[POST_MAX_LEVELS] = {
    "bloom", "bloom 1", "bloom 2", "bloom 3", "bloom 4", "bloom 5", "bloom 6", "bloom 7",
};

// The chain ends at about the same size at any resolution, so a glow spans the same share of the
// picture.
enum {
    SMALLEST_LEVEL_PIXELS = 12
};

// How much of a level comes from the coarser ones. The light's are counted from the coarsest level,
// and the shade's, which reaches only a few pixels, from the finest.
static const float light_shares[POST_MAX_LEVELS] = {0, 0.45f, 0.55f, 0.62f, 0.72f, 0.85f, 1, 1};
static const float shade_shares[POST_MAX_LEVELS] = {0.85f, 0.35f};
static const float BLOOM_GAIN = 1.25f;
static const float SHADE_DEPTH = 10;

void post_create(post *p, gpu *g) {
    *p = (post){
        .gpu = g,
        .gather = gpu_compute(g, "draw/bloom gather", "render/post/bloom_gather.comp"),
        .down = gpu_compute(g, "draw/bloom down", "render/post/bloom_down.comp"),
        .up = gpu_compute(g, "draw/bloom up", "render/post/bloom_up.comp"),
        .composite = paint_pass(g, "draw/composite", "render/common/screen.vert",
                                "render/post/composite.frag"),
        .deliver =
            paint_pass(g, "draw/deliver", "render/common/screen.vert", "render/post/deliver.frag"),
    };
    gpu_gl(g)->CreateFramebuffers(POST_TARGETS, p->framebuffers);
    gpu_gl(g)->CreateFramebuffers(1, &p->picture.framebuffer);
    gpu_gl(g)->CreateFramebuffers(1, &p->host_picture.framebuffer);
}

void post_destroy(post *p) {
    if (!p->gpu)
        return;
    gpu_gl(p->gpu)->DeleteFramebuffers(POST_TARGETS, p->framebuffers);
    gpu_gl(p->gpu)->DeleteFramebuffers(1, &p->picture.framebuffer);
    gpu_gl(p->gpu)->DeleteFramebuffers(1, &p->host_picture.framebuffer);
}

static gpu_resource *hdr_texture(post *p, const char *name, int width, int height) {
    gpu_resource *texture = gpu_texture(
        p->gpu, name, &(gpu_texture_desc){.format = GL_RGBA16F, .width = width, .height = height});
    if (texture)
        paint_clear_texture(texture);
    return texture;
}

static void resize_levels(post *p, int width, int height) {
    p->level_count = 0;
    do {
        width = divide_up(width, 2);
        height = divide_up(height, 2);
        p->levels[p->level_count] = hdr_texture(p, level_names[p->level_count], width, height);
        p->level_count++;
    } while (p->level_count < POST_MAX_LEVELS &&
             (width < height ? width : height) >= 2 * SMALLEST_LEVEL_PIXELS - 2);
}

void post_resize(post *p, int width, int height) {
    if (width == p->width && height == p->height)
        return;
    p->width = p->height = 0;
    for (int i = 0; i < POST_TARGETS; i++)
        p->targets[i] = hdr_texture(p, target_names[i], width, height);
    resize_levels(p, width, height);
    if (gpu_failed(p->gpu))
        return;
    for (int i = 0; i < POST_TARGETS; i++)
        gpu_gl(p->gpu)->NamedFramebufferTexture(p->framebuffers[i], GL_COLOR_ATTACHMENT0,
                                                p->targets[i]->texture, 0);
    p->width = width;
    p->height = height;
}

static void bind_framebuffer(const post *p, GLuint framebuffer, int width, int height) {
    const GladGLContext *gl = gpu_gl(p->gpu);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl->ViewportIndexedf(0, 0, 0, (float)width, (float)height);
    paint_anywhere(p->gpu);
}

void post_bind(post *p, post_target target) {
    gpu_prepare(p->targets[target], GPU_FRAMEBUFFER);
    bind_framebuffer(p, p->framebuffers[target], p->width, p->height);
}

void post_clear(post *p, post_target target) {
    post_bind(p, target);
    gpu_gl(p->gpu)->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, 0});
}

static void filter(gpu_pass *pass, gpu_resource *source, gpu_resource *target) {
    gpu_assign(pass, "source", source);
    gpu_assign(pass, "target", target);
    paint_each_pixel(pass, target);
}

void post_bloom(post *p) {
    filter(p->gather, NULL, p->levels[0]);
    for (int level = 1; level < p->level_count; level++)
        filter(p->down, p->levels[level - 1], p->levels[level]);
    for (int level = p->level_count - 2; level >= 0; level--) {
        int rank = p->level_count - 1 - level;
        gpu_parameters(
            p->up, uvec4(float_bits(light_shares[rank]), float_bits(shade_shares[level]), 0, 0));
        filter(p->up, p->levels[level + 1], p->levels[level]);
    }
}

static float or_one(float value) {
    return value > 0 ? value : 1;
}

// Runs a pass over the field's part of the view's framebuffer.
static void show(const post *p, gpu_pass *pass, const ergo_view *view, ivec4 window) {
    const GladGLContext *gl = gpu_gl(p->gpu);
    int height = view->height;
    bool blends = view->over_host && view->framebuffer != p->picture.framebuffer;
    bind_framebuffer(p, view->framebuffer, view->width, height);
    if (window.z - window.x < view->width || window.w - window.y < height) {
        if (!blends)
            gl->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, view->over_host ? 0 : 1});
        paint_within(p->gpu, ivec4(window.x, height - window.w, window.z, height - window.y));
    }
    if (blends)
        gpu_draw(pass, GL_TRIANGLES, 3, 1);
    else
        paint_replace(p->gpu, pass);
    paint_anywhere(p->gpu);
}

void post_present(post *p, const ergo_view *view, ivec4 window, float shade) {
    if (!view->no_bloom)
        post_bloom(p);
    float gain = view->no_bloom ? 0 : BLOOM_GAIN * or_one(view->bloom);
    float depth = view->no_bloom ? 0 : SHADE_DEPTH * shade;
    gpu_parameters(p->composite, uvec4(float_bits(or_one(view->exposure)), float_bits(gain),
                                       float_bits(depth), view->over_host));
    show(p, p->composite, view, window);
}

static void fit(post *p, post_picture *picture, const char *name, int width, int height) {
    if (picture->texture && picture->texture->width == width && picture->texture->height == height)
        return;
    picture->texture =
        gpu_texture(p->gpu, name, &(gpu_texture_desc){GL_RGBA8, width, height, 0, 1});
    if (picture->texture)
        gpu_gl(p->gpu)->NamedFramebufferTexture(picture->framebuffer, GL_COLOR_ATTACHMENT0,
                                                picture->texture->texture, 0);
}

GLuint post_prepare_delivery(post *p, const ergo_view *view) {
    fit(p, &p->picture, "picture", p->width, p->height);
    if (view->over_host)
        fit(p, &p->host_picture, "host_picture", view->width, view->height);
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
    gl->BlitFramebuffer(0, 0, view->width, view->height, 0, 0, view->width, view->height,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->ReadBuffer((GLenum)read);
}

void post_deliver(post *p, const ergo_view *view, ivec4 window) {
    if (view->over_host)
        copy_host_picture(p, view);
    gpu_assign(p->deliver, "host_picture",
               (view->over_host ? p->host_picture : p->picture).texture);
    gpu_parameters(p->deliver,
                   uvec4(float_bits(or_one(view->render_scale)), view->over_host, 0, 0));
    show(p, p->deliver, view, window);
}
