#include "reports/samples.h"

#include <stdlib.h>

void samples_add(samples *s, double value) {
    s->values[s->next] = value;
    s->next = (s->next + 1) % SAMPLES_KEPT;
    if (s->count < SAMPLES_KEPT)
        s->count++;
}

static int ascending(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

double samples_percentile(const samples *s, int percent) {
    samples sorted = *s;
    qsort(sorted.values, (size_t)s->count, sizeof *sorted.values, ascending);
    int rank = (s->count * percent + 99) / 100;
    return rank > 0 ? sorted.values[rank - 1] : 0;
}
