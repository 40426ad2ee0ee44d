// What match.c hands on: commands.c carries out what changes play, and effects.c what is only seen.
#pragma once

#include "match/match.h"

// Loads the game's effects and patterns, and a boss rush's, once its styles have been created.
ergo_code match_load_patterns(match *m, ergo_error *error);

// Both empty their part of the game's outbox.
ergo_code match_obey(match *m);
ergo_code match_show_effects(match *m);

// shows.c. A show's scale is on top of the field's.
float match_density(const match *m);
ergo_code match_load_shows(match *m);
ergo_code match_start_fx(match *m, ergo_fx_desc desc);
ergo_code match_start_show(match *m, show_kind which, vec position, ergo_colour colour,
                           float scale);
ergo_code match_show_boss(match *m); // once after each step

// Gives the step's holes their colours and particles.
ergo_code match_dress_holes(match *m);
