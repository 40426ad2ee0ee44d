// Fills a scene from any one pattern. It watches a single looping emitter to learn how many are
// needed, starts those in groups all over the field, and adds more whenever the population
// sags. The pool is exactly as large as the population, and drops the surplus.
#pragma once

#include "stress/scene.h"

typedef struct {
    ergo_pattern pattern;
    int watched_ticks;
    double sampled_bullets; // the first emitter's mean population
    int planned;            // emitters; 0 while sampling
    int started, groups;
    double credit;     // toward starting the next
    int starved_ticks; // in a row, short of bullets with no emitter left to start
    bool filled;       // it has been full, or has given up
    bool falls_short;
} crowd;

ergo_code crowd_prepare(crowd *c, const scene *s);
