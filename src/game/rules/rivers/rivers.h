// The rivers rule set: the ship aims freely and has a shield, and what that carves powers its guns.
// This header is for its files, its look and its tests.
#pragma once

#include "rules/campaign/campaign.h"

enum {
    MAX_POWER = 5,
    SHOT_SPEED = 20,
    SHOT_TICKS = 34,
};

// A game that is one boss and nothing else, fought as in 0.1.0 (lone_duel.c).

const char *lone_duel_fault(const plan *p, const game_setup *setup);
void lone_duel_start(game *g);
void lone_duel_advance(game *g);
void lone_duel_react(game *g);

// The bot (bot.c).

void rivers_bot_sense(bot *b, const game *g);
controls rivers_bot_choose(bot *b, const game *g);
