// Plays a show with a set number of bullets. The figures supply nearly all of them, and a halo
// of orbiting bullets makes up the difference from tick to tick.
#pragma once

#include "stress/shows.h"

typedef struct {
    const show *show;
    int halo_bullets;              // when the figures are at their planned strength
    int expiring[SHOW_LIFE_TICKS]; // of the halo, by tick, modulo the life
} troupe;

ergo_code troupe_start(troupe *t, const scene *s, const char *assets, const show *chosen);
ergo_code troupe_prepare(troupe *t, const scene *s);
