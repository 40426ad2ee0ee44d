// Finds the moment that shows a pattern best.
#pragma once

#include "workbench/timeline.h"

// Plays a timeline on from its start, and gives the first tick at which its bullets cover about as
// much of the field as they ever do early on.
ergo_code highlight_find(timeline *t, int *tick, ergo_error *error);
