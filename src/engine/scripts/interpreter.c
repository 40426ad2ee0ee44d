#include "scripts/interpreter.h"

#include "shared/machine/machine.h"

#include <string.h>

// What a lane of the GPU has.
typedef struct {
    machine state; // first, so that a hook finds the rest
    const script_scene *scene;
    cpu_script *script; // NULL for one bullet of a volley
    script_outcome *outcome;
    uvec2 *cells;
    uint fired_before;
    uvec2 passed[SHALLOW_CELLS];
} lane;

static lane *lane_of(machine *self) {
    return (lane *)self;
}

static void begin_lane(lane *own, const script_scene *scene, script_outcome *outcome,
                       uvec2 *cells) {
    own->state.world = scene->world;
    own->state.body = scene->body;
    own->scene = scene;
    own->script = NULL;
    own->outcome = outcome;
    own->cells = cells;
    own->fired_before = 0;
    memset(own->passed, 0, sizeof own->passed);
}

static void run_lane(lane *own, uint budget) {
    machine_run(&own->state, budget);
    own->outcome->divisions += own->state.divisions;
    own->outcome->steps += own->state.steps;
    own->outcome->longest_run = uint_max(own->outcome->longest_run, own->state.steps);
}

SHARED program_row row_at(MACHINE self, uint address) {
    program_row row = lane_of(self)->scene->rows[address];
    uint action = instruction_unpack(row.word).action;
    if (lane_of(self)->scene->is_serial && (action == DO_REPEAT || action == DO_LOOP))
        row.word &= ~instruction_pack((instruction){.type = LOOP_WIDE});
    return row;
}

SHARED uvec2 cell_at(MACHINE self, uint cell) {
    return lane_of(self)->cells[cell];
}

SHARED void set_cell(MACHINE self, uint cell, uvec2 value) {
    lane_of(self)->cells[cell] = value;
}

SHARED uvec2 setting_at(MACHINE self, uint setting) {
    return lane_of(self)->scene->settings[setting];
}

SHARED void on_pass(MACHINE self, uint cell, uvec2 value) {
    lane_of(self)->passed[cell] = value;
}

SHARED void on_fire(MACHINE self, bullet_seed sown) {
    lane *own = lane_of(self);
    own->passed[0] = uvec2(0, sown.extras.loop_index);
    if (own->fired_before + self->progress.fired.bullets < own->scene->room)
        own->scene->fire(own->scene->context, &sown, own->passed);
}

SHARED tie_hold birth_hold(MACHINE self) {
    return lane_of(self)->script->tie.birth;
}

SHARED tie_hold emitter_hold(MACHINE self) {
    return lane_of(self)->scene->emitter_hold;
}

SHARED anchor_record anchor_of(MACHINE self, tie_hold hold) {
    return lane_of(self)->scene->anchor_of(lane_of(self)->scene->context, hold);
}

SHARED void on_ease(MACHINE self, uint quantity, script_ramp ease) {
    *script_ease_of(lane_of(self)->script, quantity) = ease;
}

SHARED void on_follow(MACHINE self, tie_path path, uvec2 cells) {
    script_keep_path(lane_of(self)->script, path, cells, lane_of(self)->cells + self->frame);
}

// A lane for one bullet hands nothing over, so this goes only one deep.
SHARED void on_volley(MACHINE self, volley_record handed) {
    const lane *parent = lane_of(self);
    uint first = handed.start.fired.bullets;
    uint end =
        uint_min(count_after(first, handed.gain.fired.bullets, handed.turns), parent->scene->room);
    uvec2 cells[THREAD_CELLS] = {0};
    for (uint bullet = first; bullet < end; bullet++) {
        lane own;
        begin_lane(&own, parent->scene, parent->outcome, cells);
        own.fired_before = first;
        own.state.body = self->body;
        memcpy(cells, parent->cells + self->frame, volley_cell_count(handed) * sizeof *cells);
        machine_join_volley(&own.state, handed, bullet - first);
        run_lane(&own, 0);
    }
}

void script_start(cpu_script *script, uint address, uint first_tick) {
    *script = (cpu_script){.head = {.clock = first_tick, .address = address}};
}

script_ramp *script_ease_of(cpu_script *script, uint quantity) {
    return quantity < RAMPS ? &script->ramps[quantity] : &script->eases[ease_row(0, quantity)];
}

void script_keep_path(cpu_script *script, tie_path path, uvec2 cells, const uvec2 *frame) {
    script->tie.path = path;
    for (uint kept = 0; !wide_is_zero(cells); kept++, cells = without_lowest(cells))
        script->tie.cells[kept] = frame[lowest_cell(cells)];
}

void script_path_stack(const cpu_script *script, const program_row *rows, uvec2 *stack) {
    uvec2 cells = rows[script->tie.path.address].constant;
    for (uint kept = 0; !wide_is_zero(cells); kept++, cells = without_lowest(cells))
        stack[lowest_cell(cells)] = script->tie.cells[kept];
}

bullet_course script_apply_ramps(cpu_script *script, bullet_course heading, uint now) {
    uint *flags = &script->head.flags;
    const script_ramp *ramps = script->ramps;
    if (has(*flags, EASING_VELOCITY)) {
        heading = course_with_eased_velocity(heading, ramps[QUANTITY_VELOCITY_X],
                                             ramps[QUANTITY_VELOCITY_Y], now);
        *flags = flags_after_ease(*flags, EASING_VELOCITY, ramps[QUANTITY_VELOCITY_X], now);
    }
    for (uint part = QUANTITY_ANGLE; part <= QUANTITY_SPEED; part++)
        if (has(*flags, EASING(part))) {
            heading = course_with(heading, part, eased(ramps[part], part, now));
            *flags = flags_after_ease(*flags, EASING(part), ramps[part], now);
        }
    for (uint part = 0; part < RAMPS; part++)
        if (has(script->head.flags, 1u << part)) {
            heading = course_ramped(heading, part, script->ramps[part], now);
            if (script->ramps[part].last_tick <= now)
                script->head.flags &= ~(1u << part);
        }
    return heading;
}

uint script_events(cpu_script *script, bullet_motion path, ivec4 field, uint bullet_flags) {
    if (!has(script->head.flags, SCRIPT_HANDLES))
        return 0;
    uint *sighting = &script->cells[HANDLERS_CELL].y, earlier = *sighting;
    *sighting = sighting_of(path.position, field, bullet_flags);
    return events_of(script->head, earlier, *sighting, path, field);
}

void script_tell(cpu_script *script, const program_row *rows, uvec2 news, uint now) {
    script_head head = script->head;
    if (head.clock == NEVER || (news.x | news.y) == 0)
        return;
    uvec2 handled = has(head.flags, SCRIPT_HANDLES) ? rows[script->cells[HANDLERS_CELL].x].constant
                                                    : uvec2(0, 0);
    script_alert alert = alert_for(head, news, awaited_signals(head, rows[head.address], now),
                                   handled, script->cells[NEWS_CELL], now);
    script->head = alert.head;
    if (has(alert.head.flags, SCRIPT_ALERTED))
        script->cells[NEWS_CELL] = alert.news;
}

static void take_tie(lane *own, cpu_script *script) {
    machine_body *body = &own->state.body;
    own->script = script;
    body->hold = has(script->head.flags, SCRIPT_TIED) ? script->tie.hold : no_hold();
    body->anchor = tie_origin(body->hold, body->position);
}

script_outcome script_run(cpu_script *script, const script_scene *scene) {
    script_outcome outcome = {0};
    lane own;
    machine *self = &own.state;
    begin_lane(&own, scene, &outcome, script->cells);
    take_tie(&own, script);
    machine_resume(self, script->head, script->sequence);
    run_lane(&own, scene->budget);

    for (uint part = 0; part < RAMPS; part++)
        if (has(self->started_ramps, 1u << part))
            script->ramps[part] = machine_ramp(self, part);
    script->head = machine_head(self, script->head.slot);
    script->sequence = self->progress.sequence;
    outcome.bullets = uint_min(self->progress.fired.bullets, WEIGHT_LIMIT);
    outcome.overran = self->overran;
    outcome.raised = self->raised;
    outcome.accumulator = self->accumulator;
    outcome.has_changed = self->changes.are_made;
    outcome.position = saved_position(self, scene->body.position);
    outcome.body = self->body;
    outcome.changes = changes_of_thread(self);
    if (outcome.has_changed)
        script->tie.hold = saved_hold(self);
    return outcome;
}

void script_trace(cpu_script *script, const script_scene *scene) {
    script_tie *tie = &script->tie;
    if (!has(script->head.flags, SCRIPT_TIED) || !has(tie->hold.anchor, TIE_FOLLOWS))
        return;
    uvec2 stack[THREAD_CELLS] = {0};
    script_path_stack(script, scene->rows, stack);
    lane own;
    begin_lane(&own, scene, &(script_outcome){0}, stack);
    take_tie(&own, script);
    tie->hold.offset = machine_trace(&own.state, tie->path);
}
