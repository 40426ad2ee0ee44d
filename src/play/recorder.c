#include "play/recorder.h"

#include "game/version.h"
#include "host/fail.h"
#include "play/pattern_files.h"

#include <limits.h>
#include <stdio.h>
#include <time.h>

static ergo_code note_patterns(replay *r, const match_desc *desc, ergo_error *error) {
    int count = pattern_file_count(&desc->setup);
    r->patterns = allocate((size_t)(count + 1) * sizeof *r->patterns, error);
    if (!r->patterns)
        return ERGO_NO_MEMORY;
    for (; r->pattern_count < count; r->pattern_count++) {
        replay_pattern *noted = &r->patterns[r->pattern_count];
        pattern_file file;
        TRY(pattern_file_find(desc, r->pattern_count, &file, error));
        TRY(pattern_file_checksum(file.path, &noted->checksum, error));
        noted->name = allocate(strlen(file.name) + 1, error);
        if (!noted->name)
            return ERGO_NO_MEMORY;
        memcpy(noted->name, file.name, strlen(file.name) + 1);
    }
    return ERGO_OK;
}

ergo_code recorder_open(recorder *r, match *m, bool by_bot, ergo_error *error) {
    *r = (recorder){.match = m, .replay.run = {.bot = by_bot, .rules = RULES_VERSION}};
    replay *made = &r->replay;
    snprintf(made->run.game_version, sizeof made->run.game_version, "%s", ERGO_VERSION);
    made->ticks = allocate(REPLAY_MAX_TICKS * sizeof *made->ticks, error);
    made->hashes =
        allocate((size_t)replay_hash_count(REPLAY_MAX_TICKS) * sizeof *made->hashes, error);
    return made->ticks && made->hashes ? note_patterns(made, &m->desc, error) : ERGO_NO_MEMORY;
}

void recorder_close(recorder *r) {
    replay_free(&r->replay);
}

uint16_t recorder_check_bits(const match *m) {
    uint64_t hash = game_hash(&m->game) + (uint64_t)m->bullets;
    return (uint16_t)(hash % (1U << REPLAY_CHECK_BITS));
}

static ergo_code note_hash(recorder *r) {
    return match_hash(r->match, &r->replay.hashes[replay_hash_count(r->replay.run.ticks) - 1]);
}

ergo_code recorder_tick(recorder *r, controls in) {
    int *ticks = &r->replay.run.ticks;
    *ticks += *ticks < INT_MAX;
    if (*ticks > REPLAY_MAX_TICKS)
        return ERGO_OK;
    r->replay.ticks[*ticks - 1] = (replay_tick){in, recorder_check_bits(r->match)};
    return *ticks % REPLAY_HASH_TICKS == 0 ? note_hash(r) : ERGO_OK;
}

const replay *recorder_replay(recorder *r) {
    const game *g = &r->match->game;
    run_summary *run = &r->replay.run;
    // If the GPU has failed, the replay will not verify, but the score is still worth keeping.
    if (run->ticks % REPLAY_HASH_TICKS != 0 && run->ticks < REPLAY_MAX_TICKS)
        note_hash(r);
    run->setup = g->setup;
    run->score = g->score.points;
    run->outcome = g->outcome;
    run->stage = g->danmaku.reached_stage;
    run->phase = g->danmaku.reached_phase;
    int64_t now = time(NULL);
    run->date = now < 0 || now > LATEST_DATE ? 0 : now;
    return &r->replay;
}

void recorder_restart(recorder *r) {
    r->replay.run.ticks = 0;
}
