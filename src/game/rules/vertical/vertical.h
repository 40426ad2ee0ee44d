// The vertical rule set: the ship faces up, and grazing raises the multiplier. This header is for
// its files, its look and its tests.
#pragma once

#include "rules/campaign/campaign.h"

typedef struct {
    int grazes_banked; // toward the next multiplier
} vertical_state;

_Static_assert(sizeof(vertical_state) <= MODE_STATE_BYTES, "it must fit in a game");
#define vertical_of(g) MODE_STATE(vertical_state, g)

// The weapons of a ship that has none of its own (weapons.c).

vec vertical_pod_offset(float focus, float side); // from the ship; `side` is -1 or 1
void vertical_shoot(game *g);
void vertical_bomb(game *g);

// Scoring (scoring.c).

void vertical_score_tick(game *g, const ergo_events *events);
void vertical_score_death(game *g);

// The bot (bot.c).

void vertical_bot_sense(bot *b, const game *g);
controls vertical_bot_choose(bot *b, const game *g);
