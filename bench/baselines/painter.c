#include "baselines/painter.h"

#include "baselines/files.h"

#include "context/headless.h"
#include "errors/passing.h"
#include "shared/fixed.h"
#include "shared/look.h"
#include "world/bench_door.h"

enum {
    QUAD_CORNERS = 4,
    BATCH_INDICES = QUAD_VERTICES * QUADS_IN_BATCH
};

static const struct {
    const char *motions, *appearances;
    size_t words;
    GLenum format;
} layouts[POPULATIONS] = {
    [BULLETS] = {"bullet motions", "bullet appearances", 1, GL_R32UI},
    [PARTICLES] = {"particle motions", "particle appearances", PARTICLE_WORDS, GL_RGB32UI},
};

gpu_resource *painter_motions(painter *p, const char *name, population_kind kind) {
    return gpu_rows(p->base.gpu, name, (size_t)p->seed.populations[kind].count + 1);
}

static void create_resources(painter *p, gpu *g) {
    for (population_kind kind = 0; kind < POPULATIONS; kind++) {
        size_t words = ((size_t)p->seed.populations[kind].count + 1) * layouts[kind].words;
        p->motions[kind] = painter_motions(p, layouts[kind].motions, kind);
        p->appearances[kind] =
            gpu_buffer(g, layouts[kind].appearances, words * sizeof(uint), layouts[kind].format);
    }
    gpu_provide(g, PER_FRAME, 1);
    p->constants = gpu_get(g, BUFFER_FRAME);
    p->indices = gpu_buffer(g, "indices", BATCH_INDICES * sizeof(GLushort), 0);
    p->quads[BULLETS] =
        baseline_paint(g, "draw/bullets", "baseline/sprite.vert", "baseline/sprite.frag");
    p->points[BULLETS] =
        baseline_paint(g, "draw/bullets", "baseline/dot.vert", "baseline/dot.frag");
    p->quads[PARTICLES] =
        baseline_paint(g, "draw/particles", "baseline/particle.vert", "baseline/particle.frag");
    p->points[PARTICLES] =
        baseline_paint(g, "draw/particles", "baseline/speck.vert", "baseline/speck.frag");
    sheets_create(&p->sheets, g);
    looks_create(&p->looks, g, &p->sheets);
    hole_layer_create(&p->holes, g);
    post_create(&p->post, g);
    post_resize(&p->post, p->view.width, p->view.height);
}

static void upload_indices(const painter *p) {
    static const int corners[QUAD_VERTICES] = {0, 1, 2, 2, 1, 3};
    GLushort indices[BATCH_INDICES];
    for (int i = 0; i < BATCH_INDICES; i++)
        indices[i] = (GLushort)(i / QUAD_VERTICES * QUAD_CORNERS + corners[i % QUAD_VERTICES]);
    gpu_upload(p->indices, 0, sizeof indices, indices);
}

static gpu_pass *aimed(const painter *p, gpu_pass *pass, population_kind kind, uint first,
                       uint count) {
    gpu_assign(pass, "motions", p->motions[kind]);
    gpu_assign(pass, "appearances", p->appearances[kind]);
    GPU_GIVE(pass, uvec4, first, first + count, 0, 0);
    return pass;
}

static void draw_population(const painter *p, population_kind kind, uint most) {
    const GladGLContext *gl = gpu_gl(p->base.gpu);
    const population *all = &p->seed.populations[kind];
    uint quads = uint_min(all->quad_count, most);
    uint points = uint_min(all->count - all->quad_count, most);
    if (quads > 0) {
        gpu_pass_begin(aimed(p, p->quads[kind], kind, 0, quads));
        gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, p->indices->buffer);
        gl->DrawElementsInstanced(GL_TRIANGLES, BATCH_INDICES, GL_UNSIGNED_SHORT, NULL,
                                  divide_up((int)quads, QUADS_IN_BATCH));
        gpu_pass_end(p->quads[kind]);
    }
    if (points > 0) {
        gl->Enable(GL_PROGRAM_POINT_SIZE);
        gpu_draw(aimed(p, p->points[kind], kind, all->quad_count, points), GL_POINTS, (int)points,
                 1);
        gl->Disable(GL_PROGRAM_POINT_SIZE);
    }
}

// Draws no more than `most` of each kind and shape.
static void draw(painter *p, uint most) {
    gpu *g = p->base.gpu;
    const seed *s = &p->seed;
    uint bullets = s->populations[BULLETS].count;
    p->frame.tick = s->tick + p->ticks;
    gpu_upload(p->constants, 0, sizeof p->frame, &p->frame);
    paint_begin(g);

    post_clear(&p->post, POST_SCENE);
    paint_within(g, p->frame.window);
    draw_population(p, PARTICLES, most);
    for (uint i = 0; i < s->flight.hole_count; i++)
        hole_layer_draw(&p->holes, &p->post, &p->frame, &s->holes[i]);

    post_clear(&p->post, POST_HOSTILE);
    paint_within(g, p->frame.window);
    draw_population(p, BULLETS, most);

    post_present(&p->post, &p->view, p->frame.window, look_shade((float)bullets));
    paint_end(g, p->view.framebuffer);
}

ergo_code painter_set_up(painter *p, const arena *a, ergo_error *error) {
    p->base.round_ticks = BASELINE_ROUND_TICKS;
    p->view = arena_view(a);
    p->frame = camera_frame((ergo_vec2){SCENE_WIDTH, SCENE_HEIGHT}, (ergo_vec2){0, 0}, &p->view, 0);
    TRY(seed_take(&p->seed, a->scene, p->frame.scale, error));
    gpu *g = p->base.gpu = gpu_create(headless_gl_loader, false, error);
    if (!g)
        return error->code;
    create_resources(p, g);
    TRY(gpu_check(g, error));

    for (ergo_style style = 1; style < ERGO_BUILT_IN_STYLES; style++) {
        ergo_style_desc desc;
        ergo_style_get(a->scene->world, style, &desc);
        desc.no_flare = true;
        looks_set(&p->looks, &p->sheets, style, &desc);
    }
    for (int kind = 0; kind < POPULATIONS; kind++)
        gpu_upload(p->appearances[kind], 0, p->appearances[kind]->bytes,
                   p->seed.populations[kind].appearances);
    upload_indices(p);
    painter_rewind(p);
    draw(p, 1); // compiles the shaders
    return gpu_check(g, error);
}

void painter_release(painter *p) {
    post_destroy(&p->post);
    sheets_destroy(&p->sheets);
    gpu_destroy(p->base.gpu);
    seed_free(&p->seed);
}

void painter_rewind(painter *p) {
    p->ticks = 0;
    for (int kind = 0; kind < POPULATIONS; kind++)
        gpu_upload(p->motions[kind], 0, p->motions[kind]->bytes, p->seed.populations[kind].motions);
}

void painter_draw(painter *p) {
    draw(p, UINT32_MAX);
}

void painter_count(const painter *p, headcount *counts) {
    const population *bullets = &p->seed.populations[BULLETS];
    const population *particles = &p->seed.populations[PARTICLES];
    counts->bullets = (int)bullets->count;
    counts->particles = (int)particles->count;
    counts->drawn =
        (ergo_frame_stats){.bullet_quads = (int)bullets->quad_count,
                           .bullet_splats = (int)(bullets->count - bullets->quad_count),
                           .particle_quads = (int)particles->quad_count,
                           .particle_splats = (int)(particles->count - particles->quad_count)};
}
