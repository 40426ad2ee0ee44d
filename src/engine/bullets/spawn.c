// Queues the host's bullets as commands. The CPU knows how full each pool is, so it decides here,
// in call order, what is dropped.
#include "bullets/bullets.h"

#include "errors/fail.h"

static const double DEFAULT_STACK_STEP = 0.25;

static bool gets_default_speed(const ergo_bullet *b) {
    return !b->at_rest && !b->pickup && b->laser.kind != ERGO_LASER_STRAIGHT && b->speed == 0 &&
           b->speed_rate == 0 && b->velocity.x == 0 && b->velocity.y == 0 &&
           b->acceleration.x == 0 && b->acceleration.y == 0;
}

// With 32 fraction bits; the whole part wraps. Just below zero, the fraction rounds up to one.
static uvec2 step_of(double units) {
    double whole = floor(units);
    return wide_from_bits(((uint64_t)(int64_t)whole << 32) + (uint64_t)((units - whole) * 0x1p32));
}

static double first_speed(const ergo_bullet *bullet) {
    return gets_default_speed(bullet) ? ERGO_DEFAULT_SPEED : (double)bullet->speed;
}

static double speed_step_of(const ergo_volley *volley) {
    bool by_default = volley->shape == ERGO_STACK && volley->speed_step == 0;
    return by_default ? DEFAULT_STACK_STEP : (double)volley->speed_step;
}

static double delay_step_of(const ergo_volley *volley) {
    bool by_default = volley->shape == ERGO_SPIRAL && volley->delay_step_ticks == 0;
    return by_default ? 1 : (double)volley->delay_step_ticks;
}

void spawn_check_steps(checker *check, const ergo_volley *volley) {
    double steps = volley->count > 0 ? volley->count - 1 : 0;
    check_range(check, "the last bullet's speed",
                first_speed(&volley->bullet) + steps * speed_step_of(volley), -ERGO_MAX_SPEED,
                ERGO_MAX_SPEED);
    check_range(check, "the last bullet's delay",
                volley->bullet.delay_ticks + steps * delay_step_of(volley), 0, ERGO_MAX_TICKS);
}

static void arrange(spawn_command *command, const ergo_volley *volley) {
    double spread = (double)volley->spread_turns;
    double angle_step = 0;
    if (volley->shape == ERGO_RING) {
        angle_step = 1.0 / volley->count;
    } else if (volley->shape == ERGO_FAN && volley->count > 1) {
        angle_step = spread / (volley->count - 1);
        command->course.angle -= fixed_angle(spread / 2);
    } else if (volley->shape == ERGO_SPIRAL) {
        angle_step = (spread != 0 ? spread : 1) / volley->count;
    }
    if (volley->count > 1) {
        command->angle_step = step_of(angle_step * 0x1p32);
        command->speed_step = step_of(speed_step_of(volley) * (1 << SPEED_BITS));
        command->delay_step = step_of(delay_step_of(volley));
    }
    command->radius = fixed_length((double)volley->radius);
    ivec2 scatter = fixed_point(volley->scatter);
    uint turns = uint_min(fixed_angle(fmin((double)volley->scatter_turns, 0.5)), TURN_HALF - 1);
    command->scatter =
        ivec4(scatter.x, scatter.y, (int)turns, fixed_speed((double)volley->scatter_speed));
}

static uint room_for(const simulation *s, bool lasers) {
    const simulation_state *state = &s->state;
    uint room = (uint)s->desc->bullet_capacity - state->live - state->queued;
    uint laser_room =
        s->constants.laser_capacity - pool_in_use(state->lasers) - state->queued_lasers;
    return lasers ? uint_min(room, laser_room) : room;
}

ergo_code spawn_volley(simulation *s, const ergo_volley *volley, ergo_error *error) {
    simulation_state *state = &s->state;
    const ergo_bullet *bullet = &volley->bullet;
    bullet_model model = model_of(bullet, false);
    TRY(ledger_provide(s, model.uses, error));
    bool is_laser = bullet->laser.kind != ERGO_LASER_NONE;
    if ((uint)volley->count > room_for(s, is_laser))
        slots_reap(s);
    uint count = uint_min((uint)volley->count, room_for(s, is_laser));
    state->stats.dropped += (uint)volley->count - count;
    if (count == 0)
        return ERGO_OK;
    if (state->command_count == COMMAND_CAPACITY)
        spawn_flush(s);

    spawn_command *command = &s->commands[state->command_count++];
    *command = (spawn_command){
        .position = fixed_point(bullet->position),
        .first = state->queued,
        .first_laser = state->queued_lasers,
        .flags = model.flags,
        .start = state->tick + 2 + (uint)bullet->delay_ticks,
        .lifetime = (uint)bullet->lifetime_ticks,
        .aimed = bullet->aimed,
        .tag_and_damage = model.tag_and_damage,
        .course = {fixed_angle((double)bullet->angle_turns), fixed_speed(first_speed(bullet)),
                   fixed_velocity(bullet->velocity)},
        .fields = model.fields,
        .laser = model.laser,
    };
    arrange(command, volley);

    ergo_style style = (ergo_style)bullet_style(model.flags);
    styles_note_use(s, style);
    int growth = model.fields.guise.growth;
    state->scales = scales_with(state->scales, (scale_range){growth, growth});
    state->fired_by_style[style] += (int)count;
    state->uses |= model.uses;
    state->any_aimed |= bullet->aimed;
    state->any_aimed_shot |= bullet->aimed && bullet->side == ERGO_FRIENDLY;
    state->queued += count;
    s->spawned.count += (int)count;
    state->queued_lasers += is_laser ? count : 0;
    return ERGO_OK;
}

void spawn_start_call(simulation *s) {
    s->spawned = (ergo_ids){.first = s->state.next_id + s->state.queued};
}

void spawn_flush(simulation *s) {
    simulation_state *state = &s->state;
    if (state->command_count == 0)
        return;
    slots_compact_if_due(s);
    ledger_send_constants(s);
    gpu_upload(buffer(s, BUFFER_COMMANDS), 0, state->command_count * sizeof *s->commands,
               s->commands);
    gpu_pass *pass = s->provided >= USES_FIRST_FIELD ? s->passes.spawn : s->passes.spawn_plain;
    GPU_GIVE(pass, spawn_batch, state->queued, state->command_count, state->lasers);
    gpu_dispatch_items(pass, state->queued);

    state->lasers = pool_take(state->lasers, state->queued_lasers);
    state->next_id += state->queued;
    state->used += state->queued;
    state->live += state->queued;
    state->unseen += state->queued;
    state->command_count = state->queued = state->queued_lasers = 0;
    ordering_set_extent(s->order, state->used);
}
