#include "render/bullet_layer.h"

#include "descriptors/check.h"
#include "render/paint.h"
#include "shared/bullet_layer.h"

// Names the two corners that a quad's triangles share only once, which saves a third of the
// vertices.
static void upload_indices(gpu *g) {
    static const int vertices[QUAD_VERTICES] = {0, 1, 2, 2, 1, 5};
    GLushort indices[BATCH_QUADS * QUAD_VERTICES];
    for (int i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (GLushort)(i - i % QUAD_VERTICES + vertices[i % QUAD_VERTICES]);
    gpu_upload(gpu_get(g, BUFFER_BULLET_INDICES), 0, sizeof indices, indices);
}

void bullet_layer_create(bullet_layer *layer, gpu *g, const ordering *order) {
    gpu_provide(g, PER_BULLET_LAYER, 1);
    if (!gpu_failed(g))
        upload_indices(g);
    *layer = (bullet_layer){
        .gpu = g,
        .order = order,
        .indices = gpu_get(g, BUFFER_BULLET_INDICES),
        .batches = gpu_get(g, BUFFER_SELECTED_QUADS),
        .tallies = gpu_get(g, BUFFER_BULLET_TALLIES),
        .select = gpu_compute(g, "draw/select", "render/bullets/select.comp"),
        .draw = paint_pass(g, "draw/bullets", "render/bullets/bullet.vert",
                           "render/bullets/bullet.frag"),
        .show = paint_pass(g, "draw/bullets", "render/bullets/bullet.vert",
                           "render/bullets/shown.frag"),
        .pack = paint_pass(g, "draw/bullets", "render/bullets/bullet.vert",
                           "render/bullets/packed.frag"),
        .splat = gpu_compute(g, "draw/dots", "render/bullets/dot_splat.comp"),
        .resolve = gpu_compute(g, "draw/dots resolve", "render/bullets/dot_resolve.comp"),
        .hitboxes = paint_pass(g, "draw/hitboxes", "render/bullets/hitbox.vert",
                               "render/bullets/hitbox.frag"),
    };
    culler_create(&layer->culler, g);
}

void bullet_layer_create_art(bullet_layer *layer) {
    layer->draw_art = paint_pass(layer->gpu, "draw/bullets", "render/bullets/art.vert",
                                 "render/bullets/art.frag");
    layer->show_art = paint_pass(layer->gpu, "draw/bullets", "render/bullets/art.vert",
                                 "render/bullets/shown_art.frag");
}

void bullet_layer_resize(bullet_layer *layer, int width, int height) {
    layer->dots = paint_texture(layer->gpu, TEXTURE_DOTS, width, height, 1);
    culler_resize(&layer->culler, width, height);
}

static bool selects(const bullet_plan *plan) {
    return plan->quads || plan->shots;
}

void bullet_layer_prepare(bullet_layer *layer, bullet_plan plan) {
    layer->plan = plan;
    if (plan.cull.is_on || plan.dots)
        gpu_clear(layer->tallies, 0, layer->tallies->bytes);
    if (plan.dots)
        ordering_for_slots(layer->order, layer->splat);
    if (!selects(&plan))
        return;
    culler_run(&layer->culler, &plan.cull, plan.slots);
    ordering_for_slots(layer->order, layer->select);
    ordering_select_quads(layer->order);
}

static void draw_quads(const bullet_layer *layer, gpu_pass *pass, quad_parameters how) {
    gpu_give(pass, &how, sizeof how);
    gpu_draw_indexed(pass, layer->indices, layer->batches,
                     how.flags & QUADS_HOSTILE ? sizeof(quad_batches) / sizeof(uvec4) : 0);
}

void bullet_layer_draw(bullet_layer *layer, ergo_side side) {
    bool hostile = side == ERGO_HOSTILE;
    if (hostile ? layer->plan.quads : layer->plan.shots)
        draw_quads(layer, layer->plan.own_art ? layer->draw_art : layer->draw,
                   (quad_parameters){.exposure = 1, .flags = hostile ? QUADS_HOSTILE : 0});
}

void bullet_layer_pack(bullet_layer *layer) {
    const GladGLContext *gl = gpu_gl(layer->gpu);
    gl->BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC1_ALPHA);
    draw_quads(layer, layer->pack, (quad_parameters){.exposure = 1, .flags = QUADS_HOSTILE});
    gl->BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void bullet_layer_show(bullet_layer *layer, float exposure) {
    bool own = layer->plan.own_art;
    draw_quads(
        layer, own ? layer->show_art : layer->show,
        (quad_parameters){exposure, QUADS_HOSTILE | QUADS_FOR_HOST | (own ? 0 : QUADS_AS_SHOWN)});
}

void bullet_layer_draw_dots(bullet_layer *layer) {
    if (layer->plan.dots)
        paint_sparsely(layer->resolve, layer->dots);
}

void bullet_layer_draw_hitboxes(bullet_layer *layer) {
    gpu_draw(layer->hitboxes, GL_TRIANGLES, QUAD_VERTICES * BATCH_QUADS,
             (int)(layer->plan.slots / BATCH_QUADS + 1));
}

static int tally(const bullet_layer *layer, size_t cause) {
    uint words[TALLY_SPREAD];
    gpu_download(layer->tallies, cause * sizeof words, sizeof words, words);
    uint sum = 0;
    for (uint i = 0; i < TALLY_SPREAD; i++)
        sum += words[i];
    return (int)sum;
}

void bullet_layer_stats(bullet_layer *layer, ergo_frame_stats *stats) {
    const bullet_plan *plan = &layer->plan;
    quad_batches hostile = {0};
    if (selects(plan))
        gpu_download(layer->batches, sizeof hostile, sizeof hostile, &hostile);
    stats->bullet_quads = (int)hostile.end;
    stats->bullet_splats = plan->dots ? tally(layer, TALLY_DOTS) : 0;
    stats->bullets_culled = plan->cull.is_on ? tally(layer, TALLY_CULLED) : 0;
    stats->culled = plan->cull.is_on;
}
