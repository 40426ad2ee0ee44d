// ergo/actors.h
#include "actors/actor.h"
#include "errors/fail.h"

#include <string.h>

_Static_assert(sizeof(actor_state) <= sizeof(ergo_actor), "the public record holds it");

static actor_state *inside(ergo_actor *outside) {
    return (actor_state *)outside;
}

void ergo_variables_start(ergo_variables *variables, const ergo_book *book, double rank) {
    actor_state first;
    memset(variables, 0, sizeof *variables);
    actor_start(&first, book, book->parts[PARTS_ROUTINE].count, NULL, 0, 0);
    actor_tick(&first, &(ergo_scene){book, variables, .rank = rank}, NULL);
}

void ergo_actor_start(ergo_actor *actor, const ergo_book *book, const ergo_value *routine,
                      uint64_t id) {
    bool is_one =
        routine->kind == ERGO_ROUTINE && ergo_book_part(book, ERGO_ROUTINE, routine->index);
    memset((char *)actor + sizeof *inside(actor), 0, sizeof *actor - sizeof *inside(actor));
    actor_start(inside(actor), book, is_one ? routine->index : -1, routine->arguments,
                routine->arguments ? routine->argument_count : 0, id);
}

ergo_code ergo_actor_prepare(ergo_actor *actor, const ergo_scene *scene, ergo_error *error) {
    return actor_prepare(inside(actor), scene, error);
}

ergo_code ergo_actor_tick(ergo_actor *actor, const ergo_scene *scene, ergo_error *error) {
    if (!actor_is_asleep(inside(actor), scene->signals))
        return actor_tick(inside(actor), scene, error);
    inside(actor)->now++;
    return ERGO_OK;
}

ergo_code ergo_actor_react(ergo_actor *actor, const ergo_scene *scene, int event,
                           ergo_error *error) {
    if (event < 0 || event >= BOOK_MAX_EVENTS)
        return fail(error, ERGO_BAD_ARGUMENT, "actor: there is no event %d", event);
    return actor_react(inside(actor), scene, event, error);
}

ergo_actor_status ergo_actor_state(const ergo_actor *actor) {
    return actor_status(inside((ergo_actor *)actor));
}
