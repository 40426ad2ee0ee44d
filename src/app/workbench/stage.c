#include "workbench/stage.h"

#include "errors/fail.h"
#include "rules/vector.h"

const ergo_vec2 stage_field = {960, 540};

enum {
    PARTICLES = 1200000,
    REST_TICKS = 20,
    FLIGHT_TICKS = 240,
};

static const ergo_vec2 flight_reach = {300, 130};
static const ergo_hole hole = {.position = {720, 270}, .no_spray = true};

ergo_world *stage_create_world(ergo_gl_loader loader, ergo_shader_cache *cache, ergo_error *error) {
    ergo_world_desc desc = {loader, stage_field, .bullet_capacity = 1,
                            .particle_capacity = PARTICLES, .shader_cache = cache};
    return ergo_world_create(&desc, error);
}

static ergo_vec2 place_at(const stage *s, int tick) {
    float turns = (float)(tick % FLIGHT_TICKS) / FLIGHT_TICKS, reach = s->info.needs_motion ? 1 : 0;
    if (s->is_placed)
        return s->position;
    return (ergo_vec2){stage_field.x / 2 + reach * flight_reach.x * sine_of(turns),
                       stage_field.y / 2 + reach * flight_reach.y * sine_of(2 * turns)};
}

static ergo_code start(stage *s) {
    s->tick = 0;
    if (ergo_fx_running(s->world, s->instance))
        TRY(ergo_fx_stop(s->world, s->instance));
    return ergo_fx_start(s->world, &(ergo_fx_desc){s->fx, .position = place_at(s, 0)},
                         &s->instance);
}

ergo_code stage_restart(stage *s) {
    TRY(ergo_clear_effects(s->world));
    if (!s->fx.id)
        return ERGO_OK;
    TRY(ergo_fx_get_info(s->world, s->fx, &s->info));
    return start(s);
}

ergo_code stage_show(stage *s, ergo_fx fx) {
    if (s->fx.id)
        TRY(ergo_fx_unload(s->world, s->fx));
    s->fx = fx;
    s->tick = 0;
    return stage_restart(s);
}

static ergo_code steer(stage *s) {
    ergo_vec2 next = place_at(s, s->tick + 1), way = vec_sub(next, place_at(s, s->tick));
    TRY(ergo_fx_move(s->world, s->instance, next));
    return way.x != 0 || way.y != 0 ? ergo_fx_turn(s->world, s->instance, vec_turns(way)) : ERGO_OK;
}

ergo_code stage_advance(stage *s) {
    if (s->fx.id) {
        TRY(ergo_fx_get_info(s->world, s->fx, &s->info));
        if (s->tick >= s->info.showing_ticks + REST_TICKS)
            TRY(start(s));
    }
    if (ergo_fx_running(s->world, s->instance))
        TRY(steer(s));
    s->tick++;
    ergo_step_desc step = {.holes = &hole, .hole_count = s->has_hole};
    return ergo_world_step(s->world, &step) ? ERGO_OK : ergo_world_error(s->world)->code;
}
