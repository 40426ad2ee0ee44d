// What the files of this folder share.
#pragma once

#include "actors/actor.h"

// places.c
ivec2 place_in_fixed(ergo_vec2 point); // within the interpreter's range
void place_take(actor_state *a, const ergo_scene *scene);
void place_give(actor_state *a, const ergo_scene *scene, ivec2 position);
double place_exactly(const actor_state *a, int axis, bool from_origin);

// orders.c. `numbers` are those that the script has given. The first fails only for an ease.
bool order_obey(actor_state *a, const ergo_scene *scene, const book_order *order,
                const double *numbers);
void orders_ease(actor_state *a, const ergo_scene *scene);
double reading_value(const ergo_scene *scene, uint reading_and_part);

// running.c
typedef enum {
    RUN_ON,          // until it waits or ends
    RUN_TO_OPTIONS,  // and gives them
    RUN_TO_HANDLERS, // and does not enter them
} run_extent;

ergo_code actor_run(actor_state *a, const ergo_scene *scene, run_extent extent, ergo_error *error);
ivec2 actor_trace(actor_state *a, const ergo_scene *scene); // where its path is in the next tick
