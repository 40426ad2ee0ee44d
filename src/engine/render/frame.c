// The order of a frame's passes.
#include "render/camera.h"
#include "render/host_raster.h"
#include "render/markers.h"
#include "render/present.h"
#include "render/route.h"
#include "shared/look.h"

// Not powers of two, for which a driver may compile special shaders.
enum {
    WARM_WIDTH = 100,
    WARM_HEIGHT = 76
};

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

static void place_glyphs(renderer *r, const ergo_view *view) {
    const frame_constants hud = {.size = r->host_frame.size, .scale = 1, .axis = {1, 0}};
    const frame_constants *frames[ERGO_LAYERS];
    for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++)
        frames[layer] = !shows(view, layer)        ? NULL
                        : layer == ERGO_LAYER_HUD  ? &hud
                        : layer == ERGO_LAYER_SHIP ? &r->host_frame
                                                   : &r->frame;
    canvas_place_glyphs(&r->canvas, &r->glyphs, &r->fonts, frames);
}

static void fill_canvas(renderer *r, const ergo_view *view, const frame_scene *scene) {
    canvas_open_reserve(&r->canvas);
    // A driver may compile a shader afresh for each format that it draws to. Better now than in
    // play.
    if (!r->warm)
        canvas_add_blanks(&r->canvas, ERGO_LAYER_ENEMIES);
    if (!view->layers && (r->last_view.width == 0 || view->framebuffer != r->last_view.framebuffer))
        canvas_add_blanks(&r->canvas, ERGO_LAYER_HUD);
    if (shows(view, ERGO_LAYER_REGIONS))
        markers_add_regions(&r->canvas, scene);
    if (view->hitboxes && shows(view, ERGO_LAYER_SHIP))
        markers_add_hitboxes(&r->canvas, scene, 1 / r->host_frame.scale);
    if (r->fonts.count > 0)
        place_glyphs(r, view);
    canvas_upload(&r->canvas, layers_of(view));
}

// The host's items wait until the engine has something to go over them, so layers share draws.
static void draw_items_under(renderer *r, ergo_layer layer) {
    canvas_draw_under(&r->canvas, &r->post, layer, &r->frame);
}

// The grid and the small particles are splatted together, unless quads lie between them.
static void draw_backdrop(renderer *r, const ergo_view *view, const frame_scene *scene,
                          const frame_route *route) {
    bool is_split = particle_layer_begin(r->particles, scene->particle_needs, layers_of(view));
    if (!is_split)
        particle_layer_prepare(r->particles);
    if (route->has_grid)
        grid_layer_draw(r->grid, r->clouds.count > 0);
    bool wipes = route->may_wipe && particle_layer_is_plain(r->particles);
    if (wipes)
        post_start(&r->post);
    else
        post_clear(&r->post, POST_SCENE);
    paint_within(r->gpu, r->frame.window);
    if (shows(view, ERGO_LAYER_GRID))
        cloud_layer_draw(&r->clouds, &r->post, &r->frame);
    draw_items_under(r, ERGO_LAYER_PARTICLES);
    if (route->has_grid)
        paint_sparsely(r->backdrop, r->post.targets[POST_SCENE]);
    if (is_split) {
        particle_layer_prepare(r->particles);
        particle_layer_draw_under(r->particles, &r->post, r->frame.window);
    }
    if (is_split || !route->has_grid)
        paint_lit_squares(r->gpu, r->backdrop, wipes);
}

static void draw_particles(renderer *r, ergo_layer layer) {
    if (particle_layer_has(r->particles, layer))
        draw_items_under(r, layer);
    particle_layer_draw(r->particles, &r->post, r->frame.window, layer);
}

static void draw_holes(renderer *r, const ergo_step_desc *step) {
    if (step->hole_count > 0)
        draw_items_under(r, ERGO_LAYER_ENEMIES);
    for (int i = 0; i < step->hole_count; i++)
        hole_layer_draw(&r->holes, &r->post, &r->frame, &step->holes[i]);
}

static void draw_shots(renderer *r, uint lasers) {
    const bullet_plan *plan = &r->bullets.plan;
    draw_items_under(r, ERGO_LAYER_SHOTS);
    laser_layer_draw(&r->lasers, ERGO_FRIENDLY, lasers);
    if (plan->own_art)
        post_open_art(&r->post);
    laser_layer_draw_art(&r->lasers, ERGO_FRIENDLY, plan->own_beams ? lasers : 0);
    bullet_layer_draw(&r->bullets, ERGO_FRIENDLY);
    if (plan->own_art)
        post_close_art(&r->post);
}

static void draw_scene(renderer *r, const ergo_view *view, const frame_scene *scene,
                       const frame_route *route, bullet_plan plan) {
    draw_backdrop(r, view, scene, route);
    post_bind(&r->post, POST_SCENE);
    paint_within(r->gpu, r->frame.window);
    draw_particles(r, ERGO_LAYER_PARTICLES);
    if (shows(view, ERGO_LAYER_PARTICLES))
        draw_holes(r, &scene->step);

    bullet_layer_prepare(&r->bullets, plan);
    paint_within(r->gpu, r->frame.window);
    draw_particles(r, ERGO_LAYER_ENEMIES);
    if (plan.shots)
        draw_shots(r, scene->bullets.friendly_lasers ? scene->bullets.lasers : 0);
    draw_particles(r, ERGO_LAYER_SHOTS);
    draw_particles(r, ERGO_LAYER_REGIONS);
    draw_items_under(r, ERGO_LAYER_HOSTILE);
}

static bool needs_delivery(const ergo_view *view) {
    return is_scaled(view) || view->over_host;
}

static void draw_hostile(renderer *r, const frame_route *route) {
    if (!route->has_hostile)
        return;
    post_clear(&r->post, route->quads == QUADS_PACKED ? POST_PACKED_HOSTILE : POST_HOSTILE);
    paint_within(r->gpu, r->frame.window);
    if (route->quads == QUADS_PACKED) {
        bullet_layer_pack(&r->bullets);
        return;
    }
    laser_layer_draw(&r->lasers, ERGO_HOSTILE, route->lasers);
    laser_layer_draw_art(&r->lasers, ERGO_HOSTILE, r->bullets.plan.own_beams ? route->lasers : 0);
    if (route->quads == QUADS_IN_HDR)
        bullet_layer_draw(&r->bullets, ERGO_HOSTILE);
    bullet_layer_draw_dots(&r->bullets);
    gpu_prepare(r->post.targets[POST_HOSTILE], GPU_FRAMEBUFFER);
    draw_items_under(r, ERGO_LAYER_SHIP);
}

static void show_bullets(renderer *r, const ergo_view *view) {
    post_keep_within(&r->post, view, r->frame.window);
    bullet_layer_show(&r->bullets, view->exposure > 0 ? view->exposure : 1);
    paint_anywhere(r->gpu);
}

// The top two layers go straight over the host's own.
static bool has_picture(const ergo_view *view) {
    return !view->over_host || layers_of(view) & ((1u << ERGO_LAYER_SHIP) - 1);
}

static void draw_on_top(renderer *r, const ergo_view *view, const frame_scene *scene) {
    if (view->hitboxes && shows(view, ERGO_LAYER_SHIP)) {
        if (scene->has_walls)
            wall_layer_draw_hitboxes(&r->walls, r->gpu, scene->wall_pieces);
        laser_layer_draw_hitboxes(&r->lasers, scene->bullets.lasers);
        bullet_layer_draw_hitboxes(&r->bullets);
    }
    canvas_draw_under(&r->canvas, &r->post, ERGO_LAYERS, &r->host_frame);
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

static void warm_other_routes(renderer *r, const ergo_view *view) {
    post_warm(&r->post, view, r->frame.window);
    for (int is_filtered = 0; is_filtered < 2; is_filtered++) {
        bakery_set_filtered(&r->bakery, is_filtered);
        post_bind(&r->post, POST_HOSTILE);
        bullet_layer_draw(&r->bullets, ERGO_HOSTILE);
        post_bind(&r->post, POST_PACKED_HOSTILE);
        bullet_layer_pack(&r->bullets);
        post_bind_view(&r->post, view);
        show_bullets(r, view);
    }
}

// Leaves the host's view bound, and the frame's constants for that.
static void draw_picture(renderer *r, const ergo_view *view, const ergo_view *first,
                         const frame_scene *scene, bullet_plan plan, host_raster *host) {
    frame_route route = route_for(r, view, scene, &plan);
    bool is_straight = route.quads == QUADS_STRAIGHT;
    bakery_provide(&r->bakery, &r->post, &r->looks, !r->warm);
    bakery_set_filtered(&r->bakery, plan.is_filtered);
    draw_scene(r, view, scene, &route, plan);
    give_host_a_turn(r, host);
    draw_hostile(r, &route);
    give_host_a_turn(r, host);
    r->post.is_sparse = route.is_bare && particle_layer_is_plain(r->particles);
    post_present(&r->post, first, r->frame.window, look_shade((float)scene->bullets.live));
    if (!r->warm)
        warm_other_routes(r, first);
    if (is_scaled(view)) {
        if (is_straight)
            show_bullets(r, first);
        gpu_upload(gpu_get(r->gpu, BUFFER_FRAME), 0, sizeof r->host_frame, &r->host_frame);
    }
    if (needs_delivery(view))
        post_deliver(&r->post, view, r->host_frame.window);
    if (is_straight && !is_scaled(view))
        show_bullets(r, view);
}

// Where the picture is first made.
static ergo_view first_view(renderer *r, const ergo_view *view) {
    ergo_view first = *view;
    if (!needs_delivery(view) || gpu_failed(r->gpu))
        return first;
    first.x = first.y = 0;
    first.flipped = false;
    first.width = r->frame.size.x;
    first.height = r->frame.size.y;
    first.framebuffer = post_prepare_delivery(&r->post, view);
    return first;
}

static void draw(renderer *r, const ergo_view *view, const frame_scene *scene, bullet_plan plan) {
    resize(r, r->frame.size.x, r->frame.size.y);
    ergo_view first = first_view(r, view);
    fill_canvas(r, view, scene);
    if (gpu_failed(r->gpu))
        return;
    gpu_upload(gpu_get(r->gpu, BUFFER_FRAME), 0, sizeof r->frame,
               has_picture(view) ? &r->frame : &r->host_frame);
    host_raster host = host_raster_save(r->gpu);
    paint_begin(r->gpu);
    if (has_picture(view))
        draw_picture(r, view, &first, scene, plan, &host);
    else
        post_bind_view(&r->post, view);
    draw_on_top(r, view, scene);
    host_raster_restore(r->gpu, &host);
    r->last_view = first;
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
        plan.quads = plan.dots = plan.cull.is_on = false;
    r->bullets.plan = plan;
    r->frame.filter_reach = plan.is_filtered ? 1 : 0.5f;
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
    for (post_target target = 0; target < POST_TARGETS; target++)
        bloom_run(&r->post.bloom, target == POST_SCENE ? BLOOM_OF_SCENE : BLOOM_OF_LAYERS,
                  r->post.targets[target], ivec4(0, 0, WARM_WIDTH, WARM_HEIGHT), 1, 1);
    gpu_warm(r->gpu);

    gl->CreateFramebuffers(1, &view.framebuffer);
    gl->NamedFramebufferTexture(view.framebuffer, GL_COLOR_ATTACHMENT0, picture->texture, 0);

    ergo_hole hole = {.radius = r->field_size.x};
    frame_scene scene = {.bullets = {.lasers = 1, .friendly_lasers = true},
                         .step = {.holes = &hole, .hole_count = 1}};
    aim_camera(r, &view, &scene);
    draw(r, &view, &scene,
         (bullet_plan){true, true, true, .cull = {true, 1 << CHANNEL_SMALL}, .slots = 1});

    r->warm = true;
    r->last_view.width = 0;
    r->bullets.plan = (bullet_plan){0};
    gl->DeleteFramebuffers(1, &view.framebuffer);
}
