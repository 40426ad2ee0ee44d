// An actor's life. A tick has the order of an emitter's: news, eases, the script, and the move.
#include "actors/private.h"

#include "descriptors/units.h"
#include "errors/fail.h"
#include "scripts/changes.h"
#include "shared/emitter.h"

#include <string.h>

void actor_start(actor_state *a, const ergo_book *book, int routine, const double *arguments,
                 int count, uint64_t id) {
    memset(a, 0, sizeof *a);
    a->script.head.clock = NEVER;
    if (routine < 0)
        return;
    thread_entry entry;
    memcpy(&entry, &book->routines.rows[routine], sizeof entry);
    a->script.head = (script_head){.address = (uint)routine + entry.address};
    for (int i = 0, cell = 1; i < ERGO_MAX_PARAMETERS; i++)
        if (has(entry.parameters, 1u << i))
            a->script.cells[cell++] = real_from(i < count ? arguments[i] : 1);
    a->id = id;
    a->heading = emitter_first_course();
    if (routine == book->parts[PARTS_ROUTINE].count)
        return;
    const ergo_part *part = &book_parts(book, PARTS_ROUTINE)[routine];
    a->events = part->events;
    a->flags = book->commands[part->command].declares ? ACTOR_OPENING : 0;
}

static bool has_vanished(const actor_state *a) {
    return has(a->script.head.flags, SCRIPT_VANISHED);
}

// They run as a script of their own, in the outermost frame, while its place is put aside.
static ergo_code run_handlers(actor_state *a, const ergo_scene *scene, uint events,
                              ergo_error *error) {
    cpu_script *script = &a->script;
    if (!has(script->head.flags, SCRIPT_HANDLES) && script->head.clock <= a->now)
        TRY(actor_run(a, scene, RUN_TO_HANDLERS, error));
    script_head place = script->head;
    if (!has(place.flags, SCRIPT_HANDLES))
        return ERGO_OK;
    uint opening = script->cells[HANDLERS_CELL].x;
    uint put_aside = SCRIPT_HANDLES | SCRIPT_ALERTED | ~SCRIPT_FLAGS;
    uvec2 news = script->cells[NEWS_CELL];
    script->head = (script_head){0, a->now, (place.flags & ~put_aside) | SCRIPT_ALERTED,
                                 opening - scene->book->routines.rows[opening].constant.y};
    script->cells[NEWS_CELL] = uvec2(0, events);
    TRY(actor_run(a, scene, RUN_ON, error));
    place.flags = (place.flags & put_aside) | (script->head.flags & ~put_aside);
    script->head = place;
    script->cells[NEWS_CELL] = news;
    return ERGO_OK;
}

// Each event that its own hooks have caused is handled once, so handlers cannot go round for ever.
static ergo_code end_call(actor_state *a, const ergo_scene *scene, ergo_code code,
                          ergo_error *error) {
    for (uint handled = 0; code == ERGO_OK && (a->pending_events & ~handled) != 0;) {
        uint events = a->pending_events & ~handled;
        handled |= events;
        code = run_handlers(a, scene, events, error);
    }
    a->pending_events = 0;
    a->flags &= ~(uint)(ACTOR_IN_CALL | ACTOR_BUSY);
    a->flags |= a->heading.speed != 0 || a->ease_count > 0 ? ACTOR_BUSY : 0;
    return code;
}

static ergo_code begin_call(actor_state *a, ergo_error *error) {
    if (has(a->flags, ACTOR_IN_CALL))
        return fail(error, ERGO_BAD_ORDER, "actor: its own hook cannot run it");
    a->flags |= ACTOR_IN_CALL;
    return ERGO_OK;
}

ergo_code actor_prepare(actor_state *a, const ergo_scene *scene, ergo_error *error) {
    if (!has(a->flags, ACTOR_OPENING) || a->script.head.clock == NEVER)
        return ERGO_OK;
    TRY(begin_call(a, error));
    return end_call(a, scene, actor_run(a, scene, RUN_TO_OPTIONS, error), error);
}

ergo_code actor_react(actor_state *a, const ergo_scene *scene, int event, ergo_error *error) {
    a->pending_events |= a->events & 1u << event;
    if (a->pending_events == 0 || has(a->flags, ACTOR_IN_CALL))
        return ERGO_OK;
    TRY(begin_call(a, error));
    return end_call(a, scene, ERGO_OK, error);
}

static void move_body(actor_state *a, const ergo_scene *scene) {
    cpu_script *script = &a->script;
    if (a->heading.speed == 0 && !has(script->head.flags, EASING_POSITION | SCRIPT_TIED))
        return;
    place_take(a, scene);
    ivec2 from = a->place.position;
    ivec2 move = script_eased_move(script, from, course_move(a->heading), a->now);
    place_give(a, scene,
               has(script->head.flags, SCRIPT_TIED) ? actor_trace(a, scene)
                                                    : point_add(from, move));
}

ergo_code actor_tick(actor_state *a, const ergo_scene *scene, ergo_error *error) {
    if (has_vanished(a))
        return ERGO_OK;
    TRY(begin_call(a, error));
    cpu_script *script = &a->script;
    if (scene->signals != 0)
        script_tell(script, scene->book->routines.rows, uvec2(scene->signals, 0), a->now);
    if (has(script->head.flags, SCRIPT_RAMPS | EASING_POLAR | EASING_VELOCITY))
        a->heading = script_apply_ramps(script, a->heading, a->now);
    if (a->ease_count > 0)
        orders_ease(a, scene);
    ergo_code code =
        script_is_due(script->head, a->now) ? actor_run(a, scene, RUN_ON, error) : ERGO_OK;
    if (!has_vanished(a))
        move_body(a, scene);
    a->now++;
    return end_call(a, scene, code, error);
}

ergo_actor_status actor_status(const actor_state *a) {
    script_head head = a->script.head;
    if (has_vanished(a))
        return ERGO_ACTOR_VANISHED;
    if (head.clock != NEVER)
        return has(a->flags, ACTOR_FINISHED) ? ERGO_ACTOR_ENDED : ERGO_ACTOR_RUNNING;
    return has(head.flags, SCRIPT_AT_WORK) || has(a->flags, ACTOR_BUSY) ? ERGO_ACTOR_ENDED
                                                                        : ERGO_ACTOR_IDLE;
}
