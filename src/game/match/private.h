// What match.c hands on: commands.c carries out what changes play, and effects.c what is only seen.
#pragma once

#include "match/match.h"

// Loads the game's effects and patterns, and a boss rush's, once its styles have been created.
ergo_code match_load_patterns(match *m, ergo_error *error);

// Both empty their part of the game's outbox.
ergo_code match_obey(match *m);
ergo_code match_show_effects(match *m);

// Gives the step's holes their colours and particles.
ergo_code match_dress_holes(match *m);
