#include "render/sprite_atlas.h"

#include "render/paint.h"
#include "shared/look.h"
#include "shared/wide.h"

#include <assert.h>
#include <stdlib.h>

static void place_with_border(const image *cell, ivec2 corner, image *whole) {
    int last = cell->width - 1;
    for (int y = -SPRITE_BORDER; y <= last + SPRITE_BORDER; y++) {
        size_t first = (size_t)(corner.y + y) * (size_t)whole->width + (size_t)corner.x;
        unsigned char *row = whole->texels + first * IMAGE_CHANNELS;
        for (int x = -SPRITE_BORDER; x <= last + SPRITE_BORDER; x++)
            memcpy(row + (ptrdiff_t)x * IMAGE_CHANNELS,
                   image_texel(cell, int_min(int_max(x, 0), last), int_min(int_max(y, 0), last)),
                   IMAGE_CHANNELS);
    }
}

static void place_levels(const cell_run *cells, int index, image *whole) {
    unsigned char texels[SPRITE_TEXELS * SPRITE_TEXELS * IMAGE_CHANNELS];
    image cell = {texels, SPRITE_TEXELS, SPRITE_TEXELS};
    image_premultiply(cells->image, cell_at(cells, index), texels);
    for (int level = 0; level < SPRITE_LEVELS; level++) {
        if (level > 0)
            image_halve(&cell);
        place_with_border(&cell, sprite_corner(index, level), whole);
    }
}

void sprite_atlas_upload(gpu *g, const sprite_sheet *built_in) {
    const ivec2 size = SPRITE_ATLAS_SIZE;
    const cell_run cells = {&built_in->image,
                            {0, 0, SPRITE_TEXELS, SPRITE_TEXELS},
                            built_in->columns,
                            built_in->columns * built_in->rows};
    assert(cells.count <= SPRITES_ACROSS * SPRITES_DOWN);
    gpu_resource *texture =
        gpu_texture(g, TEXTURE_SPRITES, &(gpu_texture_desc){.width = size.x, .height = size.y});
    if (!texture)
        return;
    image whole = {calloc((size_t)size.x * (size_t)size.y, IMAGE_CHANNELS), size.x, size.y};
    if (!whole.texels) {
        gpu_fail(g, ERGO_NO_MEMORY, "out of memory");
        return;
    }
    for (int index = 0; index < cells.count; index++)
        place_levels(&cells, index, &whole);
    paint_upload(texture, GL_UNSIGNED_BYTE, whole.texels);
    free(whole.texels);
}
