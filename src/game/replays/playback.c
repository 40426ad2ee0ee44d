#include "replays/playback.h"

#include "errors/passing.h"
#include "replays/recorder.h"
#include "system/os.h"

#include <stdio.h>

// Of a call of playback_advance, so that the window stays alive however much there is to do.
// A software renderer's frames are slow anyway, and would leave a seek too little of the time.
static const double working_seconds = 0.014, software_seeking_seconds = 0.2;

enum {
    DIFFERENCE_BYTES = 256,
    KEYFRAMES = 18,
    EVEN_PARTS = 6, // beyond one such part of the replay from the present, keyframes lie evenly
};

// Adds the likely cause, if one is known.
static void note_difference(playback *p, const char *difference) {
    const char *name = p->desc.source.name;
    if (p->playable.changed)
        fail_in_file(&p->fault, ERGO_FILE, name, 0,
                     "%s; the pattern %s has changed since it was recorded", difference,
                     p->playable.changed);
    else if (p->desc.source.replay->run.overran ||
             ergo_world_stats(p->match->world).script_overruns > 0)
        fail_in_file(&p->fault, ERGO_FILE, name, 0,
                     "%s; a script ran out of steps, and that budget may have changed", difference);
    else
        fail_in_file(&p->fault, ERGO_FILE, name, 0, "%s", difference);
    p->first_difference = p->tick;
    if (p->desc.stops_at_fault)
        p->length = p->goal = p->tick;
}

static void compare_ending(playback *p) {
    const run_summary *run = &p->desc.source.replay->run;
    const game *g = &p->match->game;
    if (g->score.points == run->score && g->outcome == run->outcome &&
        g->reached_stage == run->stage && g->reached_phase == run->phase)
        return;
    char difference[DIFFERENCE_BYTES];
    snprintf(difference, sizeof difference,
             "differs from the recording: at tick %d it ends with %d points (%s, stage %d:%d), but "
             "it claims %d (%s, stage %d:%d)",
             p->tick, g->score.points, outcome_name(g->outcome), g->reached_stage, g->reached_phase,
             run->score, outcome_name(run->outcome), run->stage, run->phase);
    note_difference(p, difference);
}

static ergo_code compare_state(playback *p) {
    const replay *r = p->desc.source.replay;
    char difference[DIFFERENCE_BYTES];
    if (recorder_check_bits(p->match) != r->ticks[p->tick - 1].check) {
        snprintf(difference, sizeof difference, "first differs from the recording at tick %d",
                 p->tick);
        note_difference(p, difference);
        return ERGO_OK;
    }
    int second = replay_hash_count(p->tick) - 1;
    bool hashed =
        p->tick == replay_length(r) ? r->hashes[second] != 0 : p->tick % REPLAY_HASH_TICKS == 0;
    if (!hashed)
        return ERGO_OK;
    uint64_t hash = 0;
    TRY(match_hash(p->match, &hash));
    if (hash != r->hashes[second]) {
        snprintf(difference, sizeof difference,
                 "first differs from the recording at tick %d, in its state hash; bullets were "
                 "last compared at tick %d",
                 p->tick, second * REPLAY_HASH_TICKS);
        note_difference(p, difference);
    }
    return ERGO_OK;
}

static ergo_code compare(playback *p) {
    const replay *r = p->desc.source.replay;
    if (r->hashes && p->fault.code == ERGO_OK)
        TRY(compare_state(p));
    if (p->tick == r->run.ticks && p->fault.code == ERGO_OK)
        compare_ending(p);
    return ERGO_OK;
}

bool playback_verified(const playback *p) {
    const replay *r = p->desc.source.replay;
    return playback_ended(p) && p->fault.code == ERGO_OK && (r->hashes || p->tick == r->run.ticks);
}

static ergo_code step(playback *p) {
    if (!p->desc.no_keyframes)
        seeker_note(&p->seeker, p->match, 0, p->length);
    TRY(match_tick(p->match, p->desc.source.replay->ticks[p->tick].in));
    p->goal += p->goal == p->tick;
    p->tick++;
    return compare(p);
}

ergo_code playback_step(playback *p, ergo_error *error) {
    if (replay_length(p->desc.source.replay) == 0)
        compare_ending(p);
    return playback_ended(p) ? ERGO_OK : from_world(p->match->world, step(p), error);
}

// Explosions on the way would all go off together at the goal.
static ergo_code step_unseen(void *owner) {
    playback *p = owner;
    bool no_effects = p->match->desc.options.no_effects;
    p->match->desc.options.no_effects = true;
    ergo_code code = step(p);
    p->match->desc.options.no_effects = no_effects;
    return code;
}

static ergo_code go_to(void *owner, int tick, const void *kept) {
    playback *p = owner;
    p->tick = tick;
    if (!kept)
        return match_restart(p->match, &p->desc.source.replay->run.setup);
    match_restore(p->match, kept);
    return ERGO_OK;
}

static ergo_code seek(playback *p) {
    double deadline =
        os_seconds() + (p->match->software ? software_seeking_seconds : working_seconds);
    do
        TRY(seeker_approach(&p->seeker, p->goal, 0));
    while (playback_seeking(p) && os_seconds() < deadline);
    return ERGO_OK;
}

ergo_code playback_advance(playback *p, ergo_error *error) {
    if (playback_seeking(p))
        return from_world(p->match->world, seek(p), error);
    if (p->paused)
        return ERGO_OK;
    double deadline = os_seconds() + working_seconds;
    p->owed_ticks += p->speed;
    int ticks = (int)p->owed_ticks;
    p->owed_ticks -= (float)ticks;
    for (int i = 0; i < ticks && (i == 0 || os_seconds() < deadline); i++)
        TRY(playback_step(p, error));
    return ERGO_OK;
}

void playback_seek(playback *p, int tick) {
    p->goal = tick < 0 ? 0 : tick > p->length ? p->length : tick;
}

float playback_lag(const playback *p, float lag) {
    if (p->paused || playback_seeking(p) || playback_ended(p))
        return 0;
    return clamped(1 - p->owed_ticks - (1 - lag) * p->speed, 0, 1);
}

playback *playback_create(const playback_desc *desc, ergo_error *error) {
    playback *p = allocate(sizeof *p, error);
    if (!p)
        return NULL;
    p->desc = *desc;
    p->speed = 1;
    p->length = replay_length(desc->source.replay);
    if (playable_check(&p->playable, &desc->source, error) == ERGO_OK) {
        p->playable.desc.gl_loader = desc->gl_loader;
        p->playable.desc.shader_cache = desc->shader_cache;
        p->playable.desc.options = desc->options;
        ergo_error why;
        p->match = match_create(&p->playable.desc, &why);
        if (!p->match && why.code == ERGO_BAD_PATTERN)
            fail_in_file(error, why.code, desc->source.name, 0, "cannot be played: %s",
                         why.message);
        else if (!p->match && error)
            *error = why;
    }
    if (!p->match) {
        playback_destroy(p);
        return NULL;
    }
    p->seeker.desc = (seeker_desc){.world = p->match->world,
                                   .owner = p,
                                   .tick = &p->tick,
                                   .state_bytes = sizeof *p->match,
                                   .go_to = go_to,
                                   .step = step_unseen,
                                   .spacing_ticks = KEYFRAME_TICKS,
                                   .most_keyframes = KEYFRAMES,
                                   .even_ticks = p->length / EVEN_PARTS};
    return p;
}

void playback_destroy(playback *p) {
    if (!p)
        return;
    seeker_clear(&p->seeker);
    match_destroy(p->match);
    playable_free(&p->playable);
    free(p);
}
