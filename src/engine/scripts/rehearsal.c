// A tick has the order of the GPU's (bullets/tick.c): wake, run, hatch, steer and move.
#include "scripts/rehearsal.h"

#include "descriptors/units.h"
#include "scripts/changes.h"
#include "scripts/flight.h"

#include <stdlib.h>
#include <string.h>

enum {
    EMITTER_SERIAL = 1, // that of the first emitter in a world
    FIRST_TICK = 1,
    FAMILY = 1,
    TRACE_WORK = 16, // about the steps of a path
};

void rehearsal_begin(rehearsal *r, const rehearsal_desc *desc) {
    *r = (rehearsal){.desc = *desc,
                     .emitter_runs = true,
                     .emitter_position = desc->emitter,
                     .emitter_heading = emitter_first_course()};
    for (uint i = 0; i < desc->pattern->thread_count; i++) {
        thread_entry entry;
        memcpy(&entry, &desc->pattern->rows[i], sizeof entry);
        script_start(&r->threads[i], i + entry.address, FIRST_TICK);
        for (int cell = 1; cell <= __builtin_popcount(entry.parameters); cell++)
            r->threads[i].cells[cell] = real_from(1);
    }
}

static void release(rehearsal *r, rehearsed_bullet *bullet) {
    r->scripts -= bullet->script != NULL;
    free(bullet->script);
    bullet->script = NULL;
    bullet->life.flags &= ~BULLET_SCRIPTED;
}

void rehearsal_end(rehearsal *r) {
    for (uint i = 0; i < r->count; i++)
        release(r, &r->bullets[i]);
    free(r->bullets);
    *r = (rehearsal){0};
}

static bool make_room(rehearsal *r) {
    if (r->count == r->allocated) {
        uint allocated = r->allocated ? 2 * r->allocated : 256;
        rehearsed_bullet *bullets = realloc(r->bullets, allocated * sizeof *bullets);
        r->bullets = bullets ? bullets : r->bullets;
        r->allocated = bullets ? allocated : r->allocated;
    }
    return r->count < r->allocated;
}

static tie_hold adopt(rehearsal *r, uint rules, ivec2 offset) {
    if (r->shooter == NO_INDEX)
        return hold_on_emitter(FAMILY, 0, offset);
    const rehearsed_bullet *parent = &r->bullets[r->shooter];
    r->holds_shooter |= has(rules, SHOT_MAY_ATTACH) && has(rules, SHOT_HOLDS_SHOOTER);
    return hold_on_parent(0, wide_from_bits(parent->id), offset);
}

static anchor_record anchor_for(void *context, tie_hold hold) {
    return flight_anchor(context, hold);
}

static void hatch(void *context, const bullet_seed *sown, const uvec2 cells[SHALLOW_CELLS]) {
    rehearsal *r = context;
    shot_rows shot;
    memcpy(&shot, &r->desc.pattern->rows[sown->shot], sizeof shot);
    bool scripted = has(shot.kind.flags, BULLET_SCRIPTED);
    cpu_script *script = scripted ? malloc(sizeof *script) : NULL;
    if (!make_room(r) || (scripted && !script)) {
        r->lacks_memory = true;
        free(script);
        return;
    }
    bullet_course heading = {sown->flight.angle, sown->flight.speed, ivec2(0, 0)};
    bullet_guise own = hatched_guise(shot.kind, sown->guise, shot.laser);
    bullet_state life = state_at_birth(
        flags_in_guise(hatched_flags(shot.kind, sown->extras, 0), own),
        r->now + 1 + seed_ticks(sown->extras.delay), seed_ticks(sown->extras.lifetime));
    r->bullets[r->count++] = (rehearsed_bullet){
        .id = ++r->totals.fired,
        .path = {sown->flight.position, course_move(heading)},
        .life = life,
        .heading = heading,
        .gains = sown->gains,
        .traits = traits_unpack(shot.traits),
        .guise = own,
        .tag_and_damage = hatched_tag_and_damage(shot.kind, 0),
        .script = script,
    };
    if (script) {
        script_start(script, sown->shot + shot.kind.script, life.first_tick);
        memcpy(script->cells, cells, SHALLOW_CELLS * sizeof *cells);
        script->tie.birth = adopt(r, shot.kind.rules, sown->guise.offset);
        r->scripts++;
    }
}

static script_scene scene_for(rehearsal *r, machine_body body, uint budget) {
    body.has_target = true;
    body.aim = vector_angle(ivec2(r->target.x - body.position.x, r->target.y - body.position.y));
    body.origin.rank = real_from(r->desc.rank);
    body.target = r->target;
    body.target_move = r->target_move;
    body.emitter_position = r->shown_position;
    body.signals = r->seen;
    return (script_scene){
        .rows = r->desc.pattern->rows,
        .settings = r->settings.values,
        .world = {.now = r->now,
                  .seed = wide_from_bits(r->desc.seed),
                  .field = r->desc.field,
                  .rand_is_fixed = r->desc.fix_rand,
                  .rand = real_from(r->desc.rand)},
        .body = body,
        .budget = budget,
        .room = r->desc.capacity - r->count,
        .is_serial = r->desc.is_serial,
        .fire = hatch,
        .emitter_hold = hold_on_emitter(FAMILY, 0, ivec2(0, 0)),
        .anchor_of = anchor_for,
        .context = r,
    };
}

static script_outcome run(rehearsal *r, cpu_script *script, machine_body body, uint budget) {
    script_scene scene = scene_for(r, body, budget);
    uint start = script->head.address;
    script_outcome outcome = script_run(script, &scene);
    r->raised |= outcome.raised.own | outcome.raised.for_all;

    rehearsal_totals *totals = &r->totals;
    if (outcome.longest_run > totals->longest_run) {
        totals->longest_run = outcome.longest_run;
        totals->longest_run_address = start;
    }
    if (outcome.overran && totals->overruns++ == 0)
        totals->overrun_address = script->head.address;
    totals->dropped += outcome.bullets - uint_min(outcome.bullets, scene.room);
    totals->divisions += outcome.divisions;
    totals->work += outcome.steps;
    return outcome;
}

static void trace(rehearsal *r, cpu_script *script, machine_body body) {
    if (!has(script->head.flags, SCRIPT_TIED))
        return;
    script_scene scene = scene_for(r, body, 0);
    script_trace(script, &scene);
    r->totals.work += TRACE_WORK;
}

static void ease_guise(rehearsed_bullet *bullet, uint now) {
    bullet->guise = script_ease_guise(bullet->script, bullet->guise, now);
    bullet->life.flags = flags_in_guise(bullet->life.flags, bullet->guise);
}

static bool is_due(const rehearsal *r, const rehearsed_bullet *bullet) {
    return bullet->script && bullet_active(bullet->life, r->now) &&
           script_is_due(bullet->script->head, r->now);
}

static void alert_scripts(rehearsal *r) {
    const program_row *rows = r->desc.pattern->rows;
    ivec4 field = {0, 0, r->desc.field.x, r->desc.field.y};
    r->seen = r->raised;
    r->raised = 0;
    for (uint i = 0; i < r->desc.pattern->thread_count; i++)
        script_tell(&r->threads[i], rows, uvec2(r->seen, 0), r->now);
    for (uint i = 0; i < r->count; i++) {
        const rehearsed_bullet *bullet = &r->bullets[i];
        if (!bullet->script)
            continue;
        uint events = script_events(bullet->script, bullet->path, field, bullet->life.flags);
        script_tell(bullet->script, rows, uvec2(r->seen, events), r->now);
    }
}

// Returns how many are due.
static uint wake_bullets(rehearsal *r) {
    uint due = 0;
    for (uint i = 0; i < r->count; i++) {
        rehearsed_bullet *bullet = &r->bullets[i];
        if (!bullet->script || !bullet_active(bullet->life, r->now))
            continue;
        ease_guise(bullet, r->now);
        if (has(bullet->script->head.flags, SCRIPT_RAMPS | EASING_POLAR | EASING_VELOCITY)) {
            bullet->heading = script_apply_ramps(bullet->script, bullet->heading, r->now);
            bullet->path.move = course_move(bullet->heading);
        }
        due += is_due(r, bullet);
        if (script_is_spent(bullet->script->head))
            release(r, bullet);
    }
    return due;
}

// Returns how many threads were due. Each sees the ramps of those up to itself.
static uint run_emitter(rehearsal *r) {
    uint threads = r->desc.pattern->thread_count, due = 0;
    bool vanished = false, finished = true;
    r->shown_position = r->emitter_position;
    r->shooter = NO_INDEX;
    thread_changes made[EMITTER_THREADS] = {0};
    bullet_course copies[EMITTER_THREADS] = {0};
    for (uint i = 0; i < threads; i++) {
        cpu_script *thread = &r->threads[i];
        r->emitter_heading = script_apply_ramps(thread, r->emitter_heading, r->now);
        machine_body body = {.id = uvec2(EMITTER_SERIAL, THREAD_ID | i),
                             .position = r->emitter_position,
                             .heading = r->emitter_heading,
                             .age = r->now - FIRST_TICK};
        if (script_is_due(thread->head, r->now)) {
            script_outcome outcome = run(r, thread, body, steps_for_each(threads));
            made[i] = outcome.changes;
            body.position = outcome.position;
            body.heading = outcome.body.heading;
            due++;
        }
        copies[i] = body.heading;
        trace(r, thread, body);
        vanished = vanished || has(thread->head.flags, SCRIPT_VANISHED);
        finished = finished && thread->head.clock == NEVER;
    }
    ivec2 move = script_guide_emitter(r->threads, made, copies, threads, &r->emitter_position,
                                      &r->emitter_heading, r->now);
    if (!vanished)
        r->emitter_position = flight_moved(r->emitter_position, move);
    r->emitter_runs = !vanished && !finished;
    return due;
}

static machine_body body_of(const rehearsal *r, const rehearsed_bullet *bullet) {
    return (machine_body){.id = wide_from_bits(bullet->id),
                          .position = bullet->path.position,
                          .heading = bullet->heading,
                          .age = r->now - bullet->life.first_tick,
                          .guise = bullet->guise,
                          .look = bullet->life.flags & (BULLET_STYLE_MASK | BULLET_COLOUR_MASK)};
}

// Firing may move the array.
static void run_bullet(rehearsal *r, uint index, uint budget) {
    cpu_script *script = r->bullets[index].script;
    r->shooter = index;
    r->holds_shooter = false;
    script_outcome outcome = run(r, script, body_of(r, &r->bullets[index]), budget);
    script->head.flags |= r->holds_shooter ? SCRIPT_ANCHORS : 0;
    rehearsed_bullet *bullet = &r->bullets[index];
    if (outcome.has_changed) {
        bullet->heading = outcome.body.heading;
        bullet->path = (bullet_motion){outcome.position, course_move(bullet->heading)};
        bullet->life.flags &= ~(BULLET_STYLE_MASK | BULLET_COLOUR_MASK);
        bullet->life.flags |= outcome.body.look;
        ease_guise(bullet, r->now);
    }
    if (has(script->head.flags, SCRIPT_VANISHED))
        bullet->life.last_tick = ENDED_QUIETLY;
}

static void run_bullets(rehearsal *r, uint count, uint budget) {
    for (uint i = 0; i < count; i++) {
        if (is_due(r, &r->bullets[i]))
            run_bullet(r, i, budget);
        const rehearsed_bullet *bullet = &r->bullets[i];
        if (bullet->script && bullet_active(bullet->life, r->now))
            trace(r, bullet->script, body_of(r, bullet));
    }
}

static void move_bullets(rehearsal *r) {
    for (uint i = 0; i < r->count; i++)
        flight_plan(&r->bullets[i], r);
    uint kept = 0;
    for (uint i = 0; i < r->count; i++)
        if (flight_step(&r->bullets[i], r))
            r->bullets[kept++] = r->bullets[i];
        else
            release(r, &r->bullets[i]);
    r->totals.work += r->count;
    r->count = kept;
}

ergo_code rehearsal_step(rehearsal *r, ivec2 target) {
    r->target_move =
        r->now++ == 0 ? ivec2(0, 0) : ivec2(target.x - r->target.x, target.y - r->target.y);
    r->target = target;
    settings_complete(&r->settings, r->desc.pattern->settings, real_from(r->desc.rank));

    alert_scripts(r);
    uint count = r->count, due = wake_bullets(r);
    bool has_emitter = r->emitter_runs;
    due += has_emitter ? run_emitter(r) : 0;
    run_bullets(r, count, steps_for_each(due));
    if (has_emitter)
        r->emitter_stamp = (anchor_record){r->emitter_position, FAMILY, r->now};
    if (r->count > r->totals.peak_bullets) {
        r->totals.peak_bullets = r->count;
        r->totals.peak_tick = r->now;
    }
    move_bullets(r);
    return r->lacks_memory ? ERGO_NO_MEMORY : ERGO_OK;
}
