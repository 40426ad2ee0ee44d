// ergo/bullets.h: spawning, cancelling and styles.
#include "world/private.h"

#include <limits.h>

enum {
    MAX_LASER_WIDTH = 256
};

void world_check_look(checker *check, const ergo_world *world, ergo_style style,
                      ergo_colour colour) {
    check_that(check, style >= 0 && style < world->simulation.style_count, "the style is unknown");
    CHECK_RANGE(check, colour, 0, ERGO_MAX_COLOURS);
}

static void check_motion(checker *check, const ergo_bullet *b) {
    CHECK_POSITION(check, b->position);
    CHECK_WITHIN(check, b->angle_turns, CHECK_MAX_TURNS);
    CHECK_WITHIN(check, b->speed, ERGO_MAX_SPEED);
    CHECK_WITHIN(check, b->angle_rate_turns, CHECK_MAX_TURNS);
    CHECK_WITHIN(check, b->speed_rate, ERGO_MAX_SPEED);
    CHECK_VECTOR(check, b->velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_VECTOR(check, b->acceleration, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_RANGE(check, b->max_speed, 0, ERGO_MAX_SPEED);
    CHECK_RANGE(check, b->min_speed, 0, b->max_speed > 0 ? (double)b->max_speed : ERGO_MAX_SPEED);
    CHECK_RANGE(check, b->drag, 0, 1);
    CHECK_RANGE(check, b->homing_turns, 0, 0.5);
    CHECK_WITHIN(check, b->spin_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(check, b->gravity, 0, ERGO_MAX_GRAVITY);
    CHECK_RANGE(check, b->bounces, 0, ERGO_MAX_BOUNCES);
    CHECK_RANGE(check, b->on_wall, ERGO_WALL_STOP, ERGO_WALL_PASS);
    CHECK_RANGE(check, b->wall_bounces, 0, ERGO_MAX_BOUNCES);
}

static void check_laser(checker *check, const ergo_bullet *b) {
    bool curved = b->laser.kind == ERGO_LASER_CURVED;
    CHECK_RANGE(check, b->laser.kind, ERGO_LASER_NONE, ERGO_LASER_CURVED);
    CHECK_RANGE(check, b->laser.length, 0, curved ? ERGO_MAX_TRAIL_TICKS : ERGO_MAX_SIZE);
    CHECK_RANGE(check, b->laser.width, 0, MAX_LASER_WIDTH);
    CHECK_RANGE(check, b->laser.warning_ticks, 0, ERGO_MAX_TICKS);
    check_that(check, !curved || b->side == ERGO_HOSTILE, "a friendly laser must be straight");
    check_that(check, !b->laser.kind || !(b->pickup || b->combat.pierce || b->combat.rehit_ticks),
               "a laser cannot be a pickup, or have pierce or rehit_ticks");
}

static void check_bullet(checker *check, const ergo_world *world, const ergo_bullet *b) {
    check_motion(check, b);
    check_laser(check, b);
    combat_check(check, &b->combat);
    world_check_look(check, world, b->style, b->colour);
    CHECK_RANGE(check, b->delay_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(check, b->lifetime_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(check, b->side, ERGO_HOSTILE, ERGO_FRIENDLY);
    CHECK_RANGE(check, b->tag, 0, ERGO_MAX_TAG);
    CHECK_RANGE(check, b->damage, 0, ERGO_MAX_DAMAGE);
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
