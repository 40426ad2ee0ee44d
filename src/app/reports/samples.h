// The latest measurements of something, such as frame times, and their percentiles.
#pragma once

enum {
    SAMPLES_KEPT = 4096
};

typedef struct {
    double values[SAMPLES_KEPT];
    int count, next;
} samples;

// Past SAMPLES_KEPT, it replaces the oldest.
void samples_add(samples *s, double value);

// The least value that `percent` of them do not exceed, or 0 with none.
double samples_percentile(const samples *s, int percent);
