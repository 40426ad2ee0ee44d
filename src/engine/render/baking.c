#include "render/baking.h"

#include "shared/baking.h"

void bakery_create(bakery *b, gpu *g) {
    *b = (bakery){
        .gpu = g,
        .bake = paint_pass(g, "draw/bake", "render/baking/bake.vert", "render/baking/bake.frag"),
        .is_filtered = true,
    };
    gpu_gl(g)->CreateFramebuffers(1, &b->picture.framebuffer);
    post_fit(g, &b->picture, TEXTURE_BAKED_SPRITES, BAKED_ATLAS_SIDE, BAKED_ATLAS_SIDE);
    if (b->picture.texture)
        paint_clear_texture(b->picture.texture);
}

void bakery_destroy(bakery *b) {
    if (b->gpu)
        gpu_gl(b->gpu)->DeleteFramebuffers(1, &b->picture.framebuffer);
}

void bakery_provide(bakery *b, const post *p, const look_table *looks, bool is_warming) {
    uint styles[ERGO_MAX_STYLES] = {0};
    int count = is_warming; // style 0 has no cells
    for (int style = 0; style < ERGO_MAX_STYLES && !is_warming; style++) {
        const look *l = &looks->styles[style];
        if (l->measured.count == 0 || l->is_own || b->rows >> l->desc.row & 1)
            continue;
        b->rows |= UINT64_C(1) << l->desc.row;
        styles[count++] = (uint)style;
    }
    if (count == 0)
        return;
    const gpu_resource *baked = b->picture.texture;
    gpu_upload(gpu_get(b->gpu, BUFFER_BAKING_STYLES), 0, (size_t)count * sizeof *styles, styles);
    post_bind_view(p, &(ergo_view){b->picture.framebuffer, baked->width, .height = baked->height});
    gpu_gl(b->gpu)->Disablei(GL_BLEND, 0);
    gpu_draw(b->bake, GL_TRIANGLES, QUAD_VERTICES * SPRITE_LEVELS * SPRITES_ACROSS, count);
    gpu_gl(b->gpu)->Enablei(GL_BLEND, 0);
}

void bakery_set_filtered(bakery *b, bool is_filtered) {
    if (is_filtered == b->is_filtered)
        return;
    GLint filter = is_filtered ? GL_LINEAR : GL_NEAREST;
    gpu_gl(b->gpu)->TextureParameteri(b->picture.texture->texture, GL_TEXTURE_MIN_FILTER, filter);
    gpu_gl(b->gpu)->TextureParameteri(b->picture.texture->texture, GL_TEXTURE_MAG_FILTER, filter);
    b->is_filtered = is_filtered;
}
