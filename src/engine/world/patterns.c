// ergo/patterns.h: loading patterns and running emitters.
#include "world/private.h"

#include "descriptors/units.h"

#include <float.h>

ergo_code ergo_pattern_check(const char *path, ergo_error *error) {
    ergo_error ignored;
    error = error ? error : &ignored;
    return ergo_pattern_list_errors(path, error, 1) ? error->code : ERGO_OK;
}

int ergo_pattern_list_errors(const char *path, ergo_error *errors, int capacity) {
    if (!errors || capacity < 1)
        return 0;
    if (path)
        return program_faults(path, errors, capacity);
    fail(errors, ERGO_BAD_ARGUMENT, "pattern: the path is NULL");
    return 1;
}

int ergo_error_column(const ergo_error *error) {
    return fail_column(error);
}

const char *ergo_error_excerpt(const ergo_error *error) {
    return fail_excerpt_text(error);
}

bool ergo_pattern_is_library(const char *path) {
    return program_is_library(path);
}

void ergo_pattern_list_imports(const char *path, ergo_path_visitor *visit, void *context) {
    if (visit)
        program_list_imports(path, visit, context);
}

ergo_code ergo_pattern_bundle(const char *path, void *bytes, size_t capacity, size_t *size,
                              ergo_error *error) {
    if (!bytes || !size)
        return fail(error, ERGO_BAD_ARGUMENT, "pattern: the bundle's bytes or size is NULL");
    return program_bundle(path, bytes, capacity, size, error);
}

static void unload(ergo_world *world, loaded_pattern *loaded) {
    ergo_fx file = {loaded->fx};
    if (effects_find(world->effects, file))
        effects_unload(world->effects, file);
    library_remove(&world->simulation, loaded);
}

static ergo_code dress(ergo_world *world, loaded_pattern *loaded, const program *compiled,
                       const char *name, wardrobe source) {
    ergo_fx file = source.loaded;
    uint rows[TREE_MAX_OUTFITS];
    if (!file.id) {
        TRY(source.bytes ? ergo_fx_load_memory(world, name, source.bytes, source.size, &file)
                         : ergo_fx_load(world, name, &file));
        loaded->fx = file.id;
    }
    TRY(effects_add_outfits(world->effects, file, compiled->outfits, compiled->outfit_count,
                            loaded->digest, rows, &world->error));
    library_dress(&world->simulation, loaded, compiled->first_shot, rows);
    return gpu_check(world->gpu, &world->error);
}

ergo_code world_add_pattern(ergo_world *world, program *compiled, const char *name, wardrobe source,
                            ergo_pattern *pattern) {
    ergo_pattern added;
    ergo_code code = library_add(&world->simulation, compiled, name, &added, &world->error);
    if (code == ERGO_OK && compiled->outfit_count > 0) {
        loaded_pattern *loaded = library_find(&world->simulation, added);
        code = dress(world, loaded, compiled, name, source);
        if (code != ERGO_OK)
            unload(world, loaded);
    }
    if (code == ERGO_OK)
        *pattern = added;
    program_free(compiled);
    return code;
}

ergo_code ergo_pattern_load(ergo_world *world, const char *path, ergo_pattern *pattern) {
    TRY(world_checker(world, "pattern", pattern ? path : NULL).code);
    program compiled;
    TRY(program_from_file(&compiled, path, &world->style_names, &world->error));
    return world_add_pattern(world, &compiled, path, (wardrobe){0}, pattern);
}

ergo_code ergo_pattern_load_memory(ergo_world *world, const char *name, const void *bytes,
                                   size_t size, ergo_pattern *pattern) {
    TRY(world_checker(world, "pattern", pattern && name ? bytes : NULL).code);
    program compiled;
    TRY(program_with_styles(&compiled, name, bytes, size, &world->style_names, &world->error));
    return world_add_pattern(world, &compiled, name, (wardrobe){bytes, .size = size}, pattern);
}

ergo_code ergo_pattern_unload(ergo_world *world, ergo_pattern pattern) {
    checker check = world_checker(world, "pattern", world);
    loaded_pattern *loaded = library_find(&world->simulation, pattern);
    if (world_check_handle(&check, loaded != NULL) && loaded)
        unload(world, loaded);
    return check.code;
}

ergo_code ergo_emitter_start(ergo_world *world, const ergo_emitter_desc *desc,
                             ergo_emitter *handle) {
    checker check = world_checker(world, "emitter", desc);
    TRY(check.code);
    CHECK_POSITION(&check, desc->position);
    CHECK_WITHIN(&check, desc->rank, DBL_MAX);
    if (check_array(&check, "parameter_count", desc->parameters, desc->parameter_count,
                    ERGO_MAX_PARAMETERS))
        for (int i = 0; i < desc->parameter_count; i++)
            check_range(&check, "a parameter", desc->parameters[i], -DBL_MAX, DBL_MAX);
    world_check_look(&check, world, desc->style, desc->colour);
    CHECK_RANGE(&check, desc->tag, 0, ERGO_MAX_TAG);
    CHECK_RANGE(&check, desc->side, ERGO_HOSTILE, ERGO_FRIENDLY);
    combat_check(&check, &desc->combat);
    CHECK_RANGE(&check, desc->loop_pause_ticks, 0, ERGO_MAX_TICKS);
    const loaded_pattern *pattern = library_find(&world->simulation, desc->pattern);
    if (world_check_handle(&check, pattern != NULL) && pattern)
        check_that(&check, desc->side == ERGO_HOSTILE || !(pattern->uses & USES_TRAILS),
                   "a friendly laser must be straight, and the pattern has a curved one");
    TRY(check.code);
    return emitters_start(&world->simulation, desc, pattern, handle, &world->error);
}

static checker emitter_checker(ergo_world *world, ergo_emitter handle, int *index) {
    checker check = world_checker(world, "emitter", world);
    *index = emitters_find(&world->simulation, handle);
    world_check_handle(&check, *index >= 0);
    return check;
}

ergo_code ergo_emitter_move(ergo_world *world, ergo_emitter handle, ergo_vec2 position) {
    int index = 0;
    checker check = emitter_checker(world, handle, &index);
    CHECK_POSITION(&check, position);
    TRY(check.code);
    emitters_move(&world->simulation, index, position);
    return ERGO_OK;
}

ergo_code ergo_emitter_pause(ergo_world *world, ergo_emitter handle, bool paused) {
    int index = 0;
    TRY(emitter_checker(world, handle, &index).code);
    emitters_pause(&world->simulation, index, paused);
    return ERGO_OK;
}

ergo_code ergo_emitter_stop(ergo_world *world, ergo_emitter handle) {
    int index = 0;
    TRY(emitter_checker(world, handle, &index).code);
    emitters_stop(&world->simulation, index);
    return ERGO_OK;
}

bool ergo_emitter_running(const ergo_world *world, ergo_emitter handle) {
    return emitters_find(&world->simulation, handle) >= 0;
}

ergo_code ergo_emitter_position(ergo_world *world, ergo_emitter handle, ergo_vec2 *position) {
    int index = 0;
    TRY(world_checker(world, "emitter", position).code);
    TRY(emitter_checker(world, handle, &index).code);
    *position = vector_of(world->simulation.emitters[index].position, POSITION_BITS);
    return ERGO_OK;
}
