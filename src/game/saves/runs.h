// Keeping runs: their replays, and their places in the tables.
//
// The replay of a high score goes in replays/best, and moves to replays/beaten when its score is
// pushed off the table. The others go in replays/recent, the only folder from which any is deleted.
// saves/backlog.h does the saving.
#pragma once

#include "saves/scores.h"

typedef struct {
    bool saved;               // all of it
    bool scored;              // the tables have taken note of it, if it concerns them
    int place;                // in its table, from 1, or 0
    char path[OS_PATH_BYTES]; // of its replay, or empty
} kept_run;

// Bot, practice and boss-rush runs enter no table and unlock nothing.
bool run_is_ranked(const run_summary *run);

// Hold the data folder's lock for these two. Each does what `kept` shows to be still undone, so
// either can be tried again. The score goes first, since it is small and may be all that fits.
ergo_code runs_keep_score(const store *s, const run_summary *run, kept_run *kept,
                          ergo_error *error);
ergo_code runs_keep_replay(const store *s, const run_summary *run, const buffer *file,
                           kept_run *kept, ergo_error *error);

// Tells the listener if a game that ended now could not be saved. It creates the folders.
void runs_check_room(const store *s);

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
