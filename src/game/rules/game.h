// Running the rules. A tick is game_begin_tick, one step of the engine, and game_end_tick; after
// each of the two calls, carry out and empty `out`. Nothing here knows GL, a clock, files or sound.
#pragma once

#include "rules/controls.h"
#include "rules/rule_set.h"

// Returns NULL if the setup is sound, or else a sentence that says what is wrong with it.
const char *game_setup_fault(const plan *p, const game_setup *setup);

// The plan must outlast the game.
void game_start(game *g, const plan *p, const game_setup *setup);

// Returns false during a hit-stop: the tick is then over, with no step.
bool game_begin_tick(game *g, controls in);

// The step that the tick needs. It points into `g`.
ergo_step_desc game_step_desc(const game *g);

// Between a step and game_end_tick, for each slot whose pattern has come to its end.
void game_emitter_ended(game *g, int slot);

// In `events->regions`, each handle must have been replaced with the region's slot.
void game_end_tick(game *g, const ergo_events *events);

// Of what decides play, as docs/formats.md defines it.
uint64_t game_hash(const game *g);
