// Keeps the folder of ordinary replays from growing without end. docs/formats.md has the rule.
#pragma once

#include "saves/store.h"

#define RECENT_FOLDER "replays/recent"

// Notes a replay that has just been saved there, and deletes those that it displaces. Hold the data
// folder's lock. After a failure, more replays stay than need to, and nobody is told.
void recent_admit(const store *s, const char *name);
