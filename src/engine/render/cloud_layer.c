#include "render/cloud_layer.h"

#include "basics/floats.h"
#include "shared/wide.h"

#include <math.h>

_Static_assert(CLOUD_LAYERS == ERGO_MAX_CLOUDS && CLOUD_WHIRL == ERGO_CLOUDS_WHIRL &&
                   CLOUD_GLOBE == ERGO_CLOUDS_GLOBE,
               "the shaders' numbers are the public ones");

enum {
    SOFTWARE_ROWS = 180, // that the picture keeps at the least
    MOST_SHRINKING = 3,
};

static const float DEFAULT_RADIUS = 1000, DEFAULT_INNER_SHARE = 0.1f;

// How far the broad noise pushes each grain about, in repeats of the fine.
static const float warps[] = {
    [ERGO_GRAIN_BILLOWS] = 0.3f, [ERGO_GRAIN_VEINS] = 0.22f, [ERGO_GRAIN_CELLS] = 0.08f};

static void create(cloud_layer *layer, gpu *g) {
    gpu_texture_desc size = {.width = CLOUD_NOISE_TEXELS, .height = CLOUD_NOISE_TEXELS};
    gpu_resource *noise = gpu_texture(g, TEXTURE_CLOUD_NOISE, &size);
    if (!noise)
        return;
    gpu_gl(g)->TextureParameteri(noise->texture, GL_TEXTURE_WRAP_S, GL_REPEAT);
    gpu_gl(g)->TextureParameteri(noise->texture, GL_TEXTURE_WRAP_T, GL_REPEAT);
    layer->bake = gpu_compute(g, "draw/clouds", "render/clouds/noise.comp");
    layer->draw =
        paint_pass(g, "draw/clouds", "render/clouds/cloud.vert", "render/clouds/cloud.frag");
    layer->spread =
        paint_pass(g, "draw/clouds", "render/clouds/spread.vert", "render/clouds/spread.frag");
    gpu_gl(g)->CreateFramebuffers(1, &layer->picture.framebuffer);
    gpu_compile(g);
}

static float fraction(float value) {
    return value - floorf(value);
}

static float or_else(float value, float usual) {
    return value != 0 ? value : usual;
}

bool cloud_layer_add(cloud_layer *layer, gpu *g, const ergo_clouds *desc) {
    if (layer->count == CLOUD_LAYERS)
        return false;
    if (!layer->draw)
        create(layer, g);
    if (gpu_failed(g))
        return true;
    float radians = 2 * GLM_PIf * fraction(desc->angle_turns);
    float radius = or_else(desc->radius, DEFAULT_RADIUS), across = or_else(desc->repeats.x, 1);
    vec4 thin = paint_colour(desc->colour);
    vec4 thick = desc->thick_colour.a > 0 ? paint_colour(desc->thick_colour) : thin;
    bool is_globe = desc->shape == ERGO_CLOUDS_GLOBE;
    layer->queued[layer->count++] = (cloud){
        .thin = vec4(thin.x * thin.w, thin.y * thin.w, thin.z * thin.w, is_globe ? thin.w : 0),
        .thick = vec4(thick.x * thin.w, thick.y * thin.w, thick.z * thin.w, 0),
        .grain = vec4(desc->grain == ERGO_GRAIN_BILLOWS, desc->grain == ERGO_GRAIN_VEINS,
                      desc->grain == ERGO_GRAIN_CELLS, 0),
        .centre = {desc->position.x, desc->position.y},
        .axis = {cosf(radians), sinf(radians)},
        .repeats = {desc->shape == ERGO_CLOUDS_WHIRL ? ceilf(across) : across,
                    or_else(desc->repeats.y, 1)},
        .scroll = {fraction(desc->scroll.x), fraction(desc->scroll.y)},
        .radius = radius,
        .inner_radius = or_else(desc->inner_radius, DEFAULT_INNER_SHARE * radius),
        .squash = or_else(desc->squash, 1),
        .twist = is_globe ? desc->shining : desc->twist_turns,
        .cover = or_else(desc->cover, 0.5f),
        .churn = fraction(desc->churn),
        .warp = warps[desc->grain],
        .shape = desc->shape,
    };
    return true;
}

void cloud_layer_destroy(cloud_layer *layer, gpu *g) {
    if (layer->picture.framebuffer)
        gpu_gl(g)->DeleteFramebuffers(1, &layer->picture.framebuffer);
}

void cloud_layer_draw(cloud_layer *layer, post *p, const frame_constants *frame) {
    gpu *g = p->gpu;
    int count = layer->count;
    layer->count = 0;
    if (count == 0)
        return;
    int shrink =
        gpu_get_limits(g)->software ? int_clamp(p->height / SOFTWARE_ROWS, 1, MOST_SHRINKING) : 1;
    ergo_view small = {layer->picture.framebuffer, divide_up(p->width, shrink),
                       .height = divide_up(p->height, shrink)};
    post_fit(g, &layer->picture, TEXTURE_CLOUD_PICTURE, small.width, small.height);
    if (!layer->picture.texture)
        return;
    if (!layer->is_baked)
        paint_each_pixel(layer->bake, CLOUD_NOISE_TEXELS, CLOUD_NOISE_TEXELS);
    layer->is_baked = true;
    gpu_upload(gpu_get(g, BUFFER_CLOUDS), 0, (size_t)count * sizeof(cloud), layer->queued);
    gpu_prepare(layer->picture.texture, GPU_FRAMEBUFFER);
    post_bind_view(p, &small);
    gpu_gl(g)->ClearBufferfv(GL_COLOR, 0, (const float[]){0, 0, 0, 0});
    ivec4 window = frame->window;
    paint_within(g, ivec4(int_max(window.x - CLOUD_MARGIN, 0) / shrink,
                          int_max(window.y - CLOUD_MARGIN, 0) / shrink,
                          (window.z + CLOUD_MARGIN) / shrink, (window.w + CLOUD_MARGIN) / shrink));
    gpu_draw(layer->draw, GL_TRIANGLE_STRIP, CLOUD_RINGS * CLOUD_RING_VERTICES, count);
    post_bind(p, POST_SCENE);
    paint_within(g, window);
    paint_replace(g, layer->spread);
}
