// A scenario plays a world that draws nothing, and judges what happens in it.
#pragma once

#include "selftest/check.h"

typedef struct {
    ergo_world_desc world;
    ergo_code (*play)(checking *c, ergo_world *world, ergo_error *error);
} scenario;

// The CPU works out what the first three must give. The others have pinned hashes.
extern const scenario ordering_scenario, scripts_scenario, hits_scenario, features_scenario,
    long_scenario;

// The check of a scenario.
ergo_code scenario_check(checking *c, ergo_error *error);

#define CALL(call) TRY(from_world(world, call, error))

// `events` may be NULL.
ergo_code scenario_step(ergo_world *world, const ergo_step_desc *desc, const ergo_events **events,
                        ergo_error *error);

ergo_code scenario_compare_hash(checking *c, uint64_t hash, ergo_error *error);

ergo_code scenario_start_pattern(ergo_world *world, const char *text, ergo_emitter_desc desc,
                                 ergo_error *error);
