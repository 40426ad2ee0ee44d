// What is drawn round any boss, whatever its look: it gathers out of its own ghosts, draws rings in
// before a phase, stands on a seal while it fights, and cracks open and falls in on itself.
#pragma once

#include "look/paint.h"

enum {
    BOSS_ENTRY_TICKS = 75
};

typedef enum {
    BOSS_WAITING,
    BOSS_CHARGING,
    BOSS_FIGHTING,
    BOSS_DYING,
} boss_stance;

typedef struct {
    boss_stance stance;
    int ticks, length; // the second is 0 if it is not known
} boss_moment;

boss_moment boss_moment_of(const game *g);
const enemy *boss_body(const game *g); // or NULL

void paint_boss_aura(painter *p, const enemy *e, vec centre, ink with);
