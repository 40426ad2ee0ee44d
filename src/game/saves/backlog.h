// Saves games. What cannot be saved, as on a full disk, waits here in memory to be tried again.
#pragma once

#include "saves/runs.h"

typedef struct waiting_run waiting_run;

// Zero it, and set `store`.
typedef struct {
    const store *store;   // NULL if only backlog_record is used
    waiting_run *waiting; // the oldest first
    kept_run latest;      // how the last game has fared so far
    ergo_error fault;     // why one waits
    int lost;             // games that there was no memory for

    const char *record_path; // while `record` waits to be written there
    buffer record;
    ergo_error record_fault;
} backlog;

// Saves the game's score and replay in the store, and tells the listener of any failure.
void backlog_keep(backlog *b, const replay *r);

// Saves the replay as a file that the player has named, in place of any that waits to go there.
// `path` must last.
void backlog_record(backlog *b, const replay *r, const char *path);

bool backlog_waits(const backlog *b);

// Tries again, quietly, and without waiting for another copy of the game.
void backlog_retry(backlog *b);

// Tries for the last time, and fails if anything has been lost.
ergo_code backlog_close(backlog *b, ergo_error *error);
