// Where the workbench shows an effect: a small field in which it plays again whenever it has ended.
// One that emits as it travels is flown along a figure of eight, until it is placed by hand.
#pragma once

#include <ergo/ergo.h>

extern const ergo_vec2 stage_field;

typedef struct {
    ergo_world *world;
    ergo_fx fx; // or zero
    ergo_fx_instance instance;
    ergo_fx_info info;
    int tick; // since it last started
    ergo_vec2 position;
    bool is_placed, has_hole;
} stage;

ergo_world *stage_create_world(ergo_gl_loader loader, ergo_shader_cache *cache, ergo_error *error);

// Takes over the effect, which may be zero, unloads the one before, and starts it.
ergo_code stage_show(stage *s, ergo_fx fx);
ergo_code stage_restart(stage *s);
ergo_code stage_advance(stage *s);
