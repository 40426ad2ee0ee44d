// Ways to play Horizon that the quick tests and the long ones share.
#pragma once

#include "game/match/matches.h"
#include "rules/rivers/rivers.h"

// Undrawn, and with lives enough for any number of deaths.
match *voyage(game_setup setup);
void voyage_again(match *m, game_setup setup);

// The bot flies and shields as ever, but neither shoots nor throws.
void voyage_stalls(match *m, int ticks);

// It fires upward from behind its shield.
void voyage_stands_still(match *m, int ticks);
