// Checks of Danmaku that the quick tests and the long ones share.
#pragma once

#include "game/match/phase_checks.h"
#include "rules/vertical/vertical.h"

enum {
    DANMAKU_STAGES = 3,
    OPENING_TICKS = 480, // by which a practised phase has filled the field
    FLASH_TICKS = 70,
};

match *danmaku_easy_match(void);    // cannot draw
match *danmaku_hardest_match(void); // with the particles of a GPU

// On easy, the bot captures the phase with no bomb or death, and a still ship that fires is killed.
void danmaku_try_phase(match *m, int stage, int phase);

// Stops at the busiest of those ticks, amid explosions, and requires a contrast of 3:1.
void danmaku_check_busiest_frame(match *m, int stage, int phase, int ticks);

// Plays on, and requires that under a fifth of the field flashes.
void danmaku_check_flashing(match *m, int ticks);
