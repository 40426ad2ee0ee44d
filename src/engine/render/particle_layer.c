#include "render/particle_layer.h"

#include "shared/splat.h"
#include "shared/streak.h"

// clang-format off
static const float disc_stages[2 * DISC_STAGES][4] = {
    // Spray.
    {-0.85f, 0.60f, 0.15f}, {-0.60f, 0.90f, 1.30f}, {-0.25f, 0.98f, 1.70f},
    { 0.15f, 0.98f, 0.80f}, { 0.50f, 0.95f, 0.30f}, { 0.70f, 0.90f, 0.18f},
    { 0.85f, 0.70f, 0.15f}, { 0.90f, 0.50f, 0.15f}, { 0.90f, 0.50f, 0.15f},
    // Infall.
    {-0.85f, 0.98f, 0.00f}, {-0.60f, 0.98f, 0.25f}, {-0.35f, 0.98f, 0.55f},
    {-0.10f, 0.98f, 0.75f}, { 0.50f, 0.96f, 1.00f}, { 0.85f, 0.70f, 0.45f},
    { 0.90f, 0.50f, 0.12f}, { 0.90f, 0.50f, 0.06f}, { 0.90f, 0.50f, 0.06f},
};
// clang-format on

struct particle_layer {
    gpu *gpu;
    gpu_pass *small, *order, *large, *quads;
};

particle_layer *particle_layer_create(gpu *g) {
    particle_layer *layer = gpu_allocate(g, 1, sizeof *layer);
    if (!layer)
        return NULL;
    layer->gpu = g;
    gpu_provide(g, PER_PARTICLE_LAYER, 1);
    gpu_provide(g, PER_SPLAT_ROW, 1);
    if (!gpu_failed(g))
        gpu_upload(gpu_get(g, BUFFER_DISC_STAGES), 0, sizeof disc_stages, disc_stages);
    layer->small = gpu_compute(g, "draw/particle splats", "render/particles/small.comp");
    layer->order = gpu_compute(g, "draw/particle list", "render/particles/order.comp");
    layer->large = gpu_compute(g, "draw/particle list", "render/particles/large.comp");
    layer->quads = gpu_pass_create(g, &(gpu_pass_desc){.name = "draw/particle quads",
                                                       .vertex = "render/particles/quad.vert",
                                                       .fragment = "render/particles/quad.frag"});
    return layer;
}

void particle_layer_resize(particle_layer *layer, int width, int height) {
    const size_t pixel_bytes = 2 * sizeof(uint);
    gpu *g = layer->gpu;
    size_t pixels = (size_t)splat_half(ivec2(width, height));
    size_t most = gpu_get_limits(g)->block_bytes / pixel_bytes;
    if (pixels > most)
        gpu_fail(g, ERGO_NO_MEMORY,
                 "a frame of %dx%d does not fit: the driver has room for %.1f million pixels",
                 width, height, (double)most / 1e6);
    else
        gpu_provide(g, PER_SPLAT_ROW, pixels * pixel_bytes / sizeof(uvec4));
}

void particle_layer_prepare(particle_layer *layer) {
    gpu_resource *marks = gpu_get(layer->gpu, BUFFER_STREAK_MARKS);
    gpu_resource *plan = gpu_get(layer->gpu, BUFFER_STREAK_PLAN);
    gpu_clear(marks, 0, marks->bytes);
    gpu_clear(plan, 0, plan->bytes);
    gpu_dispatch_indirect(layer->small, gpu_get(layer->gpu, BUFFER_PARTICLE_RING),
                          GPU_ROW(ring_state, blocks));
    gpu_dispatch(layer->order, 1, 1);
    gpu_dispatch_indirect(layer->large, plan, GPU_ROW(streak_work, blocks));
}

void particle_layer_draw(particle_layer *layer) {
    gpu_draw_indirect(layer->quads, GL_TRIANGLE_STRIP, gpu_get(layer->gpu, BUFFER_STREAK_PLAN),
                      GPU_ROW(streak_work, vertices));
}

// The passes count what they skip, which in a full pool is far fewer atomics.
void particle_layer_stats(particle_layer *layer, ergo_frame_stats *stats) {
    streak_work plan;
    gpu_download(gpu_get(layer->gpu, BUFFER_STREAK_PLAN), 0, sizeof plan, &plan);
    uint drawn = plan.blocks.items;
    for (uint i = 0; i < UNSEEN_WORDS; i++)
        drawn -= plan.unseen[i];
    stats->particle_quads = (int)plan.quads;
    stats->particle_splats = (int)(drawn - plan.quads);
}
