// Records the games played on a match, and puts each one away when it is over.
#pragma once

#include "replays/recorder.h"
#include "saves/backlog.h"

enum {
    ENDING_TICKS = 45 // a game runs on this long after it is lost or won, before it is put away
};

typedef struct {
    backlog *backlog; // its store keeps every game's replay and score; may be NULL
    const char *path; // gets the latest game's replay too, through `backlog`; may be NULL
} archive_desc;

typedef struct {
    archive_desc desc;
    recorder recorder;
    int points, steady_ticks; // its score, and for how long that has stood
    bool put_away;            // the present game has been
} archive;

// Call archive_close in any case, while the match is still there. It puts the game away.
ergo_code archive_open(archive *a, const archive_desc *desc, match *m, bool by_bot,
                       ergo_error *error);
void archive_close(archive *a);

// After each tick of the match.
ergo_code archive_tick(archive *a, controls in);

// For a game that the player leaves. The backlog shows how that went.
void archive_put_away(archive *a);

// The same with no call to GL, for a program that is being ended from inside one.
void archive_salvage(archive *a);

// Before match_restart. It puts the game away.
void archive_restart(archive *a);

// The top of the table that the game is played for, or 0.
int archive_best_score(const archive *a);
