#include "render/bloom.h"

#include "shared/wide.h"

enum {
    BANDS = 5,
    MOST_OCTAVES = 8,
    WIDEST_OCTAVE_CELLS = 12, // at least, on the picture's shorter side
};

// An octave is a blur over cells of 2, 4, 8 ... pixels. These say how much of the light that
// reaches one goes on to wider ones. The light's are counted from the widest octave, and the
// shade's, which reaches only a few pixels, from the narrowest.
static const float light_passed[MOST_OCTAVES] = {0, 0.45f, 0.55f, 0.62f, 0.72f, 0.85f, 1, 1};
static const float shade_passed[MOST_OCTAVES] = {0.85f, 0.35f};
static const float GAIN = 1.25f;
static const float SHADE_DEPTH = 10;

void bloom_create(bloom *b, gpu *g) {
    *b = (bloom){
        .gpu = g,
        .gathers[BLOOM_OF_SCENE] =
            gpu_compute(g, "draw/bloom gather", "render/bloom/scene_gather.comp"),
        .gathers[BLOOM_OF_LAYERS] = gpu_compute(g, "draw/bloom gather", "render/bloom/gather.comp"),
        .shrink = gpu_compute(g, "draw/bloom down", "render/bloom/shrink.comp"),
        .add_halo = gpu_compute(g, "draw/bloom up", "render/bloom/halo.comp"),
        .add_glow = gpu_compute(g, "draw/bloom up", "render/bloom/glow.comp"),
    };
}

void bloom_create_art(bloom *b) {
    b->gathers[BLOOM_OF_ART] =
        gpu_compute(b->gpu, "draw/bloom gather", "render/bloom/art_gather.comp");
}

static int octaves_in(int shorter_side) {
    int octaves = 1;
    while (octaves < MOST_OCTAVES &&
           divide_up(shorter_side, 1 << octaves) >= 2 * WIDEST_OCTAVE_CELLS - 2)
        octaves++;
    return octaves;
}

// The bands are the widest octaves. Any narrower one gives its share to the first band.
static bloom_constants bands_for(int octaves) {
    int first = int_max(octaves - BANDS, 0);
    vec2 shares[BANDS] = {0}, left = {1, 1};
    for (int octave = 0; octave < octaves; octave++) {
        int rank = octaves - 1 - octave;
        vec2 passed = {left.x * light_passed[rank], rank > 0 ? left.y * shade_passed[octave] : 0};
        shares[int_max(octave - first, 0)].x += left.x - passed.x;
        shares[int_max(octave - first, 0)].y += left.y - passed.y;
        left = passed;
    }
    return (bloom_constants){shares[0],
                             shares[1],
                             shares[2],
                             shares[3],
                             shares[4],
                             .cell = 2 << first,
                             .fine_blur = first > 0 ? 0.5f : 0};
}

void bloom_resize(bloom *b, int width, int height) {
    b->constants = bands_for(octaves_in(int_min(width, height)));
    b->gathered = ivec4(0, 0, 0, 0);
    int cell = b->constants.cell;
    b->fine = paint_texture(b->gpu, TEXTURE_BLOOM_FINE, width, height, cell);
    b->glow = paint_texture(b->gpu, TEXTURE_GLOW, width, height, cell);
    b->middle =
        paint_texture(b->gpu, TEXTURE_BLOOM_MIDDLE, width, height, cell * BLOOM_MIDDLE_SPAN);
    b->halo = paint_texture(b->gpu, TEXTURE_BLOOM_HALO, width, height, cell * BLOOM_HALO_SPAN);
    b->coarse =
        paint_texture(b->gpu, TEXTURE_BLOOM_COARSE, width, height, cell * BLOOM_COARSE_SPAN);
}

// With one more all round, for the filtering.
static ivec4 texels_of(const bloom *b, ivec4 window) {
    int cell = b->constants.cell;
    return ivec4(int_max(window.x / cell - 1, 0), int_max(window.y / cell - 1, 0),
                 int_min(divide_up(window.z, cell) + 1, b->fine->width),
                 int_min(divide_up(window.w, cell) + 1, b->fine->height));
}

void bloom_run(bloom *b, bloom_source source, gpu_resource *hostile, ivec4 window, float gain,
               float shade) {
    ivec4 texels = texels_of(b, window);
    if (memcmp(&texels, &b->gathered, sizeof texels) != 0)
        paint_clear_texture(b->fine);
    b->gathered = texels;
    b->constants.first = ivec2(texels.x, texels.y);
    b->constants.gain = GAIN * gain;
    b->constants.shade_depth = SHADE_DEPTH * shade;
    b->constants.is_packed = (float)(hostile->format == GL_RGBA8);
    gpu_connect(b->gathers[source], TEXTURE_HOSTILE, hostile);
    gpu_upload(gpu_get(b->gpu, BUFFER_BLOOM), 0, sizeof b->constants, &b->constants);

    int coarse_rows = divide_up(b->coarse->height, PIXEL_GROUP_HEIGHT) * PIXEL_GROUP_HEIGHT;
    paint_each_pixel(b->gathers[source], texels.z - texels.x, texels.w - texels.y);
    paint_each_pixel(b->shrink, b->middle->width, coarse_rows + b->middle->height);
    paint_each_pixel(b->add_halo, b->halo->width, b->halo->height);
    paint_each_pixel(b->add_glow, texels.z - texels.x, texels.w - texels.y);
}
