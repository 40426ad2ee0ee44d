// Teaches the controls while the first game runs: one prompt at a time, in the player's own
// bindings. Each goes once it has been done, which the settings remember. One that is ignored gives
// way to the next, and returns in another game.
#pragma once

#include "loop/app.h"
#include "loop/prompts.h"

enum {
    LESSONS = SETTING_LEARNED_BOMB - SETTING_LEARNED_MOVE + 1
};

// Zeroed, it is ready.
typedef struct {
    int step;      // LESSONS after the last
    int age_ticks; // of its prompt
    int done_ticks;
    int practice_ticks[LESSONS];
} lesson;

typedef struct {
    prompt keys, deed;
    float done;     // a share
    float presence; // 0 while there is nothing to show
} lesson_prompt;

// After each tick of play.
void lesson_follow(lesson *l, app *a, const game *g, controls in, bool aimed);

lesson_prompt lesson_now(const lesson *l, const app *a, const game *g);

// Has them all taught again.
void lesson_forget(settings *s);
