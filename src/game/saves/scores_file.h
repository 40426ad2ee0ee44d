// scores.ini, and the order of its tables. docs/formats.md gives the format.
#pragma once

#include "saves/document.h"
#include "saves/scores.h"

#define SCORES_FILE "scores.ini"

// Takes every sound line, even of a damaged file. `d` needs no freeing.
ergo_code scores_read(const store *s, document *d, scores *all, ergo_error *error);

// Hold the data folder's lock from before the reading until after this.
ergo_code scores_write(const store *s, const document *d, const scores *all, ergo_error *error);

// The file may be moved or deleted one day, so the name must not lead out of its folder. "none" is
// sound, and leaves `name` as it is.
bool scores_read_replay_name(const char *text, char name[REPLAY_NAME_BYTES]);

// The place that it would take, from 0, or TABLE_PLACES.
int table_place_for(const score_table *table, const high_score *entry);
void table_insert(score_table *table, const high_score *entry);

// Returns whether that is further than before.
bool table_reach(score_table *table, int stage, int phase);
