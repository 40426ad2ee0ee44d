// The order of a frame's passes.
#include "render/renderer.h"

#include "render/bullet_layer.h"
#include "render/camera.h"
#include "render/grid_layer.h"
#include "render/hole_layer.h"
#include "render/host_raster.h"
#include "render/laser_layer.h"
#include "render/markers.h"
#include "render/particle_layer.h"
#include "render/wall_layer.h"
#include "shared/look.h"

// Not powers of two, for which a driver may compile special shaders.
enum {
    WARM_WIDTH = 100,
    WARM_HEIGHT = 76
};

struct renderer {
    gpu *gpu;
    ergo_vec2 field_size;
    gpu_pass *backdrop;
    sheet_set sheets;
    font_set fonts;
    glyph_cache glyphs;
    look_table looks;
    canvas canvas;
    post post;
    bullet_layer bullets;
    laser_layer lasers;
    wall_layer walls;
    hole_layer holes;
    cloud_layer clouds;
    particle_layer *particles;
    grid_layer *grid; // NULL with `no_grid`
    bool warm, has_art_passes;

    frame_constants frame, host_frame; // they differ by the render scale
    ergo_view last_view;               // of the scene; its width is 0 until a frame has been drawn
};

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

static void resize(renderer *r, int width, int height) {
    if (width == r->last_view.width && height == r->last_view.height)
        return;
    r->last_view.width = 0;
    particle_layer_resize(r->particles, width, height); // the first to meet a driver's limit
    if (gpu_failed(r->gpu))
        return;
    post_resize(&r->post, width, height);
    bullet_layer_resize(&r->bullets, width, height);
}

static unsigned layers_of(const ergo_view *view) {
    return view->layers ? view->layers : ~0u;
}

static bool shows(const ergo_view *view, ergo_layer layer) {
    return layers_of(view) >> layer & 1;
}

static void place_glyphs(renderer *r, const ergo_view *view) {
    float scales[ERGO_LAYERS];
    for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++)
        scales[layer] = !shows(view, layer)        ? 0
                        : layer == ERGO_LAYER_HUD  ? 1
                        : layer == ERGO_LAYER_SHIP ? r->host_frame.scale
                                                   : r->frame.scale;
    canvas_place_glyphs(&r->canvas, &r->glyphs, &r->fonts, scales);
}

static void fill_canvas(renderer *r, const ergo_view *view, const frame_scene *scene) {
    canvas_open_reserve(&r->canvas);
    // A driver may compile a shader afresh for each format that it draws to. Better now than in
    // play.
    if (!view->layers &&
        (r->last_view.width == 0 || view->framebuffer != r->last_view.framebuffer)) {
        canvas_add_blanks(&r->canvas, ERGO_LAYER_ENEMIES);
        canvas_add_blanks(&r->canvas, ERGO_LAYER_HUD);
    }
    if (shows(view, ERGO_LAYER_REGIONS))
        markers_add_regions(&r->canvas, scene);
    if (view->hitboxes && shows(view, ERGO_LAYER_SHIP))
        markers_add_hitboxes(&r->canvas, scene, 1 / r->host_frame.scale);
    if (r->fonts.count > 0)
        place_glyphs(r, view);
    canvas_upload(&r->canvas, layers_of(view));
}

// The grid and the small particles are splatted together, unless quads lie between them.
static void draw_backdrop(renderer *r, const ergo_view *view, const frame_scene *scene) {
    bool is_split = particle_layer_begin(r->particles, scene->particle_needs, layers_of(view));
    if (!is_split)
        particle_layer_prepare(r->particles);
    if (r->grid && !view->no_grid && shows(view, ERGO_LAYER_GRID))
        grid_layer_draw(r->grid);
    post_clear(&r->post, POST_SCENE);
    paint_within(r->gpu, r->frame.window);
    if (shows(view, ERGO_LAYER_GRID))
        cloud_layer_draw(&r->clouds, r->gpu);
    canvas_draw(&r->canvas, &r->post, ERGO_LAYER_GRID);
    paint_sparsely(r->backdrop, r->post.targets[POST_SCENE]);
    if (!is_split)
        return;
    particle_layer_prepare(r->particles);
    particle_layer_draw_under(r->particles, &r->post, r->frame.window);
    paint_sparsely(r->backdrop, r->post.targets[POST_SCENE]);
}

// The host's own drawing on a layer lies over the particles of that layer.
static void draw_layer(renderer *r, ergo_layer which) {
    particle_layer_draw(r->particles, &r->post, r->frame.window, which);
    canvas_draw(&r->canvas, &r->post, which);
}

static void draw_side(renderer *r, ergo_side side, uint lasers) {
    const bullet_plan *plan = &r->bullets.plan;
    bool is_art_in_scene = plan->own_art && side == ERGO_FRIENDLY;
    laser_layer_draw(&r->lasers, side, lasers);
    if (is_art_in_scene)
        post_open_art(&r->post);
    laser_layer_draw_art(&r->lasers, side, plan->own_beams ? lasers : 0);
    bullet_layer_draw(&r->bullets, side);
    if (is_art_in_scene)
        post_close_art(&r->post);
}

static void draw_scene(renderer *r, const ergo_view *view, const frame_scene *scene,
                       bullet_plan plan) {
    draw_backdrop(r, view, scene);
    post_bind(&r->post, POST_SCENE);
    paint_within(r->gpu, r->frame.window);
    draw_layer(r, ERGO_LAYER_PARTICLES);
    for (int i = 0; i < scene->step.hole_count && shows(view, ERGO_LAYER_PARTICLES); i++)
        hole_layer_draw(&r->holes, &r->post, &r->frame, &scene->step.holes[i]);

    bullet_layer_prepare(&r->bullets, plan);
    paint_within(r->gpu, r->frame.window);
    draw_layer(r, ERGO_LAYER_ENEMIES);
    if (plan.shots)
        draw_side(r, ERGO_FRIENDLY, scene->bullets.lasers);
    draw_layer(r, ERGO_LAYER_SHOTS);
    draw_layer(r, ERGO_LAYER_REGIONS);
}

static void draw_hostile(renderer *r, const ergo_view *view, const frame_scene *scene) {
    post_clear(&r->post, POST_HOSTILE);
    paint_within(r->gpu, r->frame.window);
    if (shows(view, ERGO_LAYER_HOSTILE))
        draw_side(r, ERGO_HOSTILE, scene->bullets.lasers);
    bullet_layer_draw_dots(&r->bullets);
    gpu_prepare(r->post.targets[POST_HOSTILE], GPU_FRAMEBUFFER);
    canvas_draw(&r->canvas, &r->post, ERGO_LAYER_HOSTILE);
}

static bool is_scaled(const ergo_view *view) {
    return view->render_scale > 0 && view->render_scale < 1;
}

static bool needs_delivery(const ergo_view *view) {
    return is_scaled(view) || view->over_host || view->x || view->y || view->flipped;
}

// The top two layers go straight over the host's own.
static bool has_picture(const ergo_view *view) {
    return !view->over_host || layers_of(view) & ((1u << ERGO_LAYER_SHIP) - 1);
}

static void draw_for_host(renderer *r, const ergo_view *view, const frame_scene *scene) {
    if (needs_delivery(view))
        gpu_upload(gpu_get(r->gpu, BUFFER_FRAME), 0, sizeof r->host_frame, &r->host_frame);
    if (!has_picture(view))
        post_bind_view(&r->post, view);
    else if (needs_delivery(view))
        post_deliver(&r->post, view, r->host_frame.window);
    if (view->hitboxes && shows(view, ERGO_LAYER_SHIP)) {
        if (scene->has_walls)
            wall_layer_draw_hitboxes(&r->walls, r->gpu, scene->wall_pieces);
        laser_layer_draw_hitboxes(&r->lasers, scene->bullets.lasers);
        bullet_layer_draw_hitboxes(&r->bullets);
    }
    canvas_draw(&r->canvas, &r->post, ERGO_LAYER_SHIP);
    canvas_draw(&r->canvas, &r->post, ERGO_LAYER_HUD);
}

// While a world is created each part of a frame is slow, so the host gets a turn between them.
static void give_host_a_turn(renderer *r, host_raster *host) {
    if (r->warm)
        return;
    host_raster_restore(r->gpu, host);
    gpu_report_warming(r->gpu);
    *host = host_raster_save(r->gpu);
    paint_begin(r->gpu);
}

static void draw(renderer *r, const ergo_view *view, const frame_scene *scene, bullet_plan plan) {
    ergo_view scaled = *view;
    scaled.x = scaled.y = 0;
    scaled.flipped = false;
    scaled.width = r->frame.size.x;
    scaled.height = r->frame.size.y;
    resize(r, scaled.width, scaled.height);
    if (needs_delivery(view) && !gpu_failed(r->gpu))
        scaled.framebuffer = post_prepare_delivery(&r->post, view);
    fill_canvas(r, view, scene);
    if (gpu_failed(r->gpu))
        return;
    gpu_upload(gpu_get(r->gpu, BUFFER_FRAME), 0, sizeof r->frame, &r->frame);
    host_raster host = host_raster_save(r->gpu);
    paint_begin(r->gpu);
    if (has_picture(view)) {
        draw_scene(r, view, scene, plan);
        give_host_a_turn(r, &host);
        draw_hostile(r, view, scene);
        give_host_a_turn(r, &host);
        post_present(&r->post, &scaled, r->frame.window, look_shade((float)scene->bullets.live));
    }
    draw_for_host(r, view, scene);
    host_raster_restore(r->gpu, &host);
    r->last_view = scaled;
    r->last_view.framebuffer = view->framebuffer;
}

static void aim_camera(renderer *r, const ergo_view *view, const frame_scene *scene) {
    r->host_frame = camera_frame(r->field_size, scene->corner, view, scene->tick);
    r->frame = is_scaled(view) ? camera_shrunk(r->host_frame, view->render_scale) : r->host_frame;
}

unsigned renderer_attach(renderer *r, unsigned texture) {
    return post_attach(&r->post, texture);
}

void renderer_draw(renderer *r, const ergo_view *view, const frame_scene *scene) {
    aim_camera(r, view, scene);
    bullet_plan plan = bullet_plan_for(&r->looks, &scene->bullets, &r->frame, view->culling);
    plan.shots &= shows(view, ERGO_LAYER_SHOTS);
    if (!shows(view, ERGO_LAYER_HOSTILE))
        plan.quads = plan.dots = plan.cull = false;
    r->bullets.plan = plan;
    draw(r, view, scene, plan);
}

void renderer_warm(renderer *r) {
    const GladGLContext *gl = gpu_gl(r->gpu);
    ergo_view view = {
        .width = 2 * WARM_WIDTH, .height = 2 * WARM_HEIGHT, .hitboxes = true, .render_scale = 0.5f};
    gpu_resource *picture =
        gpu_texture(r->gpu, TEXTURE_WARM_PICTURE,
                    &(gpu_texture_desc){.width = view.width, .height = view.height});
    resize(r, WARM_WIDTH, WARM_HEIGHT);
    if (gpu_failed(r->gpu))
        return;
    // llvmpipe compiles a compute shader again whenever an earlier one has left other samplers
    // bound. Only the bloom binds any, so it goes first.
    post_bloom(&r->post);
    gpu_warm(r->gpu);

    gl->CreateFramebuffers(1, &view.framebuffer);
    gl->NamedFramebufferTexture(view.framebuffer, GL_COLOR_ATTACHMENT0, picture->texture, 0);

    ergo_hole hole = {.radius = r->field_size.x};
    frame_scene scene = {.bullets.lasers = 1, .step = {.holes = &hole, .hole_count = 1}};
    aim_camera(r, &view, &scene);
    draw(r, &view, &scene, (bullet_plan){true, true, true, true, .slots = 1});

    r->warm = true;
    r->last_view.width = 0;
    r->bullets.plan = (bullet_plan){0};
    gl->DeleteFramebuffers(1, &view.framebuffer);
}

ergo_frame_stats renderer_stats(renderer *r) {
    ergo_frame_stats stats = {0};
    bullet_layer_stats(&r->bullets, &stats);
    particle_layer_stats(r->particles, &stats);
    return stats;
}
