#include "render/post.h"

static const gpu_id target_ids[POST_TARGETS] = {TEXTURE_SCENE, TEXTURE_HOSTILE};

// The chain ends at about the same size at any resolution, so a glow spans the same share of the
// picture.
enum {
    SMALLEST_LEVEL_PIXELS = 12
};

// How much of a level comes from the coarser ones. The light's are counted from the coarsest level,
// and the shade's, which reaches only a few pixels, from the finest.
static const float light_shares[BLOOM_LEVELS] = {0, 0.45f, 0.55f, 0.62f, 0.72f, 0.85f, 1, 1};
static const float shade_shares[BLOOM_LEVELS] = {0.85f, 0.35f};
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
    gpu_gl(g)->CreateFramebuffers(1, &p->art_level.framebuffer);
    gpu_gl(g)->CreateFramebuffers(1, &p->host_picture.framebuffer);
    gpu_gl(g)->CreateFramebuffers(1, &p->host_texture);
}

void post_create_art(post *p) {
    p->art_gather = gpu_compute(p->gpu, "draw/bloom gather", "render/post/art_gather.comp");
    p->art_composite = paint_pass(p->gpu, "draw/composite", "render/common/screen.vert",
                                  "render/post/art_composite.frag");
}

void post_destroy(post *p) {
    if (!p->gpu)
        return;
    gpu_gl(p->gpu)->DeleteFramebuffers(POST_TARGETS, p->framebuffers);
    gpu_gl(p->gpu)->DeleteFramebuffers(1, &p->picture.framebuffer);
    gpu_gl(p->gpu)->DeleteFramebuffers(1, &p->art_level.framebuffer);
    gpu_gl(p->gpu)->DeleteFramebuffers(1, &p->host_picture.framebuffer);
    gpu_gl(p->gpu)->DeleteFramebuffers(1, &p->host_texture);
}

static gpu_resource *hdr_texture(post *p, gpu_id id, int width, int height) {
    gpu_resource *texture =
        gpu_texture(p->gpu, id, &(gpu_texture_desc){.width = width, .height = height});
    if (texture)
        paint_clear_texture(texture);
    return texture;
}

static void resize_levels(post *p, int width, int height) {
    p->level_count = 0;
    do {
        width = divide_up(width, 2);
        height = divide_up(height, 2);
        p->levels[p->level_count] =
            hdr_texture(p, TEXTURE_BLOOM + (gpu_id)p->level_count, width, height);
        p->level_count++;
    } while (p->level_count < BLOOM_LEVELS &&
             (width < height ? width : height) >= 2 * SMALLEST_LEVEL_PIXELS - 2);
}

void post_resize(post *p, int width, int height) {
    if (width == p->width && height == p->height)
        return;
    p->width = p->height = 0;
    p->art_level.texture = NULL;
    for (int i = 0; i < POST_TARGETS; i++)
        p->targets[i] = hdr_texture(p, target_ids[i], width, height);
    resize_levels(p, width, height);
    if (gpu_failed(p->gpu))
        return;
    for (int i = 0; i < POST_TARGETS; i++)
        gpu_gl(p->gpu)->NamedFramebufferTexture(p->framebuffers[i], GL_COLOR_ATTACHMENT0,
                                                p->targets[i]->texture, 0);
    p->width = width;
    p->height = height;
}

void post_bind_view(const post *p, const ergo_view *view) {
    const GladGLContext *gl = gpu_gl(p->gpu);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, view->framebuffer);
    gl->ViewportIndexedf(0, (float)view->x, (float)view->y, (float)view->width,
                         (float)view->height);
    if (view->flipped)
        gl->ClipControl(GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    paint_anywhere(p->gpu);
}

void post_bind(post *p, post_target target) {
    gpu_prepare(p->targets[target], GPU_FRAMEBUFFER);
    post_bind_view(p, &(ergo_view){p->framebuffers[target], p->width, .height = p->height});
}

gpu_resource *post_copy_scene(post *p, ivec4 pixels) {
    gpu_resource *scene = p->targets[POST_SCENE], *copy = p->targets[POST_HOSTILE];
    gpu_prepare(scene, GPU_TEXTURE_TRANSFER);
    gpu_prepare(copy, GPU_TEXTURE_TRANSFER);
    gpu_gl(p->gpu)->CopyImageSubData(scene->texture, GL_TEXTURE_2D, 0, pixels.x, pixels.y, 0,
                                     copy->texture, GL_TEXTURE_2D, 0, pixels.x, pixels.y, 0,
                                     pixels.z - pixels.x, pixels.w - pixels.y, 1);
    return copy;
}

void post_clear(post *p, post_target target) {
    p->has_art = p->has_art && target != POST_SCENE;
    post_bind(p, target);
    gpu_gl(p->gpu)->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, 0});
}

static void make_art_level(post *p) {
    static const GLenum outputs[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    const GladGLContext *gl = gpu_gl(p->gpu);
    post_picture *level = &p->art_level;
    level->texture = hdr_texture(p, TEXTURE_ART_LEVEL, p->width, p->height);
    if (!level->texture)
        return;
    gl->NamedFramebufferTexture(level->framebuffer, outputs[0], p->targets[POST_SCENE]->texture, 0);
    gl->NamedFramebufferTexture(level->framebuffer, outputs[1], level->texture->texture, 0);
    gl->NamedFramebufferDrawBuffers(level->framebuffer, 2, outputs);
}

void post_open_art(post *p) {
    const GladGLContext *gl = gpu_gl(p->gpu);
    if (!p->art_level.texture)
        make_art_level(p);
    else if (!p->has_art)
        paint_clear_texture(p->art_level.texture);
    p->has_art = p->art_level.texture != NULL;
    if (!p->has_art)
        return;
    gpu_prepare(p->art_level.texture, GPU_FRAMEBUFFER);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, p->art_level.framebuffer);
    paint_second_output(p->gpu, true);
}

void post_close_art(post *p) {
    paint_second_output(p->gpu, false);
    gpu_gl(p->gpu)->BindFramebuffer(GL_DRAW_FRAMEBUFFER, p->framebuffers[POST_SCENE]);
}

static void filter(gpu_pass *pass, gpu_resource *source, gpu_resource *target) {
    gpu_connect(pass, SOCKET_BLOOM_SOURCE, source);
    gpu_connect(pass, SOCKET_BLOOM_TARGET, target);
    paint_each_pixel(pass, target);
}

void post_bloom(post *p) {
    paint_each_pixel(p->has_art ? p->art_gather : p->gather, p->levels[0]);
    for (int level = 1; level < p->level_count; level++)
        filter(p->down, p->levels[level - 1], p->levels[level]);
    for (int level = p->level_count - 2; level >= 0; level--) {
        int rank = p->level_count - 1 - level;
        GPU_GIVE(p->up, bloom_shares, .light = light_shares[rank], .shade = shade_shares[level]);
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
    post_bind_view(p, view);
    if (window.z - window.x < view->width || window.w - window.y < height) {
        paint_within(p->gpu, ivec4(view->x, view->y, view->x + view->width, view->y + height));
        if (!blends)
            gl->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, view->over_host ? 0 : 1});
        int low = view->y + (view->flipped ? window.y : height - window.w);
        paint_within(p->gpu,
                     ivec4(view->x + window.x, low, view->x + window.z, low + window.w - window.y));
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
    gpu_pass *composite = p->has_art ? p->art_composite : p->composite;
    GPU_GIVE(composite, composite_parameters, .exposure = or_one(view->exposure),
             .bloom_gain = gain, .shade_depth = depth, .over_host = view->over_host);
    show(p, composite, view, window);
}

GLuint post_attach(const post *p, GLuint texture) {
    gpu_gl(p->gpu)->NamedFramebufferTexture(p->host_texture, GL_COLOR_ATTACHMENT0, texture, 0);
    return p->host_texture;
}

static void fit(post *p, post_picture *picture, gpu_id id, int width, int height) {
    if (picture->texture && picture->texture->width == width && picture->texture->height == height)
        return;
    picture->texture =
        gpu_texture(p->gpu, id, &(gpu_texture_desc){.width = width, .height = height});
    if (picture->texture)
        gpu_gl(p->gpu)->NamedFramebufferTexture(picture->framebuffer, GL_COLOR_ATTACHMENT0,
                                                picture->texture->texture, 0);
}

GLuint post_prepare_delivery(post *p, const ergo_view *view) {
    fit(p, &p->picture, TEXTURE_PICTURE, p->width, p->height);
    if (view->over_host)
        fit(p, &p->host_picture, TEXTURE_HOST_PICTURE, view->width, view->height);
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
    GPU_GIVE(p->deliver, deliver_parameters, .render_scale = or_one(view->render_scale),
             .corner = {view->x, view->y},
             .flags = (view->over_host ? DELIVERS_OVER_HOST : 0) |
                      (view->flipped ? DELIVERS_FLIPPED : 0));
    show(p, p->deliver, view, window);
}
