// The story of one game, for its results and for the record of captures. It is written by watching
// the state after each tick, so it works for any game, and the rules know nothing of it.
#pragma once

#include "saves/progress.h"

enum {
    JOURNAL_SAMPLES = 128,
    JOURNAL_MOMENTS = 96,
};

typedef enum {
    MOMENT_DEATH,
    MOMENT_BOMB,
    MOMENT_CAPTURE,
} moment_kind;

typedef struct {
    moment_kind kind;
    int tick, points;
} journal_moment;

typedef struct {
    int points;
    bool boss;
} journal_sample;

// Zeroed, it is ready.
typedef struct {
    int ticks; // until the outcome
    outcome outcome;
    int points, kills, grazes, deaths, bombs, captures, phases;
    int best_multiplier;
    int life_ticks, longest_life_ticks;

    // When these are full every other one goes, and they are taken half as often.
    journal_sample samples[JOURNAL_SAMPLES];
    int sample_count, halvings;
    journal_moment moments[JOURNAL_MOMENTS]; // the first so many
    int moment_count;

    capture_record record;
    bool unsaved;               // something in `record` is
    int phase_key;              // of the boss's present phase, or 0
    int open_stage, open_phase; // from 1, while its capture would go in `record`
} journal;

void journal_note(journal *j, const game *g);

// The tick after which a sample was taken.
int journal_sample_tick(const journal *j, int index);
