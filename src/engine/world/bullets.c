// ergo/bullets.h: spawning, cancelling and styles.
#include "world/private.h"

#include <limits.h>

void world_check_look(checker *check, const ergo_world *world, ergo_style style,
                      ergo_colour colour) {
    check_that(check, style >= 0 && style < world->simulation.style_count, "the style is unknown");
    CHECK_RANGE(check, colour, 0, ERGO_MAX_COLOURS);
}

static void check_bullet(checker *check, const ergo_world *world, const ergo_bullet *b) {
    model_check(check, b);
    world_check_look(check, world, b->style, b->colour);
}

ergo_code ergo_spawn(ergo_world *world, const ergo_bullet *bullet) {
    return ergo_spawn_array(world, bullet, 1);
}

ergo_code ergo_spawn_array(ergo_world *world, const ergo_bullet *bullets, int count) {
    checker check = world_checker(world, "bullet", count ? (const void *)bullets : world);
    CHECK_RANGE(&check, count, 0, INT_MAX);
    for (int i = 0; i < count && check.code == ERGO_OK; i++) {
        check.index = count > 1 ? i : -1;
        check_bullet(&check, world, &bullets[i]);
    }
    TRY(check.code);
    spawn_start_call(&world->simulation);
    for (int i = 0; i < count; i++)
        TRY(spawn_volley(&world->simulation, &(ergo_volley){.bullet = bullets[i], .count = 1},
                         &world->error));
    return ERGO_OK;
}

ergo_code ergo_fire(ergo_world *world, const ergo_volley *volley) {
    checker check = world_checker(world, "volley", volley);
    TRY(check.code);
    check_bullet(&check, world, &volley->bullet);
    CHECK_RANGE(&check, volley->shape, ERGO_RING, ERGO_SPIRAL);
    CHECK_RANGE(&check, volley->count, 0, INT_MAX);
    CHECK_WITHIN(&check, volley->spread_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(&check, volley->radius, 0, ERGO_MAX_SIZE);
    CHECK_VECTOR(&check, volley->scatter, 0, ERGO_MAX_FIELD);
    CHECK_RANGE(&check, volley->scatter_turns, 0, CHECK_MAX_TURNS);
    CHECK_RANGE(&check, volley->scatter_speed, 0, ERGO_MAX_SPEED);
    CHECK_WITHIN(&check, volley->speed_step, ERGO_MAX_SPEED);
    CHECK_RANGE(&check, volley->delay_step_ticks, 0, ERGO_MAX_TICKS);
    TRY(check.code);
    spawn_check_steps(&check, volley);
    TRY(check.code);
    spawn_start_call(&world->simulation);
    return spawn_volley(&world->simulation, volley, &world->error);
}

ergo_ids ergo_spawned(const ergo_world *world) {
    return world->simulation.spawned;
}

static ergo_code set_style(ergo_world *world, checker *check, ergo_style style,
                           const ergo_style_desc *desc) {
    TRY(check->code);
    CHECK_RANGE(check, desc->size, 0, ERGO_MAX_SIZE);
    CHECK_RANGE(check, desc->half_length, 0, ERGO_MAX_SIZE);
    check_shape(check, desc->radius, desc->half_size);
    check_that(check, desc->half_length == 0 || (desc->half_size.x == 0 && desc->half_size.y == 0),
               "give a half_length or a half_size, not both");
    CHECK_RANGE(check, desc->frames, 0, INT_MAX);
    if (desc->frame_ticks != 0)
        CHECK_RANGE(check, desc->frame_ticks, 0.01, ERGO_MAX_TICKS);
    CHECK_VECTOR(check, desc->pivot, -MAX_PIVOT, MAX_PIVOT);
    CHECK_COLOUR(check, desc->tint);
    CHECK_RANGE(check, desc->beam, ERGO_BEAM_NEON, ERGO_BEAM_TILED);
    if (world->renderer)
        renderer_check_style(world->renderer, check, desc);
    TRY(check->code);
    styles_set(&world->simulation, style, desc);
    if (world->renderer)
        renderer_set_style(world->renderer, style, desc);
    return ERGO_OK;
}

static checker style_checker(ergo_world *world, ergo_style style, const void *desc) {
    checker check = world_checker(world, "style", desc);
    check_that(&check, style > 0 && style < world->simulation.style_count, "it is unknown");
    return check;
}

ergo_code ergo_style_create(ergo_world *world, const ergo_style_desc *desc, ergo_style *style) {
    simulation *s = &world->simulation;
    checker check = world_checker(world, "style", style ? desc : NULL);
    if (!style || check.code != ERGO_OK)
        return check.code;
    if (s->style_count == ERGO_MAX_STYLES)
        return fail(&world->error, ERGO_FULL, "style: all %d are in use", ERGO_MAX_STYLES);
    TRY(set_style(world, &check, s->style_count, desc));
    *style = s->style_count++;
    return ERGO_OK;
}

ergo_code ergo_style_get(ergo_world *world, ergo_style style, ergo_style_desc *desc) {
    TRY(style_checker(world, style, desc).code);
    *desc = world->simulation.styles[style];
    return ERGO_OK;
}

ergo_code ergo_style_set(ergo_world *world, ergo_style style, const ergo_style_desc *desc) {
    checker check = style_checker(world, style, desc);
    return set_style(world, &check, style, desc);
}
