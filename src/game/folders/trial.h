// Plays a game's scripts with no engine, to meet the errors that show only as they run, such as a
// loop that never waits. There are no bullets, so the ship is never hurt; it fires and bombs, and
// whatever can be shot is hit once it has had some seconds to show what it does. That reaches every
// stage and phase of most games, though not every branch.
#pragma once

#include "rules/game.h"

// Tries each stage, with each ship and difficulty at least once, for up to `seconds` in all.
ergo_code trial_run(const plan *p, double seconds, ergo_error *error);
