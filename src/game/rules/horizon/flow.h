// Turns a phase's plan into places, volleys and forecasts. Everything here is a pure function of
// the plan and its clock, and reads no game: so the look can ask where a river will run before it
// does.
#pragma once

#include "rules/horizon/phases.h"

#include <ergo/bullets.h>

enum {
    STYLE_DROP = ERGO_BUILT_IN_STYLES, // every hostile bullet of the mode
    SPRING_DISTANCE = 100,             // from the middle of the boss
};

// One copy of a river at one tick. Its bullets fan out from `apex` and appear `radius` from it.
typedef struct {
    const river *river;
    int clock;
    vec apex;
    float radius;
    float angle_turns;
    float hand; // 1, or -1 for a mirror image
} spring;

// A bullet that is only imagined.
typedef struct {
    vec position, velocity;
} drop;

vec track_at(const track *path, int clock);
spring spring_at(const phase_plan *stated, const river *r, int copy, int clock);

// Ticks since the latest surge began; negative before the first.
int surge_age(const river *r, int flood_ticks);

// One row of bullets. Every tick has one, so that rows join into strands: stripes across the flow
// would strobe. Returns how many volleys it wrote. `density` multiplies the strands.
int spring_volleys(const spring *s, int flood_ticks, float density,
                   ergo_volley volleys[RIVER_BANDS]);

// `place` runs from -0.5 on one bank to 0.5 on the other.
drop spring_drop(const spring *s, float place);

// Moves it as the engine would in the step at `clock`. Returns false once a hole has swallowed it.
bool drop_advance(drop *d, const phase_plan *stated, const river *r, int clock);
