// Which trials a run makes, and in what order.
#pragma once

#include "catalogue.h"

enum {
    MAX_TRIALS = 256,
    HEADLINE_BULLETS = 1000000
};

typedef struct {
    trial trials[MAX_TRIALS];
    int count;
} plan;

void plan_make(plan *p, const settings *s);

// Such as "dense/1M".
void plan_name(char name[TRIAL_NAME_BYTES], const char *scene_name, int bullets);
