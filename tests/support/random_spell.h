// Writes seeded, valid .spell that uses the whole language.
#pragma once

#include "support/random_pattern.h"

void random_spell_write(random_pattern *p, uint64_t seed);
