#include "render/post.h"

static const gpu_id target_ids[POST_TARGETS] = {TEXTURE_SCENE, TEXTURE_HOSTILE,
                                                TEXTURE_PACKED_HOSTILE};

static gpu_pass *presenting(gpu *g, const char *name, const char *fragment) {
    return paint_pass(g, name, "render/post/present.vert", fragment);
}

static void add_composite(post *p, int with, const char *fragment) {
    p->composites[with] = presenting(p->gpu, "draw/composite", fragment);
}

void post_create(post *p, gpu *g) {
    *p = (post){.gpu = g, .deliver = presenting(g, "draw/deliver", "render/post/deliver.frag")};
    bloom_create(&p->bloom, g);
    add_composite(p, POST_WITH_GLOW | POST_WITH_HOSTILE, "render/post/composite.frag");
    add_composite(p, POST_WITH_ALL & ~POST_WITH_ART, "render/post/remixed.frag");
    add_composite(p, POST_WITH_GLOW, "render/post/glowing_scene.frag");
    add_composite(p, POST_WITH_HOSTILE, "render/post/layers.frag");
    p->unlit_composite = presenting(g, "draw/composite", "render/post/glowing_hostile.frag");
    add_composite(p, 0, "render/post/scene.frag");
    gpu_gl(g)->CreateFramebuffers(POST_TARGETS, p->framebuffers);
    gpu_gl(g)->CreateFramebuffers(1, &p->picture.framebuffer);
    gpu_gl(g)->CreateFramebuffers(1, &p->art_level.framebuffer);
    gpu_gl(g)->CreateFramebuffers(1, &p->host_picture.framebuffer);
    gpu_gl(g)->CreateFramebuffers(1, &p->host_texture);
}

void post_create_art(post *p) {
    bloom_create_art(&p->bloom);
    add_composite(p, POST_WITH_ALL, "render/post/art_remixed.frag");
    add_composite(p, POST_WITH_ALL & ~POST_WITH_PALETTE, "render/post/art_composite.frag");
    add_composite(p, POST_WITH_ART, "render/post/art_scene.frag");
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

void post_resize(post *p, int width, int height) {
    if (width == p->width && height == p->height)
        return;
    p->width = p->height = 0;
    p->art_level.texture = NULL;
    for (int i = 0; i < POST_TARGETS; i++)
        p->targets[i] = gpu_texture(p->gpu, target_ids[i],
                                    &(gpu_texture_desc){width, height, i == POST_PACKED_HOSTILE});
    bloom_resize(&p->bloom, width, height);
    ivec2 squares = squares_in(ivec2(width, height)), words = square_words_in(ivec2(width, height));
    gpu_provide(p->gpu, PER_SQUARE, (size_t)squares.x * (size_t)squares.y);
    gpu_provide(p->gpu, PER_SQUARE_WORD, (size_t)words.x * (size_t)words.y + 1);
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

void post_start(post *p) {
    p->has_hostile = p->has_art = p->is_sparse = false;
    p->hostile = POST_HOSTILE;
}

void post_clear(post *p, post_target target) {
    if (target == POST_SCENE) {
        post_start(p);
    } else {
        p->has_hostile = true;
        p->hostile = target;
    }
    post_bind(p, target);
    gpu_gl(p->gpu)->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, 0});
}

void post_fit(gpu *g, post_picture *picture, gpu_id id, int width, int height) {
    if (picture->texture && picture->texture->width == width && picture->texture->height == height)
        return;
    picture->texture = gpu_texture(g, id, &(gpu_texture_desc){.width = width, .height = height});
    if (picture->texture)
        gpu_gl(g)->NamedFramebufferTexture(picture->framebuffer, GL_COLOR_ATTACHMENT0,
                                           picture->texture->texture, 0);
}

static void make_art_level(post *p) {
    static const GLenum outputs[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    const GladGLContext *gl = gpu_gl(p->gpu);
    post_picture *level = &p->art_level;
    level->texture = paint_texture(p->gpu, TEXTURE_ART_LEVEL, p->width, p->height, 1);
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

GLuint post_attach(const post *p, GLuint texture) {
    gpu_gl(p->gpu)->NamedFramebufferTexture(p->host_texture, GL_COLOR_ATTACHMENT0, texture, 0);
    return p->host_texture;
}
