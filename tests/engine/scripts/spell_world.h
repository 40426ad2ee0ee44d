// For the tests of .spell: plays a text in a world of 1920 by 1080, and checks its bullets.
#pragma once

#include "support/world.h"

#include <math.h>

#define EMITTER_X 900.0
#define EMITTER_Y 500.0
#define PLAYER_X 600.0
#define PLAYER_Y 900.0
#define RANK 0.375

// Of degrees.
#define SIN(a) sin((a)*3.14159265358979323846 / 180)
#define COS(a) SIN((a) + 90.0)
#define ATAN2(y, x) (atan2(y, x) * 180 / 3.14159265358979323846)

ergo_world *spell_world(void);

// Resets the world, starts the pattern with the arguments 2.5 and -7, and steps.
ergo_emitter spell_play(ergo_world *world, const char *text, int ticks);
const ergo_events *spell_step(ergo_world *world, int ticks);

// A bullet's place, from the emitter's, and its course.
typedef struct {
    double x, y, angle, speed;
} spell_shot;

#define assert_shot(world, index, ...)                                                             \
    assert_shot_at(world, index, (spell_shot){__VA_ARGS__}, __FILE__, __LINE__)
void assert_shot_at(ergo_world *world, int index, spell_shot expected, const char *file, int line);

// Plays `text`, in which show(V) fires a still bullet V pixels right of the emitter, and checks
// that these are all the values shown.
#define assert_shows(world, text, ticks, ...)                                                      \
    assert_shows_at(world, text, ticks, (const double[]){__VA_ARGS__},                             \
                    sizeof((const double[]){__VA_ARGS__}) / sizeof(double))
void assert_shows_at(ergo_world *world, const char *text, int ticks, const double *values,
                     size_t count);
