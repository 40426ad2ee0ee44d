// Searches for the largest population that passes a trial: up in large strides, then by halves.
#pragma once

typedef enum {
    LIMIT_NONE, // the trial passed
    LIMIT_TIME,
    LIMIT_MEMORY,
} limit_cause;

typedef struct {
    int passed;        // the largest so far, or 0
    int failed;        // the smallest so far, or 0
    limit_cause cause; // of that failure
} limit_search;

// The population to try, at most `most`, or 0 when `passed` is the answer to within 5% or 500.
int limit_search_next(const limit_search *search, int most);

void limit_search_record(limit_search *search, int population, limit_cause outcome);
