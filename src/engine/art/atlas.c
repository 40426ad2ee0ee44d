#include "art/atlas.h"

#include <assert.h>
#include <string.h>

enum {
    LEAST_TEXELS = 1 << 16,
    MOST_TEXELS = 1 << 29, // shaders address them with ints
};

void atlas_create(atlas *a, gpu *g) {
    gpu_provide(g, PER_ATLAS_TEXEL, 1);
    a->buffer = gpu_get(g, BUFFER_ATLAS);
}

static uint end_before(const atlas *a, int index) {
    return index ? a->taken[index - 1].first + a->taken[index - 1].texels : 0;
}

static bool make_room(atlas *a, size_t texels) {
    gpu *g = a->buffer->owner;
    size_t most = gpu_get_limits(g)->texels < MOST_TEXELS ? gpu_get_limits(g)->texels : MOST_TEXELS;
    size_t held = a->buffer->bytes / sizeof(uint);
    size_t wanted = held < LEAST_TEXELS ? LEAST_TEXELS : 2 * held;
    wanted = wanted < texels ? texels : wanted > most ? most : wanted;
    if (texels > most)
        gpu_fail(g, ERGO_NO_MEMORY,
                 "the sheets need %.1f million pixels with their smaller levels, and the driver "
                 "has room for %.1f",
                 (double)texels / 1e6, (double)most / 1e6);
    else if (texels > held)
        gpu_grow(a->buffer, wanted * sizeof(uint), end_before(a, a->count) * sizeof(uint));
    return !gpu_failed(g);
}

bool atlas_take(atlas *a, uint texels, atlas_stretch *stretch) {
    assert(a->count < ATLAS_STRETCHES);
    int place = 0;
    while (place < a->count && a->taken[place].first - end_before(a, place) < texels)
        place++;
    if (!make_room(a, (size_t)end_before(a, place) + texels))
        return false;
    memmove(&a->taken[place + 1], &a->taken[place],
            (size_t)(a->count++ - place) * sizeof *a->taken);
    *stretch = a->taken[place] = (atlas_stretch){end_before(a, place), texels};
    return true;
}

void atlas_give_back(atlas *a, atlas_stretch stretch) {
    int kept = 0;
    for (int i = 0; i < a->count; i++)
        if (stretch.texels == 0 || a->taken[i].first != stretch.first)
            a->taken[kept++] = a->taken[i];
    a->count = kept;
}

void atlas_upload(atlas *a, uint first, uint count, const void *texels) {
    gpu_upload(a->buffer, first * sizeof(uint), count * sizeof(uint), texels);
}
