// What the languages agree on about a bullet: its constant traits, and the names of its looks.
#pragma once

#include "language/tree.h"

#include <ergo/bullets.h>

typedef struct {
    double low, high;
    bool whole;
    const char *words;
} trait_range;

// As BulletML spells it, without the prefix.
const char *traits_name(tree_trait trait);

// Of a trait that is a number, given the kind of laser that `extras` has.
const trait_range *traits_range(const tree_extras *extras, tree_trait trait);
bool traits_allow(const trait_range *range, double value);

void traits_set(tree_extras *extras, tree_trait trait, double value);

// Sets all of a laser's traits, to their defaults.
void traits_set_laser(tree_extras *extras, ergo_laser_kind kind);
bool traits_speeds_conflict(double min, double max);

const char *traits_walls_name(ergo_wall_response response);

// For the built-in ones, from 1.
const char *traits_style_name(ergo_style style);
const char *traits_colour_name(ergo_colour colour);
