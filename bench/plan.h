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

// The first part of the filter that chose no trial, with its length; or NULL.
const char *plan_unmatched(const plan *p, const char *filter, int *length);

bool plan_plays_pattern(const plan *p);
