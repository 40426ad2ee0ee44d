// ergo/selections.h, and the cancelling calls of ergo/bullets.h, which are short forms of it.
#include "world/private.h"

static void check_change(checker *check, const ergo_world *world, const ergo_change_desc *change) {
    CHECK_RANGE(check, change->time_scale, 0, 1);
    check_that(check, !change->freeze || change->time_scale == 0,
               "give freeze or a time_scale, not both");
    CHECK_RANGE(check, change->for_ticks, 0, ERGO_MAX_TICKS);
    CHECK_WITHIN(check, change->speed_factor, ERGO_MAX_SPEED_FACTOR);
    CHECK_POSITION(check, change->aim_at);
    CHECK_WITHIN(check, change->turn_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(check, change->tag, ERGO_NO_TAG, ERGO_MAX_TAG);
    CHECK_RANGE(check, change->damage, 0, ERGO_MAX_DAMAGE);
    world_check_look(check, world, change->style, change->colour);
    if (change->combat)
        combat_check(check, change->combat);
    const simulation *s = &world->simulation;
    int adopter = emitters_find(s, change->hand_to);
    if (change->hand_to.id && world_check_handle(check, adopter >= 0) && adopter >= 0)
        check_that(check, s->patterns[s->emitters[adopter].pattern].adopted.address != 0,
                   "the pattern of hand_to has no \"bullet adopted\"");
}

ergo_code ergo_change(ergo_world *world, const ergo_selection *selection,
                      const ergo_change_desc *change) {
    const ergo_selection all = {0};
    checker check = world_checker(world, "change", change);
    TRY(check.code);
    selection = selection ? selection : &all;
    selections_check(&world->simulation, &check, selection);
    check_change(&check, world, change);
    TRY(check.code);
    return selections_change(&world->simulation, selection, change, &world->error);
}

static ergo_code cancel(ergo_world *world, const checker *check, ergo_selection selection) {
    TRY(check->code);
    return selections_change(&world->simulation, &selection, &(ergo_change_desc){.cancel = true},
                             &world->error);
}

ergo_code ergo_cancel_tag(ergo_world *world, int tag) {
    checker check = world_checker(world, "cancel", world);
    CHECK_RANGE(&check, tag, 0, ERGO_MAX_TAG);
    return cancel(world, &check, (ergo_selection){.tag = tag ? tag : ERGO_NO_TAG});
}

ergo_code ergo_cancel_side(ergo_world *world, ergo_side side) {
    checker check = world_checker(world, "cancel", world);
    CHECK_RANGE(&check, side, ERGO_HOSTILE, ERGO_FRIENDLY);
    unsigned accept = side == ERGO_FRIENDLY ? ERGO_ACCEPT_FRIENDLY : ERGO_ACCEPT_HOSTILE;
    return cancel(world, &check, (ergo_selection){.accept = accept});
}
