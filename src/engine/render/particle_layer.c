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
    gpu_resource *ring, *splats, *marks, *plan;
    gpu_pass *small, *order, *large, *quads;
};

particle_layer *particle_layer_create(gpu *g, const ergo_world_desc *desc) {
    particle_layer *layer = gpu_allocate(g, 1, sizeof *layer);
    if (!layer)
        return NULL;
    size_t blocks = groups_for((uint)desc->particle_capacity);
    layer->ring = gpu_find(g, "particle_ring");
    layer->splats = gpu_rows(g, "particle_splats", 1);
    layer->marks = gpu_rows(g, "streak_marks", blocks * MARK_ROWS_IN_BLOCK);
    layer->plan = gpu_rows(g, "streak_plan", PLAN_ROWS);
    gpu_buffer(g, "streak_blocks", blocks * sizeof(uvec2), GL_RG32UI);
    gpu_words(g, "streak_quads", STREAK_MAX_QUADS);
    gpu_resource *stages = gpu_buffer(g, "disc_stages", sizeof disc_stages, GL_RGBA32UI);
    if (stages)
        gpu_upload(stages, 0, sizeof disc_stages, disc_stages);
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
    gpu *g = layer->splats->owner;
    size_t pixels = (size_t)splat_half(ivec2(width, height));
    size_t most = gpu_get_limits(g)->block_bytes / pixel_bytes;
    if (pixels > most)
        gpu_fail(g, ERGO_NO_MEMORY,
                 "a frame of %dx%d does not fit: the driver has room for %.1f million pixels",
                 width, height, (double)most / 1e6);
    else
        gpu_resize(layer->splats, pixels * pixel_bytes);
}

void particle_layer_prepare(particle_layer *layer) {
    gpu_clear(layer->marks, 0, layer->marks->bytes);
    gpu_clear(layer->plan, 0, layer->plan->bytes);
    gpu_dispatch_indirect(layer->small, layer->ring, RING_BLOCKS);
    gpu_dispatch(layer->order, 1, 1);
    gpu_dispatch_indirect(layer->large, layer->plan, PLAN_BLOCKS);
}

void particle_layer_draw(particle_layer *layer) {
    gpu_draw_indirect(layer->quads, GL_TRIANGLE_STRIP, layer->plan, PLAN_DRAW);
}

// The passes count what they skip, which in a full pool is far fewer atomics.
void particle_layer_stats(particle_layer *layer, ergo_frame_stats *stats) {
    uvec4 plan[PLAN_ROWS];
    gpu_download(layer->plan, 0, sizeof plan, plan);
    uint drawn = plan[PLAN_BLOCKS].w;
    for (uint row = PLAN_UNSEEN; row < PLAN_ROWS; row++)
        drawn -= plan[row].x + plan[row].y + plan[row].z + plan[row].w;
    stats->particle_quads = (int)plan[PLAN_DRAW].y;
    stats->particle_splats = (int)(drawn - plan[PLAN_DRAW].y);
}
