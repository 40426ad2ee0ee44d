// ergo/patterns.h: the host's signals.
#include "world/private.h"

ergo_code ergo_signal(ergo_world *world, const char *name) {
    TRY(world_checker(world, "signal", name).code);
    signals_raise_for_all(&world->simulation, name);
    return ERGO_OK;
}

ergo_code ergo_emitter_signal(ergo_world *world, ergo_emitter handle, const char *name) {
    checker check = world_checker(world, "emitter", name);
    int index = emitters_find(&world->simulation, handle);
    if (!world_check_handle(&check, index >= 0))
        return check.code;
    if (signals_raise(&world->simulation, index, name))
        return ERGO_OK;
    return fail(&world->error, ERGO_BAD_ARGUMENT,
                "emitter: its pattern has no signal called \"%.*s\"", ERGO_PARAMETER_NAME_BYTES,
                name);
}
