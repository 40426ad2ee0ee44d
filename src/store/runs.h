// Keeping runs: their replays, and their places in the tables.
//
// The replay of a high score goes in replays/best, and leaves it only when its score is pushed off
// the table. The others go in replays/recent, the only folder from which anything is deleted.
#pragma once

#include "store/scores.h"

enum {
    RECENT_REPLAYS = 50
};

typedef struct {
    bool saved;               // all of it; otherwise the listener has been told what was not
    int place;                // in its table, from 1, or 0
    char path[OS_PATH_BYTES]; // of its replay, or empty
} kept_run;

// Bot, practice and boss-rush runs enter no table and unlock nothing.
bool run_is_ranked(const run_summary *run);

kept_run runs_keep(const store *s, const replay *r);

// Returns false if the score has no replay.
bool runs_best_path(const store *s, const high_score *entry, char path[OS_PATH_BYTES]);

typedef struct {
    char *path;
    bool readable; // if not, `run` is zeroed, and replay_load says why
    run_summary run;
} listed_run;

typedef struct {
    listed_run *runs; // the newest first
    int count;
} run_list;

// Every replay under the replays folder, including any that the player has put there.
run_list runs_list(const store *s);
void run_list_free(run_list *list);
