// The twin-stick rule set: the ship aims, quick kills make a chain, and a death clears the field.
#pragma once

#include "rules/campaign/campaign.h"

void twin_stick_bot_sense(bot *b, const game *g);
controls twin_stick_bot_choose(bot *b, const game *g);
