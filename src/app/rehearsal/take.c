#include "rehearsal/take.h"

#include "errors/passing.h"

enum {
    KEYFRAME_TICKS = 2 * ERGO_TICKS_PER_SECOND,
    KEYFRAMES = 16,
    SHELTER_TICKS = 2,
};

static ergo_code step(take *t) {
    player *ship = &t->match->game.player;
    seeker_note(&t->seeker, t->match, 0, t->known_ticks);
    if (ship->invulnerable_ticks < SHELTER_TICKS)
        ship->invulnerable_ticks = SHELTER_TICKS;
    controls *in = &t->flown[t->tick++];
    if (t->tick <= t->known_ticks)
        return match_tick(t->match, *in);
    t->known_ticks = t->tick;
    *in = controls_from((vec){0, 0}, ship->aim_turns, 0);
    return t->by_bot ? match_tick_bot(t->match, in) : match_tick(t->match, *in);
}

static ergo_code step_seeking(void *owner) {
    return step(owner);
}

static ergo_code go_to(void *owner, int tick, const void *kept) {
    take *t = owner;
    t->tick = tick;
    if (!kept)
        return match_restart(t->match, &t->match->desc.setup);
    match_restore(t->match, kept);
    return ERGO_OK;
}

void take_close(take *t) {
    seeker_clear(&t->seeker);
    match_destroy(t->match);
    t->match = NULL;
}

ergo_code take_show(take *t, const match_desc *desc, ergo_error *error) {
    match *fresh = match_create(desc, error);
    if (!fresh)
        return error->code;
    take_close(t);
    t->match = fresh;
    t->tick = 0;
    t->known_ticks = t->by_bot ? 0 : t->known_ticks; // it dodges the new bullets
    t->seeker.desc = (seeker_desc){.world = fresh->world,
                                   .owner = t,
                                   .tick = &t->tick,
                                   .state_bytes = sizeof *fresh,
                                   .go_to = go_to,
                                   .step = step_seeking,
                                   .spacing_ticks = KEYFRAME_TICKS,
                                   .most_keyframes = KEYFRAMES};
    return ERGO_OK;
}

ergo_code take_restart(take *t, const game_setup *setup) {
    seeker_clear(&t->seeker);
    t->tick = t->goal = t->known_ticks = 0;
    return match_restart(t->match, setup);
}

ergo_code take_play(take *t, controls in) {
    if (t->tick == TAKE_TICKS)
        return take_restart(t, &t->match->desc.setup);
    seeker_forget_after(&t->seeker, t->tick);
    t->flown[t->tick] = in;
    t->known_ticks = t->tick + !t->by_bot;
    t->goal = t->tick + 1;
    return step(t);
}

void take_seek(take *t, int tick) {
    t->goal = tick < 0 ? 0 : tick > TAKE_TICKS ? TAKE_TICKS : tick;
}

// Explosions on the way would all go off together at the goal.
ergo_code take_catch_up(take *t, double seconds) {
    match_options *options = &t->match->desc.options;
    double deadline = os_seconds() + seconds;
    ergo_code code = ERGO_OK;
    while (code == ERGO_OK && t->tick != t->goal && os_seconds() < deadline) {
        options->no_effects = t->goal != t->tick + 1;
        if (t->match->game.fault.code != ERGO_OK && t->goal > t->tick)
            t->goal = t->tick;
        code = seeker_approach(&t->seeker, t->goal, 0);
    }
    options->no_effects = false;
    return code;
}
