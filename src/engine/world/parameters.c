// ergo/patterns.h: the named parameters of patterns and emitters.
#include "world/private.h"

#include <float.h>
#include <string.h>

ergo_code ergo_pattern_parameters(ergo_world *world, ergo_pattern pattern, double rank,
                                  ergo_parameter parameters[ERGO_MAX_NAMED_PARAMETERS],
                                  int *count) {
    checker check = world_checker(world, "pattern", parameters ? count : NULL);
    CHECK_WITHIN(&check, rank, DBL_MAX);
    const loaded_pattern *loaded = library_find(&world->simulation, pattern);
    if (!world_check_handle(&check, loaded != NULL) || !loaded || !parameters || !count)
        return check.code;
    const program_settings *all = loaded->settings;
    setting_values presets = {0};
    settings_complete(&presets, all, real_from(rank));
    *count = all ? all->count : 0;
    for (int i = 0; all && i < all->count; i++) {
        parameters[i] = (ergo_parameter){.value = real_value(presets.values[i]),
                                         .has_range = all->each[i].has_range,
                                         .low = all->each[i].low,
                                         .high = all->each[i].high};
        memcpy(parameters[i].name, all->each[i].name, sizeof parameters[i].name);
    }
    return ERGO_OK;
}

static ergo_code find(ergo_world *world, ergo_emitter handle, const char *name, int *index,
                      int *setting) {
    checker check = world_checker(world, "emitter", name);
    const simulation *s = &world->simulation;
    *index = emitters_find(s, handle);
    if (!world_check_handle(&check, *index >= 0))
        return check.code;
    *setting = settings_find(s->patterns[s->emitters[*index].pattern].settings, name);
    if (*setting >= 0)
        return ERGO_OK;
    return fail(&world->error, ERGO_BAD_ARGUMENT,
                "emitter: its pattern has no parameter called \"%.*s\"", ERGO_PARAMETER_NAME_BYTES,
                name);
}

ergo_code ergo_emitter_set(ergo_world *world, ergo_emitter handle, const char *name, double value) {
    int index = 0, setting = 0;
    TRY(find(world, handle, name, &index, &setting));
    checker check = world_checker(world, "emitter", world);
    CHECK_WITHIN(&check, value, DBL_MAX);
    TRY(check.code);
    emitters_set(&world->simulation, index, setting, value);
    return ERGO_OK;
}

ergo_code ergo_emitter_get(ergo_world *world, ergo_emitter handle, const char *name,
                           double *value) {
    int index = 0, setting = 0;
    TRY(find(world, handle, value ? name : NULL, &index, &setting));
    *value = real_value(world->simulation.emitters[index].settings.values[setting]);
    return ERGO_OK;
}
