// The files of scores, and the order of their tables. The classics share scores.ini, which is as
// 0.1.0 wrote it, and each other game has a file in scores/. docs/formats.md gives the format.
#pragma once

#include "saves/document.h"
#include "saves/scores.h"

#define SCORES_FILE "scores.ini"

enum {
    TABLE_NAME_BYTES = 2 * CHOICE_NAME_BYTES,
    FILE_TABLES = 2 * MAX_MODES * DIFFICULTIES, // with room for those that a game no longer has
};

typedef struct {
    document document;
    bool classic;
    int count;
    char names[FILE_TABLES][TABLE_NAME_BYTES];
    score_table tables[FILE_TABLES]; // the first is the one that was asked for
} scores_file;

// Takes every sound line of the file that holds that table, even of a damaged one.
ergo_code scores_read(const store *s, const setup_names *names, scores_file *all,
                      ergo_error *error);

// Hold the data folder's lock from before the reading until after this.
ergo_code scores_write(const store *s, const scores_file *all, ergo_error *error);

// The file may be moved or deleted one day, so the name must not lead out of its folder. "none" is
// sound, and leaves `name` as it is.
bool scores_read_replay_name(const char *text, char name[REPLAY_NAME_BYTES]);

// The place that it would take, from 0, or TABLE_PLACES.
int table_place_for(const score_table *table, const high_score *entry);
void table_insert(score_table *table, const high_score *entry);

// Returns whether that is further than before.
bool table_reach(score_table *table, int stage, int phase);
