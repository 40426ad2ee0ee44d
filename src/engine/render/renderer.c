// The renderer's life, and what it is given to draw with.
#include "render/private.h"

renderer *renderer_create(gpu *g, const ordering *order, const ergo_world_desc *desc,
                          const grid_constants *grid) {
    renderer *r = gpu_allocate(g, 1, sizeof *r);
    if (!r)
        return NULL;
    r->gpu = g;
    r->field_size = desc->field_size;
    gpu_provide(g, PER_FRAME, 1);
    r->backdrop = gpu_compute(g, "draw/backdrop", "render/backdrop/backdrop.comp");
    sheets_create(&r->sheets, g);
    looks_create(&r->looks, g, &r->sheets);
    canvas_create(&r->canvas, g);
    canvas_upload_glyphs(&r->canvas, g);
    post_create(&r->post, g);
    bullet_layer_create(&r->bullets, g, order);
    bakery_create(&r->bakery, g);
    laser_layer_create(&r->lasers, g);
    hole_layer_create(&r->holes, g);
    r->particles = particle_layer_create(g, desc->particle_capacity);
    if (grid)
        r->grid = grid_layer_create(g, grid);
    return r;
}

void renderer_destroy(renderer *r) {
    if (!r)
        return;
    cloud_layer_destroy(&r->clouds, r->gpu);
    bakery_destroy(&r->bakery);
    post_destroy(&r->post);
    sheets_destroy(&r->sheets);
    fonts_destroy(&r->fonts);
}

ergo_code renderer_want_art(renderer *r, sprite_sheet *s, ergo_error *error) {
    if (!r->has_art_passes) {
        canvas_create_art(&r->canvas, r->gpu);
        bullet_layer_create_art(&r->bullets);
        laser_layer_create_art(&r->lasers);
        post_create_art(&r->post);
        gpu_compile(r->gpu);
        r->has_art_passes = !gpu_failed(r->gpu);
    }
    if (s)
        sheet_store(&r->sheets, s);
    return gpu_failed(r->gpu) ? gpu_check(r->gpu, error) : ERGO_OK;
}

void renderer_check_style(renderer *r, checker *check, const ergo_style_desc *desc) {
    sprite_sheet *s = sheets_find(&r->sheets, check, desc->sheet);
    if (s)
        sheet_style_cells(s, check, desc);
    if (check->code == ERGO_OK && look_is_own(desc))
        check->code = renderer_want_art(r, s, check->error);
}

void renderer_forget_sheet(renderer *r, const sprite_sheet *s) {
    looks_forget(&r->looks, s);
    canvas_drop_sheet(&r->canvas, s);
}

void renderer_set_style(renderer *r, ergo_style style, const ergo_style_desc *desc) {
    looks_set(&r->looks, &r->sheets, style, desc);
}

void renderer_provide_particles(renderer *r, uint needs) {
    particle_layer_provide(r->particles, needs);
}

ergo_code renderer_want_glyphs(renderer *r, ergo_error *error) {
    glyph_cache_prepare(&r->glyphs, &r->sheets.atlas);
    return renderer_want_art(r, NULL, error);
}

font_set *renderer_fonts(renderer *r) {
    return &r->fonts;
}

sheet_set *renderer_sheets(renderer *r) {
    return &r->sheets;
}

canvas *renderer_canvas(renderer *r) {
    return &r->canvas;
}

cloud_layer *renderer_clouds(renderer *r) {
    return &r->clouds;
}

ergo_frame_stats renderer_stats(renderer *r) {
    ergo_frame_stats stats = {0};
    bullet_layer_stats(&r->bullets, &stats);
    particle_layer_stats(r->particles, &stats);
    return stats;
}
