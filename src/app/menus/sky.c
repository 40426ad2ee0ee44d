#include "menus/sky.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "look/paint.h"

enum {
    STARS = 260,
    LEAST_CAPACITY = 256,
};

static const vec field = {1920, 1080};
static const float starless_y = 860; // below it, a star would pass for a full stop

ergo_world *sky_create(const app *shared, ergo_error *error) {
    const ergo_world_desc desc = {.gl_loader = shared->gl_loader,
                                  .shader_cache = shared->shader_cache,
                                  .field_size = field,
                                  .bullet_capacity = LEAST_CAPACITY,
                                  .particle_capacity = LEAST_CAPACITY,
                                  .no_grid = true};
    return ergo_world_create(&desc, error);
}

// Steps of an irrational size spread evenly, and never fall into rows.
static float scattered(int index, float step) {
    return fmodf(step * (float)(index * index % 977 + index), 1);
}

static void paint_stars(painter *p, float ticks) {
    for (int i = 0; i < STARS; i++) {
        float depth = scattered(i, 0.381966f), near = depth * depth * depth;
        float along = fmodf(scattered(i, 0.754878f) + ticks * (0.00001f + 0.00009f * near), 1);
        float light = (0.12f + 0.8f * near) * (0.8f + 0.2f * sine_of(ticks / 200 + 40 * depth));
        float y = scattered(i, 0.56984f) * field.y;
        light *= 1 - glm_smoothstep(starless_y - 160, starless_y, y);
        paint_disc(p, (ink){ERGO_LAYER_SHIP, {0.7f, 0.82f, 1, light}, .glow = 5 * near},
                   (vec){(1 - along) * field.x, y}, 0.9f + near);
    }
}

ergo_code sky_draw(ergo_world *world, ergo_view view, float ticks) {
    painter p = {.world = world};
    paint_stars(&p, ticks);
    TRY(p.code);
    TRY(ergo_draw_clouds(world, &(ergo_clouds){.position = xy_scale(field, 0.5f),
                                               .radius = 1500,
                                               .scroll = {fmodf(ticks / 20000, 1), 0},
                                               .churn = fmodf(ticks / 9000, 1),
                                               .cover = 0.6f,
                                               .colour = {0.004f, 0.012f, 0.05f, 1},
                                               .thick_colour = {0.05f, 0.008f, 0.08f, 1}}));
    vec frame = {(float)view.width, (float)view.height};
    view.zoom = glm_min(glm_max(frame.x / field.x, frame.y / field.y) / xy_fit(field, frame), 8);
    view.layers = 1U << ERGO_LAYER_GRID | 1U << ERGO_LAYER_SHIP;
    view.exposure = 1;
    view.no_bloom = true;
    view.render_scale = 0.25f; // of the clouds alone
    return ergo_world_draw(world, &view);
}
