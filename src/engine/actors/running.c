// The interpreter with a host's hooks. It works in the actor's own frame, measured from its origin.
#define HOSTED_MACHINE

#include "actors/private.h"

#include "descriptors/units.h"
#include "errors/fail.h"
#include "shared/emitter.h"
#include "shared/machine/machine.h"

typedef struct {
    machine state; // first, so that a hook finds the rest
    actor_state *own;
    const ergo_scene *scene;
    const program_row *rows;
    uvec2 *cells;
    run_extent extent;
    const book_order *refused; // an ease that found no room
    uint given; // can pass the room for them only in branches that have used up the steps
    double numbers[ORDER_MAX_NUMBERS];
} lane;

static lane *lane_of(machine *self) {
    return (lane *)self;
}

SHARED program_row row_at(MACHINE self, uint address) {
    return lane_of(self)->rows[address];
}

SHARED uvec2 cell_at(MACHINE self, uint cell) {
    return lane_of(self)->cells[cell];
}

SHARED void set_cell(MACHINE self, uint cell, uvec2 value) {
    lane_of(self)->cells[cell] = value;
}

SHARED uvec2 setting_at(MACHINE self, uint setting) {
    const ergo_variables *variables = lane_of(self)->scene->variables;
    return real_from(variables ? variables->numbers[setting] : 0);
}

SHARED void on_ease(MACHINE self, uint quantity, script_ramp ease) {
    *script_ease_of(&lane_of(self)->own->script, quantity) = ease;
}

SHARED void on_follow(MACHINE self, tie_path path, uvec2 cells) {
    script_keep_path(&lane_of(self)->own->script, path, cells, lane_of(self)->cells + self->frame);
}

// The compiler gives an actor nothing that would reach these.
// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
SHARED void on_pass(MACHINE self, uint cell, uvec2 value) {}
SHARED void on_fire(MACHINE self, bullet_seed sown) {}
SHARED void on_volley(MACHINE self, volley_record handed) {}
SHARED tie_hold birth_hold(MACHINE self) {
    return no_hold();
}
SHARED tie_hold emitter_hold(MACHINE self) {
    return no_hold();
}
SHARED anchor_record anchor_of(MACHINE self, tie_hold hold) {
    return (anchor_record){0};
}
#pragma GCC diagnostic pop
// NOLINTEND(misc-unused-parameters)

static void take_body(lane *own) {
    machine *self = &own->state;
    const ergo_scene *scene = own->scene;
    place_take(own->own, scene);
    self->body.target = place_in_fixed(
        (ergo_vec2){scene->target.x - scene->origin.x, scene->target.y - scene->origin.y});
    place_body(self, own->own->place.position);
}

SHARED uvec2 host_calculation(MACHINE self, uvec2 constant) {
    lane *own = lane_of(self);
    const ergo_scene *scene = own->scene;
    place_give(own->own, scene, self->body.position);
    if (self->op.i.calculation == CALCULATE_READING)
        return real_from(reading_value(scene, constant.x));
    uint sense = self->op.i.cell;
    switch (sense) {
    case SENSED_X:
    case SENSED_Y: return real_from(place_exactly(own->own, sense == SENSED_Y, true));
    case SENSED_EMITTER_X:
    case SENSED_WORLD_X: return real_from(place_exactly(own->own, 0, false));
    case SENSED_EMITTER_Y:
    case SENSED_WORLD_Y: return real_from(place_exactly(own->own, 1, false));
    case SENSED_TARGET_X: return real_from((double)scene->target.x);
    case SENSED_TARGET_Y: return real_from((double)scene->target.y);
    case SENSED_TARGET_MOVE_X: return real_from((double)scene->target_velocity.x);
    case SENSED_TARGET_MOVE_Y: return real_from((double)scene->target_velocity.y);
    case SENSED_FIELD_WIDTH: return real_from((double)scene->field_size.x);
    case SENSED_FIELD_HEIGHT: return real_from((double)scene->field_size.y);
    case SENSED_AGE: return real_from(self->body.age + scene->age_offset);
    default: return self->accumulator;
    }
}

static bool is_normal(uvec2 number) {
    return real_exponent(number) > 1 - REAL_BIAS && real_exponent(number) <= REAL_BIAS;
}

// Most steps only do arithmetic, and perhaps store it. On normal numbers the processor's gives the
// same bits as the machine's (shared/real.h), and is quicker.
SHARED bool host_shortcut(MACHINE self, program_row row) {
    instruction i = instruction_unpack(row.word);
    if (i.action > DO_STORE || i.calculation > CALCULATE_DIVIDE || i.calculation == CALCULATE_KEEP)
        return false;
    self->op.i = i;
    self->op.cell = cell_at(self, (self->frame + i.cell) % THREAD_CELLS);
    uvec2 other = operand_of(self, row.constant);
    uvec2 left = i.swaps ? other : self->accumulator, right = i.swaps ? self->accumulator : other;
    double a = real_value(left), b = real_value(right);
    uvec2 result = real_from(i.calculation == CALCULATE_LOAD       ? b
                             : i.calculation == CALCULATE_ADD      ? a + b
                             : i.calculation == CALCULATE_SUBTRACT ? a - b
                             : i.calculation == CALCULATE_MULTIPLY ? a * b
                                                                   : a / b);
    if (i.calculation != CALCULATE_LOAD &&
        !(is_normal(left) && is_normal(right) && is_normal(result)))
        return false;
    self->accumulator = result;
    if (i.action == DO_STORE)
        set_cell(self, (self->frame + row.argument) % THREAD_CELLS, result);
    self->effect.yields = self->effect.defers = false;
    self->address++;
    self->steps++;
    return true;
}

// The host sees the body where the script has put it, and may move it.
static void carry_out(lane *own, const book_order *order) {
    machine *self = &own->state;
    place_give(own->own, own->scene, self->body.position);
    own->given = 0;
    if (!order_obey(own->own, own->scene, order, own->numbers)) {
        own->refused = order;
        end_script(self);
    }
    if (order->command || order->target.reading)
        take_body(own);
    if (order->kind == ORDER_OPENING) {
        own->own->flags &= ~(uint)ACTOR_OPENING;
        self->effect.yields = own->extent == RUN_TO_OPTIONS;
    }
}

SHARED void host_action(MACHINE self) {
    lane *own = lane_of(self);
    uint action = self->op.i.action;
    if (action == DO_GIVE || action == DO_ORDER)
        own->numbers[own->given++ % ORDER_MAX_NUMBERS] = real_value(self->accumulator);
    if (action == DO_ORDER)
        carry_out(own, &book_orders(own->scene->book)[self->op.argument]);
    if (action == DO_SIGNAL && own->scene->raise)
        own->scene->raise(own->scene->context, __builtin_ctz(self->op.argument),
                          self->op.i.type == SIGNAL_FOR_ALL);
    if (action == DO_FINISH)
        own->own->flags |= ACTOR_FINISHED;
    if (action == DO_HANDLE && own->extent == RUN_TO_HANDLERS) {
        self->effect.next = self->interruption.end;
        self->effect.yields = true;
    }
}

static void begin_lane(lane *own, actor_state *a, const ergo_scene *scene, uvec2 *cells) {
    own->state.world = (machine_world){.now = a->now, .seed = wide_from_bits(scene->seed)};
    own->state.body = (machine_body){
        .id = wide_from_bits(a->id),
        .heading = a->heading,
        .origin.rank = real_from(scene->rank),
        .age = a->now,
        .signals = scene->signals,
        .has_target = true,
        .hold = has(a->script.head.flags, SCRIPT_TIED) ? a->script.tie.hold : no_hold(),
    };
    own->state.progress.sequence = a->script.sequence;
    own->own = a;
    own->scene = scene;
    own->rows = scene->book->routines.rows;
    own->cells = cells;
    own->extent = RUN_ON;
    own->refused = NULL;
    own->given = 0;
    take_body(own);
}

static ergo_code fail_run(const lane *own, ergo_error *error) {
    const ergo_book *book = own->scene->book;
    if (own->refused)
        return fail_in_file(error, ERGO_BAD_PATTERN, own->refused->where.file->name,
                            own->refused->where.line,
                            "a script can ease %d readings and variables at once", ACTOR_EASES);
    int line = book->routines.lines[own->state.address];
    return fail_in_file(error, ERGO_BAD_PATTERN, book->files[line >> PROGRAM_LINE_BITS].name,
                        line & ((1 << PROGRAM_LINE_BITS) - 1),
                        "the script has taken %d steps without waiting; put a wait in this loop",
                        ERGO_ACTOR_STEPS);
}

// A script that fails has ended, with its handlers.
ergo_code actor_run(actor_state *a, const ergo_scene *scene, run_extent extent, ergo_error *error) {
    cpu_script *script = &a->script;
    lane own;
    machine *self = &own.state;
    begin_lane(&own, a, scene, script->cells);
    own.extent = extent;
    machine_resume(self, script->head, script->sequence);
    machine_run(self, ERGO_ACTOR_STEPS);

    for (uint part = 0; part < RAMPS && self->started_ramps != 0; part++)
        if (has(self->started_ramps, 1u << part))
            script->ramps[part] = machine_ramp(self, part);
    script->head = machine_head(self, 0);
    script->sequence = self->progress.sequence;
    script->tie.hold = self->body.hold;
    a->heading = self->body.heading;
    place_give(a, scene, self->body.position);
    if (!own.refused && self->steps < ERGO_ACTOR_STEPS)
        return ERGO_OK;
    script->head = (script_head){.clock = NEVER};
    return fail_run(&own, error);
}

ivec2 actor_trace(actor_state *a, const ergo_scene *scene) {
    uvec2 stack[THREAD_CELLS] = {0};
    script_path_stack(&a->script, scene->book->routines.rows, stack);
    lane own;
    begin_lane(&own, a, scene, stack);
    return machine_trace(&own.state, a->script.tie.path);
}
