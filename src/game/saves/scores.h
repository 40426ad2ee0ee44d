// The high scores, and how far the player has come. saves/runs.h adds to them.
#pragma once

#include "replays/replay.h"
#include "saves/store.h"

enum {
    TABLE_PLACES = 10,
    REPLAY_NAME_BYTES = 64,
};

typedef struct {
    int points, ticks;
    outcome outcome;
    int64_t date;
    char replay[REPLAY_NAME_BYTES]; // for runs_best_path; empty if it could not be saved
} high_score;

typedef struct {
    high_score places[TABLE_PLACES]; // the best first; of equals, the earlier
    int count;
    int stage, phase; // the furthest reached, as in run_summary
} score_table;

// The table of that game, mode and difficulty, as far as it can be read. All ships share one. Load
// it again to see what other copies of the game have added.
score_table scores_load(const store *s, const setup_names *names);
