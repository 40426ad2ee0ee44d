// Finding a mode's table: by the id in a setup, by the name that a player types, or by the name
// that a replay holds. This is the top of the rules. The modes and their parts never look anything
// up.
#pragma once

#include "rules/game.h"
#include "rules/mode.h"

const mode *mode_of(mode_id id);

// Each returns MODES if there is none.
mode_id mode_named(const char *name);
mode_id mode_of_replay(const char *lasting_name);

static inline const mode *game_mode(const game *g) {
    return mode_of(g->setup.mode);
}
