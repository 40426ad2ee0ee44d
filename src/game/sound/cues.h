// Turns a tick's cues, however many, into at most one start of each take.
#pragma once

#include "sound/voices.h"

void cues_play(voices *v, const cue *cues, int count, vec field_size);
