// Records a match as a replay. Its memory is set aside at the start, so a tick allocates nothing.
#pragma once

#include "match/match.h"
#include "replays/replay.h"

typedef struct {
    match *match;
    replay replay;
} recorder;

// Call it before the match's first tick. Call recorder_close in any case.
ergo_code recorder_open(recorder *r, match *m, bool by_bot, ergo_error *error);
void recorder_close(recorder *r);

// After each tick of the match, with its controls. Once a second it waits for the GPU.
ergo_code recorder_tick(recorder *r, controls in);

// The run so far, dated now. It lasts until the next call, and its files as long as the match.
// Recording can go on.
const replay *recorder_replay(recorder *r);

// The same with no call to GL, and so with no hash of the last tick. It is sound even in the middle
// of the next.
const replay *recorder_salvage(recorder *r);

// After match_restart.
void recorder_restart(recorder *r);

// What a replay stores of every tick. It needs nothing from the GPU: it covers the game, but only
// the number of bullets.
uint16_t recorder_check_bits(const match *m);
