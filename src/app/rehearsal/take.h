// One stage or phase of a game, played for its author: the ship cannot be hurt, and time can go
// either way. The controls of each tick are kept, so going back, or coming to the same tick in a
// game that has been saved again, plays them anew.
#pragma once

#include "match/match.h"
#include "replays/seeker.h"

enum {
    TAKE_TICKS = 60 * 60 * ERGO_TICKS_PER_SECOND // the most
};

// It starts zeroed, and must not move.
typedef struct {
    match *match; // NULL until a game has been shown
    int tick, goal;
    bool by_bot; // who flies, in ticks that have not been played before

    int known_ticks; // of `flown`
    controls flown[TAKE_TICKS];
    seeker seeker;
} take;

// Plays this game from now on, and seeks to the same tick. On failure the old one goes on.
ergo_code take_show(take *t, const match_desc *desc, ergo_error *error);
void take_close(take *t);

ergo_code take_restart(take *t, const game_setup *setup);

// Plays one tick with these controls, unless the bot flies, and forgets those that followed it.
ergo_code take_play(take *t, controls in);

void take_seek(take *t, int tick);

// Works at a seek for about this long.
ergo_code take_catch_up(take *t, double seconds);
