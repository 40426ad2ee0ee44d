#include "flight/ship.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "reports/json.h"

#include <math.h>

enum {
    HURT_TICKS = 30
};

static const float focus_speed_share = 0.45f;
static const float bank_easing = 0.2f, bank_narrowing = 0.25f;
static const float line_width = 0.11f, glow = 0.45f, core_radius = 0.2f; // in sizes
static const ergo_rgba well_colour = {0.45f, 0.9f, 1, 1}, hurt_colour = {1, 0.25f, 0.2f, 1};
static const ergo_rgba backing = {0, 0.004f, 0.015f, 0.75f}, white = {1, 1, 1, 1};

// The right half, from the nose to the tail, in sizes.
static const ergo_vec2 outline[] = {{0, -1.15f},   {0.36f, -0.1f}, {0.9f, 0.45f},
                                    {0.8f, 0.95f}, {0.36f, 0.55f}, {0, 0.75f}};

void ship_place(ship *s, ergo_vec2 position) {
    s->position = position;
    s->last_position = position;
}

void ship_steer(ship *s, const input *in, ergo_vec2 field_size) {
    s->focused = input_held(in, ACTION_FOCUS);
    s->last_position = s->position;
    float speed = s->speed * (s->focused ? focus_speed_share : 1);
    s->position.x =
        fminf(fmaxf(s->position.x + in->move.x * speed, s->size), field_size.x - s->size);
    s->position.y =
        fminf(fmaxf(s->position.y + in->move.y * speed, s->size), field_size.y - s->size);
    s->bank = glm_lerp(s->bank, in->move.x, bank_easing);
}

ergo_code ship_follow(ship *s, ergo_world *world, const ergo_totals *totals) {
    s->hits += totals->hits;
    s->grazes += totals->grazes;
    s->hurt_ticks = totals->hits > 0 ? HURT_TICKS : s->hurt_ticks - (s->hurt_ticks > 0);
    ergo_vec2 velocity = xy_sub(s->position, s->last_position);
    bool flying = xy_length(velocity) > 1;
    return flying ? ergo_exhaust(world, s->position, velocity, 1) : ERGO_OK;
}

static ergo_code draw_half(const ship *s, ergo_world *world, ergo_vec2 middle, float side) {
    float hurt = (float)s->hurt_ticks / HURT_TICKS;
    float span = side * s->size * (1 - fmaxf(side * s->bank, 0) * bank_narrowing);
    ergo_line line = {
        .layer = ERGO_LAYER_SHIP,
        .width = line_width * s->size,
        .glow = glow * s->size,
        .colour = {glm_lerp(well_colour.r, hurt_colour.r, hurt),
                   glm_lerp(well_colour.g, hurt_colour.g, hurt),
                   glm_lerp(well_colour.b, hurt_colour.b, hurt), 1},
    };
    for (size_t i = 0; i < sizeof outline / sizeof *outline; i++) {
        line.from = line.to;
        line.to = xy_add(middle, xy_mul(outline[i], (ergo_vec2){span, s->size}));
        if (i > 0)
            TRY(ergo_draw_line(world, &line));
    }
    return ERGO_OK;
}

ergo_code ship_draw(const ship *s, ergo_world *world, float lag) {
    ergo_vec2 middle = xy_lerp(s->position, s->last_position, lag);
    // A dark patch keeps it in sight over the brightest bullets.
    ergo_shape disc = {.layer = ERGO_LAYER_SHIP,
                       .position = middle,
                       .radius = s->size * 0.7f,
                       .glow = s->size,
                       .colour = backing};
    TRY(ergo_draw_shape(world, &disc));
    TRY(draw_half(s, world, middle, 1));
    TRY(draw_half(s, world, middle, -1));
    disc.radius = core_radius * s->size;
    disc.glow = s->focused ? glow * s->size : 0;
    disc.colour = white;
    return ergo_draw_shape(world, &disc);
}

void ship_report(const ship *s, cJSON *json) {
    cJSON_AddNumberToObject(json, "hits", (double)s->hits);
    cJSON_AddNumberToObject(json, "grazes", (double)s->grazes);
    cJSON_AddItemToObject(json, "ship", json_point(s->position));
}
