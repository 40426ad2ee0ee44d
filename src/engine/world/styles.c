// ergo/bullets.h: styles.
#include "world/private.h"

#include <limits.h>
#include <string.h>

static void check_name(checker *check, const ergo_world *world, ergo_style style,
                       const char *name) {
    if (!name || !check_that(check, style_name_is_sound(name),
                             "a name is 1 to 31 letters, digits and _, does not start with a "
                             "digit, and is no colour's"))
        return;
    ergo_style other = style_named(&world->style_names, name);
    if (other && other != style)
        check->code =
            fail(check->error, ERGO_BAD_ARGUMENT, "style: the name \"%s\" is taken", name);
}

// `name` may be the very text that it replaces.
static const char *keep_name(ergo_world *world, ergo_style style, const char *name) {
    char *kept = world->style_names.of[style];
    memmove(kept, name ? name : "", name ? strlen(name) + 1 : 1);
    return name ? kept : NULL;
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
    check_name(check, world, style, desc->name);
    if (world->renderer)
        renderer_check_style(world->renderer, check, desc);
    TRY(check->code);
    ergo_style_desc kept = *desc;
    kept.name = keep_name(world, style, desc->name);
    styles_set(&world->simulation, style, &kept);
    if (world->renderer)
        renderer_set_style(world->renderer, style, &kept);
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

ergo_style ergo_style_find(const ergo_world *world, const char *name) {
    return name ? style_named(&world->style_names, name) : 0;
}
