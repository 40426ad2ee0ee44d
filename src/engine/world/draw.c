// The public drawing calls.
#include "world/private.h"

#include "basics/floats.h"
#include "render/camera.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_VIEW_PIXELS = 16384,
    MAX_HUD_PIXELS = 4 * MAX_VIEW_PIXELS,
    MAX_SCALE = 4096,
    MAX_ZOOM = 256,
    MAX_CLOUD_SIZE = 1 << 18,
    MAX_GAIN = 100
};

static bool can_draw_to(const ergo_world *world, unsigned framebuffer) {
    const GladGLContext *gl = gpu_gl(world->gpu);
    if (framebuffer != 0 && !gl->IsFramebuffer(framebuffer))
        return false;
    return gl->CheckNamedFramebufferStatus(framebuffer, GL_DRAW_FRAMEBUFFER) ==
           GL_FRAMEBUFFER_COMPLETE;
}

// Asking the texture for its target would be plainer, but Mesa refuses in a compatibility context.
static bool holds_a_picture(const ergo_world *world, unsigned framebuffer) {
    const GladGLContext *gl = gpu_gl(world->gpu);
    GLint layered = 0, type = 0;
    gl->GetNamedFramebufferAttachmentParameteriv(framebuffer, GL_COLOR_ATTACHMENT0,
                                                 GL_FRAMEBUFFER_ATTACHMENT_LAYERED, &layered);
    gl->GetNamedFramebufferAttachmentParameteriv(framebuffer, GL_COLOR_ATTACHMENT0,
                                                 GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, &type);
    return !layered && type != GL_INT && type != GL_UNSIGNED_INT;
}

static ergo_code check_view(ergo_world *world, const ergo_view *view) {
    checker check = world_drawing_checker(world, "view", view);
    TRY(check.code);
    CHECK_RANGE(&check, view->width, 1, MAX_VIEW_PIXELS);
    CHECK_RANGE(&check, view->height, 1, MAX_VIEW_PIXELS);
    CHECK_RANGE(&check, view->lag, 0, 1);
    CHECK_POSITION(&check, view->pan);
    if (view->zoom != 0)
        CHECK_RANGE(&check, view->zoom, 1.0 / MAX_ZOOM, MAX_ZOOM);
    CHECK_RANGE(&check, view->exposure, 0, MAX_GAIN);
    CHECK_RANGE(&check, view->bloom, 0, MAX_GAIN);
    CHECK_RANGE(&check, view->culling, ERGO_CULL_AUTO, ERGO_CULL_OFF);
    if (view->render_scale != 0)
        CHECK_RANGE(&check, view->render_scale, 0.25, 1);
    CHECK_RANGE(&check, view->palette, ERGO_PALETTE_USUAL, ERGO_PALETTE_TRITANOPIA);
    CHECK_RANGE(&check, view->x, 0, MAX_VIEW_PIXELS);
    CHECK_RANGE(&check, view->y, 0, MAX_VIEW_PIXELS);
    CHECK_WITHIN(&check, view->angle_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(&check, view->layers, 0, (1 << ERGO_LAYERS) - 1);
    if (view->texture)
        check_that(&check, !view->framebuffer && gpu_gl(world->gpu)->IsTexture(view->texture),
                   "texture does not name a 2D texture, or a framebuffer is given too");
    return check.code;
}

static ergo_region_desc region_at(const region *r, float lag) {
    ergo_region_desc desc = r->last_desc;
    desc.position = xy_lerp(desc.position, r->earlier_desc.position, lag);
    desc.half_size = xy_lerp(desc.half_size, r->earlier_desc.half_size, lag);
    desc.radius = glm_lerp(desc.radius, r->earlier_desc.radius, lag);
    return desc;
}

static void describe_scene(const simulation *s, float lag, frame_scene *scene) {
    const simulation_state *state = &s->state;
    scene->tick = state->tick;
    scene->corner = field_corner_at(s, lag);
    scene->step = s->step.desc;
    scene->bullets = (bullet_census){
        .slots = state->used,
        .live = state->live - state->unseen,
        .lasers = state->uses & USES_LASERS ? state->lasers.high_water : 0,
        .friendly_lasers = (state->uses & USES_FRIENDLY_LASERS) != 0,
        .shots = (state->uses & USES_SHOTS) != 0,
        .fades = (state->uses & USES_GUISE) != 0,
        .least_scale = 1 + (float)state->scales.least_growth / GUISE_ONE,
        .most_scale = 1 + (float)state->scales.most_growth / GUISE_ONE,
    };
    memcpy(scene->bullets.styles, state->styles_used, sizeof scene->bullets.styles);
    scene->has_walls = s->walls.acting;
    scene->wall_pieces = s->walls.constants.piece_count;
    scene->region_count = 0;
    for (int i = 0; i < state->region_count; i++) {
        const region *r = &state->regions[state->region_order[i]];
        if (!r->fresh)
            scene->regions[scene->region_count++] = region_at(r, lag);
    }
}

ergo_code ergo_world_draw(ergo_world *world, const ergo_view *view) {
    TRY(check_view(world, view));
    ergo_view aimed = *view;
    if (view->texture)
        aimed.framebuffer = renderer_attach(world->renderer, view->texture);
    checker check = checker_for(&world->error, "view");
    bool is_fit = can_draw_to(world, aimed.framebuffer) &&
                  (!view->texture || holds_a_picture(world, aimed.framebuffer));
    if (check_that(&check, is_fit,
                   view->texture ? "the texture is not a 2D one that can be drawn to"
                                 : "framebuffer does not name a complete framebuffer")) {
        frame_scene scene;
        describe_scene(&world->simulation, view->lag, &scene);
        scene.particle_needs = particles_needs(world->particles);
        scene.particles_held = particles_held(world->particles);
        renderer_draw(world->renderer, &aimed, &scene);
    }
    if (view->texture) // so that deleting it frees it
        renderer_attach(world->renderer, 0);
    TRY(check.code);
    return gpu_check(world->gpu, &world->error);
}

static frame_constants frame_of(const ergo_world *world, const ergo_view *view) {
    return camera_frame(world->desc.field_size, field_corner_at(&world->simulation, view->lag),
                        view, 0);
}

ergo_vec2 ergo_view_to_field(const ergo_world *world, const ergo_view *view, ergo_vec2 pixel) {
    frame_constants frame = frame_of(world, view);
    if (!(frame.scale > 0)) // a minimised window
        return xy_step(world->simulation.state.last_corner, world->desc.field_size, 0.5f);
    frame.axis.y = -frame.axis.y;
    vec2 way = frame_turn(frame, vec2(pixel.x - frame.offset.x, pixel.y - frame.offset.y));
    return (ergo_vec2){way.x / frame.scale, way.y / frame.scale};
}

ergo_vec2 ergo_view_to_pixel(const ergo_world *world, const ergo_view *view, ergo_vec2 position) {
    frame_constants frame = frame_of(world, view);
    vec2 pixel = frame_pixel(frame, vec2(position.x, position.y));
    return (ergo_vec2){pixel.x, pixel.y};
}

// The HUD is in pixels, and a frame can have more of those than the field has room for.
static double reach_of(ergo_layer layer) {
    return layer == ERGO_LAYER_HUD ? MAX_HUD_PIXELS : ERGO_MAX_COORDINATE;
}

#define CHECK_PLACE(check, field, layer)                                                           \
    CHECK_VECTOR(check, field, -reach_of(layer), reach_of(layer))

static void check_ink(checker *check, ergo_layer layer, float glow, ergo_rgba colour) {
    CHECK_RANGE(check, layer, 0, ERGO_LAYERS - 1);
    CHECK_RANGE(check, glow, 0, ERGO_MAX_SIZE);
    CHECK_COLOUR(check, colour);
}

static ergo_code queued(const checker *check, bool added) {
    return added ? ERGO_OK
                 : fail(check->error, ERGO_FULL,
                        "%s: a frame holds %d sprites, lines, shapes and characters",
                        check->subject, CANVAS_HOST_ITEMS);
}

ergo_code ergo_draw_sprite(ergo_world *world, const ergo_sprite *sprite) {
    checker check = world_drawing_checker(world, "sprite", sprite);
    TRY(check.code);
    CHECK_RANGE(&check, sprite->layer, 0, ERGO_LAYERS - 1);
    CHECK_PLACE(&check, sprite->position, sprite->layer);
    CHECK_VECTOR(&check, sprite->size, 0, reach_of(sprite->layer));
    CHECK_WITHIN(&check, sprite->angle_turns, CHECK_MAX_TURNS);
    CHECK_COLOUR(&check, sprite->tint);
    CHECK_VECTOR(&check, sprite->pivot, -MAX_PIVOT, MAX_PIVOT);
    CHECK_VECTOR(&check, sprite->scale, -MAX_SCALE, MAX_SCALE);
    sprite_sheet *s = sheets_find(renderer_sheets(world->renderer), &check, sprite->sheet);
    if (!s)
        return check.code;
    ergo_rectangle part = sheet_part(s, &check, sprite->row, sprite->column, sprite->source);
    TRY(check.code);
    if (canvas_sprite_is_own(sprite))
        TRY(renderer_want_art(world->renderer, s, &world->error));
    return queued(&check, canvas_add_sprite(renderer_canvas(world->renderer), sprite, s, part));
}

ergo_code ergo_draw_line(ergo_world *world, const ergo_line *line) {
    checker check = world_drawing_checker(world, "line", line);
    TRY(check.code);
    check_ink(&check, line->layer, line->glow, line->colour);
    CHECK_PLACE(&check, line->from, line->layer);
    CHECK_PLACE(&check, line->to, line->layer);
    CHECK_RANGE(&check, line->width, 0, ERGO_MAX_SIZE);
    TRY(check.code);
    return queued(&check, canvas_add_line(renderer_canvas(world->renderer), line));
}

ergo_code ergo_draw_shape(ergo_world *world, const ergo_shape *shape) {
    checker check = world_drawing_checker(world, "shape", shape);
    TRY(check.code);
    check_ink(&check, shape->layer, shape->glow, shape->colour);
    CHECK_PLACE(&check, shape->position, shape->layer);
    CHECK_VECTOR(&check, shape->half_size, 0, reach_of(shape->layer));
    CHECK_RANGE(&check, shape->radius, 0, reach_of(shape->layer));
    CHECK_RANGE(&check, shape->outline, 0, ERGO_MAX_SIZE);
    TRY(check.code);
    return queued(&check, canvas_add_shape(renderer_canvas(world->renderer), shape));
}

ergo_code ergo_draw_triangle(ergo_world *world, const ergo_triangle *triangle) {
    checker check = world_drawing_checker(world, "triangle", triangle);
    TRY(check.code);
    check_ink(&check, triangle->layer, 0, triangle->colour);
    for (int i = 0; i < 3; i++) {
        CHECK_PLACE(&check, triangle->corners[i], triangle->layer);
        CHECK_RANGE(&check, triangle->dimming[i], 0, 1);
    }
    TRY(check.code);
    return queued(&check, canvas_add_triangle(renderer_canvas(world->renderer), triangle));
}

ergo_code ergo_draw_clouds(ergo_world *world, const ergo_clouds *clouds) {
    checker check = world_drawing_checker(world, "clouds", clouds);
    TRY(check.code);
    CHECK_RANGE(&check, clouds->shape, ERGO_CLOUDS_FLAT, ERGO_CLOUDS_GLOBE);
    CHECK_RANGE(&check, clouds->grain, ERGO_GRAIN_BILLOWS, ERGO_GRAIN_CELLS);
    CHECK_WITHIN(&check, clouds->position.x, MAX_CLOUD_SIZE);
    CHECK_WITHIN(&check, clouds->position.y, MAX_CLOUD_SIZE);
    CHECK_RANGE(&check, clouds->radius, 0, MAX_CLOUD_SIZE);
    CHECK_RANGE(&check, clouds->inner_radius, 0, MAX_CLOUD_SIZE);
    CHECK_RANGE(&check, clouds->squash, 0, MAX_GAIN);
    CHECK_WITHIN(&check, clouds->angle_turns, CHECK_MAX_TURNS);
    CHECK_VECTOR(&check, clouds->repeats, 0, MAX_GAIN);
    CHECK_VECTOR(&check, clouds->scroll, -CHECK_MAX_TURNS, CHECK_MAX_TURNS);
    CHECK_WITHIN(&check, clouds->churn, CHECK_MAX_TURNS);
    CHECK_WITHIN(&check, clouds->twist_turns, MAX_GAIN);
    CHECK_RANGE(&check, clouds->shining, 0, 1);
    CHECK_RANGE(&check, clouds->cover, 0, 2);
    CHECK_COLOUR(&check, clouds->colour);
    CHECK_COLOUR(&check, clouds->thick_colour);
    TRY(check.code);
    if (!cloud_layer_add(renderer_clouds(world->renderer), world->gpu, clouds))
        return fail(check.error, ERGO_FULL, "clouds: a frame holds %d layers", ERGO_MAX_CLOUDS);
    return gpu_failed(world->gpu) ? gpu_check(world->gpu, check.error) : ERGO_OK;
}

ergo_code ergo_draw_text(ergo_world *world, const ergo_text *text) {
    checker check = world_drawing_checker(world, "text", text);
    TRY(check.code);
    check_ink(&check, text->layer, text->glow, text->colour);
    CHECK_PLACE(&check, text->position, text->layer);
    CHECK_RANGE(&check, text->align, 0, 1);
    char *shaped = NULL;
    TRY(world_prepare_text(world, &check, text, &shaped));
    ergo_text drawn = *text;
    drawn.text = shaped ? shaped : text->text;
    bool added =
        canvas_add_text(renderer_canvas(world->renderer), renderer_fonts(world->renderer), &drawn);
    free(shaped);
    return queued(&check, added);
}

ergo_code ergo_world_frame_stats(ergo_world *world, ergo_frame_stats *stats) {
    checker check = world_drawing_checker(world, "frame stats", stats);
    TRY(check.code);
    *stats = renderer_stats(world->renderer);
    return ERGO_OK;
}
