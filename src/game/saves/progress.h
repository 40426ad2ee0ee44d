// What is remembered of one game beside its scores: the player's last choices, and how often each
// phase of a boss has been tried and captured. docs/formats.md gives the file.
#pragma once

#include "folders/folder.h"
#include "saves/store.h"

typedef struct {
    int captured, tried;
} phase_record;

// By stage and phase as practice counts them, but from 0.
typedef struct {
    phase_record phases[MAX_STAGES][MAX_PHASES];
} capture_record;

typedef struct {
    int mode, ship, difficulty; // among the plan's
    capture_record captures[DIFFICULTIES];
} game_progress;

// What cannot be read, or is no longer in the game, gets its default. `s` may be NULL.
void progress_load(const store *s, const game_folder *played, game_progress *loaded);

// Each changes only its own part of the file as it now stands, and tells the listener of a failure.
void progress_keep_choices(const store *s, const game_folder *played, const game_setup *setup);
void progress_add_captures(const store *s, const game_folder *played, int difficulty,
                           const capture_record *more);
