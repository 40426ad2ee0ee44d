// The public calls for effects that are written in files.
#include "world/private.h"

#include "files/file.h"
#include "language/spell/read.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FX_DENSITY = 1000000
};

// The caller frees `input->bytes`.
static ergo_code read_input(spell_input *input, const char *path, ergo_error *error) {
    file_contents file = {0};
    ergo_code code = path ? file_read(path, SPELL_MAX_BYTES, &file, error)
                          : fail(error, ERGO_BAD_ARGUMENT, "effect: path is NULL");
    *input = (spell_input){path, file.bytes, file.size, .on_disk = true};
    return code;
}

bool ergo_fx_is_file(const char *path) {
    spell_input input;
    bool is = read_input(&input, path, NULL) == ERGO_OK && effect_file_is(&input);
    free((void *)input.bytes);
    return is;
}

int ergo_fx_list_errors(const char *path, ergo_error *errors, int capacity) {
    spell_input input;
    if (!errors || capacity < 1)
        return 0;
    if (read_input(&input, path, errors) != ERGO_OK)
        return 1;
    effect_file file;
    int faults = effect_file_compile(&file, &input, (parameter_list){0}, errors, capacity);
    faults = faults ? faults : effects_check_pictures(&input, &file, errors) != ERGO_OK;
    effect_file_free(&file);
    free((void *)input.bytes);
    return faults;
}

// The renderer's shaders for it are compiled now too.
static ergo_code finish_loading(ergo_world *world, ergo_fx fx) {
    const effect_file *file = effects_file_of(world->effects, fx);
    for (int i = 0; i < file->effect_count && world->renderer; i++) {
        if (file->effects[i].needs & NEEDS_ART)
            TRY(renderer_want_art(world->renderer, NULL, &world->error));
        renderer_provide_particles(world->renderer, file->effects[i].needs);
    }
    return gpu_check(world->gpu, &world->error);
}

ergo_code world_finish_fx(ergo_world *world, ergo_fx fx) {
    ergo_code code = finish_loading(world, fx);
    if (code != ERGO_OK)
        effects_unload(world->effects, fx);
    return code;
}

static ergo_code load(ergo_world *world, const spell_input *input, ergo_fx *fx) {
    ergo_fx loaded;
    TRY(effects_load(world->effects, input, &loaded, &world->error));
    TRY(world_finish_fx(world, loaded));
    *fx = loaded;
    return ERGO_OK;
}

ergo_code ergo_fx_load(ergo_world *world, const char *path, ergo_fx *fx) {
    TRY(world_checker(world, "effect", fx).code);
    spell_input input;
    TRY(read_input(&input, path, &world->error));
    ergo_code code = load(world, &input, fx);
    free((void *)input.bytes);
    return code;
}

ergo_code ergo_fx_load_memory(ergo_world *world, const char *name, const void *bytes, size_t size,
                              ergo_fx *fx) {
    checker check = world_checker(world, "effect", fx);
    check_that(&check, name && bytes, "an argument is NULL");
    CHECK_RANGE(&check, size, 0, ERGO_MAX_PATTERN_BYTES);
    TRY(check.code);
    return load(world, &(spell_input){name, bytes, size, .on_disk = false}, fx);
}

static checker fx_checker(ergo_world *world, ergo_fx fx, const void *argument) {
    checker check = world_checker(world, "effect", argument);
    world_check_handle(&check, effects_find(world->effects, fx) != NULL);
    return check;
}

ergo_code ergo_fx_find(ergo_world *world, ergo_fx in_file, const char *name, ergo_fx *found) {
    checker check = fx_checker(world, in_file, found);
    check_that(&check, name != NULL, "an argument is NULL");
    TRY(check.code);
    ergo_fx sibling = effects_sibling(world->effects, in_file, name);
    if (!sibling.id)
        return fail(&world->error, ERGO_BAD_ARGUMENT, "effect: its file has none called \"%.64s\"",
                    name);
    *found = sibling;
    return ERGO_OK;
}

ergo_code ergo_fx_unload(ergo_world *world, ergo_fx fx) {
    TRY(fx_checker(world, fx, world).code);
    effects_unload(world->effects, fx);
    return ERGO_OK;
}

ergo_code ergo_fx_parameters(ergo_world *world, ergo_fx fx,
                             ergo_parameter parameters[ERGO_MAX_NAMED_PARAMETERS], int *count) {
    TRY(fx_checker(world, fx, parameters).code);
    if (!count)
        return fail(&world->error, ERGO_BAD_ARGUMENT, "effect: an argument is NULL");
    const effect_file *file = effects_file_of(world->effects, fx);
    *count = file->parameter_count;
    memcpy(parameters, file->parameters, (size_t)*count * sizeof *parameters);
    return ERGO_OK;
}

ergo_code ergo_fx_set(ergo_world *world, ergo_fx fx, const char *name, double value) {
    checker check = fx_checker(world, fx, name);
    CHECK_WITHIN(&check, value, 1e15);
    TRY(check.code);
    TRY(effects_set(world->effects, fx, name, value, &world->error));
    return finish_loading(world, fx);
}

ergo_code ergo_fx_get_info(ergo_world *world, ergo_fx fx, ergo_fx_info *info) {
    TRY(fx_checker(world, fx, info).code);
    const compiled_effect *effect = effects_find(world->effects, fx);
    *info =
        (ergo_fx_info){effect->length, effect->length + effect->afterlife, effect->counts_pixels};
    return ERGO_OK;
}

static void check_scale(checker *check, float scale) {
    CHECK_RANGE(check, scale, 1.0 / ERGO_MAX_FX_SCALE, ERGO_MAX_FX_SCALE);
}

ergo_code ergo_fx_start(ergo_world *world, const ergo_fx_desc *desc, ergo_fx_instance *instance) {
    if (!desc)
        return world_checker(world, "effect", desc).code;
    checker check = fx_checker(world, desc->fx, desc);
    TRY(check.code);
    CHECK_POSITION(&check, desc->position);
    CHECK_VECTOR(&check, desc->velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_WITHIN(&check, desc->angle_turns, CHECK_MAX_TURNS);
    check_scale(&check, desc->scale != 0 ? desc->scale : 1);
    CHECK_COLOUR(&check, desc->tint);
    CHECK_RANGE(&check, desc->density, 0, MAX_FX_DENSITY);
    CHECK_RANGE(&check, desc->prewarm_ticks, 0, ERGO_MAX_FX_PREWARM);
    TRY(check.code);
    return effects_start(world->effects, desc, instance, &world->error);
}

static effect_controls *controls_of(ergo_world *world, ergo_fx_instance instance, checker *check) {
    effect_controls *controls = effects_controls(world->effects, instance);
    *check = world_checker(world, "effect", world);
    world_check_handle(check, controls != NULL);
    return controls;
}

static ergo_code place(ergo_world *world, ergo_fx_instance instance, ergo_vec2 position,
                       bool jumps) {
    checker check;
    effect_controls *controls = controls_of(world, instance, &check);
    CHECK_POSITION(&check, position);
    TRY(check.code);
    controls->pose.position = position;
    controls->velocity = (ergo_vec2){0, 0};
    controls->jumps |= jumps;
    return ERGO_OK;
}

ergo_code ergo_fx_move(ergo_world *world, ergo_fx_instance instance, ergo_vec2 position) {
    return place(world, instance, position, false);
}

ergo_code ergo_fx_jump(ergo_world *world, ergo_fx_instance instance, ergo_vec2 position) {
    return place(world, instance, position, true);
}

ergo_code ergo_fx_turn(ergo_world *world, ergo_fx_instance instance, float angle_turns) {
    checker check;
    effect_controls *controls = controls_of(world, instance, &check);
    CHECK_WITHIN(&check, angle_turns, CHECK_MAX_TURNS);
    TRY(check.code);
    controls->pose.turns = fmodf(angle_turns, 1);
    return ERGO_OK;
}

ergo_code ergo_fx_scale(ergo_world *world, ergo_fx_instance instance, float scale) {
    checker check;
    effect_controls *controls = controls_of(world, instance, &check);
    check_scale(&check, scale);
    TRY(check.code);
    controls->pose.scale = scale;
    return ERGO_OK;
}

ergo_code ergo_fx_tint(ergo_world *world, ergo_fx_instance instance, ergo_rgba tint) {
    checker check;
    effect_controls *controls = controls_of(world, instance, &check);
    CHECK_COLOUR(&check, tint);
    TRY(check.code);
    controls->tint = tint;
    return ERGO_OK;
}

ergo_code ergo_fx_stop(ergo_world *world, ergo_fx_instance instance) {
    checker check;
    effect_controls *controls = controls_of(world, instance, &check);
    TRY(check.code);
    controls->is_stopped = true;
    return ERGO_OK;
}

bool ergo_fx_running(const ergo_world *world, ergo_fx_instance instance) {
    return effects_controls(world->effects, instance) != NULL;
}

ergo_code ergo_style_set_fx(ergo_world *world, ergo_style style, const ergo_bullet_fx *fx) {
    checker check = world_checker(world, "style", fx);
    TRY(check.code);
    CHECK_RANGE(&check, style, 1, world->simulation.style_count - 1);
    const ergo_fx chosen[] = {fx->trail, fx->birth, fx->graze, fx->hit, fx->cancel};
    for (int i = 0; i < COUNT_OF(chosen); i++) {
        const compiled_effect *effect = effects_find(world->effects, chosen[i]);
        if (!world_check_handle(&check, effect || !chosen[i].id) || !effect)
            continue;
        check_that(&check, i > 0 || effect->has_streams,
                   "a trail needs an emit with a rate or per_pixel");
        check_that(&check, i == 0 || effect->is_finite,
                   "only a trail can have a loop, per_pixel, or a rate without over");
    }
    TRY(check.code);
    effects_dress(world->effects, style, fx);
    return gpu_check(world->gpu, &world->error);
}
