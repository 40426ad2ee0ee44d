#include "replays/recorder.h"

#include "errors/passing.h"

#include <limits.h>
#include <stdio.h>
#include <time.h>

ergo_code recorder_open(recorder *r, match *m, bool by_bot, ergo_error *error) {
    *r = (recorder){.match = m, .replay = {.run.bot = by_bot, .files = m->files}};
    replay *made = &r->replay;
    snprintf(made->run.game_version, sizeof made->run.game_version, "%s", ERGO_VERSION);
    made->run.names = folder_names(m->desc.folder, &m->desc.setup);
    made->ticks = allocate(REPLAY_MAX_TICKS * sizeof *made->ticks, error);
    made->hashes =
        allocate((size_t)replay_hash_count(REPLAY_MAX_TICKS) * sizeof *made->hashes, error);
    return made->ticks && made->hashes ? ERGO_OK : ERGO_NO_MEMORY;
}

void recorder_close(recorder *r) {
    r->replay.files = (file_set){0}; // they are the match's
    replay_free(&r->replay);
}

uint16_t recorder_check_bits(const match *m) {
    uint64_t hash = game_hash(&m->game) + (uint64_t)m->bullets;
    return (uint16_t)(hash % (1U << REPLAY_CHECK_BITS));
}

static uint64_t *latest_hash(recorder *r) {
    return &r->replay.hashes[replay_hash_count(r->replay.run.ticks) - 1];
}

static ergo_code note_hash(recorder *r) {
    uint64_t hash = 0;
    TRY(match_hash(r->match, &hash));
    *latest_hash(r) = hash;
    return ERGO_OK;
}

static void note_summary(run_summary *run, const match *m) {
    const game *g = &m->game;
    if (run->ticks == 0)
        run->names = folder_names(m->desc.folder, &g->setup);
    run->ticks += run->ticks < INT_MAX;
    run->setup = g->setup;
    run->score = g->score.points;
    run->outcome = g->outcome;
    run->stage = g->reached_stage;
    run->phase = g->reached_phase;
    run->overran = ergo_world_stats(m->world).script_overruns > 0;
}

ergo_code recorder_tick(recorder *r, controls in) {
    note_summary(&r->replay.run, r->match);
    int ticks = r->replay.run.ticks;
    if (ticks > REPLAY_MAX_TICKS)
        return ERGO_OK;
    r->replay.ticks[ticks - 1] = (replay_tick){in, recorder_check_bits(r->match)};
    *latest_hash(r) = 0;
    return ticks % REPLAY_HASH_TICKS == 0 ? note_hash(r) : ERGO_OK;
}

const replay *recorder_salvage(recorder *r) {
    int64_t now = time(NULL);
    r->replay.run.date = now < 0 || now > LATEST_DATE ? 0 : now;
    return &r->replay;
}

const replay *recorder_replay(recorder *r) {
    int ticks = r->replay.run.ticks;
    if (ticks % REPLAY_HASH_TICKS != 0 && ticks < REPLAY_MAX_TICKS)
        note_hash(r); // if the GPU has failed, the replay does without
    return recorder_salvage(r);
}

void recorder_restart(recorder *r) {
    r->replay.run.ticks = 0;
}
