#include "render/particle_layer.h"

#include "shared/splat.h"
#include "shared/streak.h"

enum {
    UNDER_SPLATS = ERGO_LAYER_PARTICLES * BLENDS + BLEND_ADD, // batches
    BENDING = 0x1249 << BLEND_BEND,                           // a bit for one batch of each layer
};

struct particle_layer {
    bool shows_plain; // streaks and dots, in this frame
    gpu *gpu;
    uint needs;   // of this frame
    uint untried; // batches whose shaders a driver may not have finished, since they have never run
    gpu_pass *small, *order, *quads;
    gpu_pass *forms, *art, *shocks; // NULL until they are needed
};

particle_layer *particle_layer_create(gpu *g, int capacity) {
    particle_layer *layer = gpu_allocate(g, 1, sizeof *layer);
    if (!layer)
        return NULL;
    layer->gpu = g;
    gpu_provide(g, PER_PARTICLE_LAYER, 1);
    gpu_provide(g, PER_STREAK_BLOCK, groups_for((uint)capacity) + 1);
    gpu_provide(g, PER_SPLAT_ROW, 1);
    layer->small = gpu_compute(g, "draw/particle splats", "render/particles/small.comp");
    layer->order = gpu_compute(g, "draw/particle list", "render/particles/order.comp");
    layer->quads = paint_pass(g, "draw/particle quads", "render/particles/quad.vert",
                              "render/particles/quad.frag");
    return layer;
}

static void provide(particle_layer *layer, gpu_pass **pass, uint batches, const char *fragment) {
    if (!batches || *pass)
        return;
    *pass = paint_pass(layer->gpu, "draw/particle forms", "render/particles/form.vert", fragment);
    gpu_compile(layer->gpu);
    if (gpu_failed(layer->gpu))
        *pass = NULL;
    else
        layer->untried |= batches;
}

void particle_layer_provide(particle_layer *layer, uint needs) {
    provide(layer, &layer->forms, needs & NEEDS_BATCHES & ~(uint)BENDING,
            "render/particles/form.frag");
    if (needs & NEEDS_ART)
        provide(layer, &layer->art, needs & (NEEDS_BATCHES | NEEDS_ART) & ~(uint)BENDING,
                "render/particles/art.frag");
    provide(layer, &layer->shocks, needs & BENDING, "render/particles/shock.frag");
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

bool particle_layer_begin(particle_layer *layer, uint needs, unsigned layers) {
    gpu_resource *plan = gpu_get(layer->gpu, BUFFER_STREAK_PLAN);
    gpu_clear(plan, 0, plan->bytes);
    layer->needs = needs | layer->untried;
    layer->untried = 0;
    for (uint which = 0; which < ERGO_LAYERS; which++)
        if (!(layers >> which & 1))
            layer->needs &= ~(((1u << BLENDS) - 1) << which * BLENDS);
    layer->shows_plain = layers >> ERGO_LAYER_PARTICLES & 1;
    return (layer->needs & ((1u << UNDER_SPLATS) - 1)) != 0;
}

void particle_layer_prepare(particle_layer *layer) {
    gpu_resource *marks = gpu_get(layer->gpu, BUFFER_STREAK_MARKS);
    gpu_clear(marks, 0, marks->bytes);
    gpu_dispatch_indirect(layer->small, gpu_get(layer->gpu, BUFFER_PARTICLE_COUNTERS),
                          GPU_ROW(particle_counts, blocks));
    gpu_dispatch(layer->order, 1, 1);
    gpu_resource *splats = gpu_get(layer->gpu, BUFFER_PARTICLE_SPLATS);
    if (!layer->shows_plain)
        gpu_clear(splats, 0, splats->bytes);
}

bool particle_layer_is_plain(const particle_layer *layer) {
    return !(layer->needs & NEEDS_BATCHES);
}

bool particle_layer_has(const particle_layer *layer, ergo_layer which) {
    return layer->needs >> (uint)which * BLENDS & ((1u << BLENDS) - 1);
}

static void draw_quads(particle_layer *layer, gpu_pass *pass) {
    gpu_draw_indirect(pass, GL_TRIANGLES, gpu_get(layer->gpu, BUFFER_STREAK_PLAN),
                      GPU_ROW(streak_work, vertices));
}

// The scene's alpha says what covers the host's picture, which bending does not change.
static void draw_shocks(particle_layer *layer, post *p) {
    const GladGLContext *gl = gpu_gl(layer->gpu);
    gpu_connect(layer->shocks, SOCKET_UNBENT, post_copy_scene(p, ivec4(0, 0, p->width, p->height)));
    gl->BlendFuncSeparatei(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_quads(layer, layer->shocks);
    gl->BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_art(particle_layer *layer, post *p) {
    post_open_art(p);
    draw_quads(layer, layer->art);
    post_close_art(p);
}

static void draw_batches(particle_layer *layer, post *p, ivec4 window, uint first, uint end) {
    for (uint batch = first; batch < end; batch++) {
        gpu_pass *pass = batch % BLENDS == BLEND_BEND               ? layer->shocks
                         : layer->art && (layer->needs & NEEDS_ART) ? layer->art
                                                                    : layer->forms;
        if (!(layer->needs >> batch & 1) || !pass)
            continue;
        post_bind(p, POST_SCENE);
        paint_within(layer->gpu, window);
        GPU_GIVE(pass, quad_batch, batch, batch == UNDER_SPLATS);
        if (pass == layer->shocks)
            draw_shocks(layer, p);
        else if (pass == layer->art)
            draw_art(layer, p);
        else
            draw_quads(layer, pass);
    }
}

void particle_layer_draw_under(particle_layer *layer, post *p, ivec4 window) {
    draw_batches(layer, p, window, 0, UNDER_SPLATS);
}

void particle_layer_draw(particle_layer *layer, post *p, ivec4 window, ergo_layer which) {
    uint first = (uint)which * BLENDS;
    // Both only add light, so the plain quads can go with the next batch.
    bool has_next = layer->forms && (layer->needs >> UNDER_SPLATS & 1);
    if (which == ERGO_LAYER_PARTICLES && layer->shows_plain && !has_next)
        draw_quads(layer, layer->quads);
    draw_batches(layer, p, window, first > UNDER_SPLATS ? first : UNDER_SPLATS, first + BLENDS);
}

// The passes count what they skip, which in a full pool is far fewer atomics.
void particle_layer_stats(particle_layer *layer, ergo_frame_stats *stats) {
    streak_work plan;
    uint unseen[UNSEEN_WORDS];
    gpu_download(gpu_get(layer->gpu, BUFFER_STREAK_PLAN), 0, sizeof plan, &plan);
    gpu_download(gpu_get(layer->gpu, BUFFER_STREAK_MARKS), 0, sizeof unseen, unseen);
    uint drawn = plan.visited;
    for (uint i = 0; i < UNSEEN_WORDS; i++)
        drawn -= unseen[i];
    stats->particle_quads = (int)plan.quads;
    stats->particle_splats = (int)(drawn - plan.quads);
}
