// What each effect is made of, and its place in the mix.
#pragma once

#include "sound/synth.h"

enum {
    RECIPE_LAYERS = 4,
    RUN_NOTES = 8,
    SPAWN_RECIPES = 12, // further kinds of enemy use them again, lower

    // Recipes are numbered as the cues, and then from these.
    FIRST_SPAWN_RECIPE = CUE_KINDS,
    FIRST_MENU_RECIPE = FIRST_SPAWN_RECIPE + SPAWN_RECIPES,
    RECIPES = FIRST_MENU_RECIPE + MENU_SOUNDS,
};

// A patch played once, or as a run of `notes`.
typedef struct {
    patch patch;
    float delay_seconds;
    int notes;
    float step_seconds;
    float semitones[RUN_NOTES];
} layer;

// A sound takes a voice only from one that matters no more.
typedef enum {
    PRIORITY_CHATTER, // many times a second
    PRIORITY_EVENT,
    PRIORITY_SIGNAL, // what the player must not miss
} priority;

typedef struct {
    float peak; // of full scale, when played alone at one side
    priority priority;
    float gap_seconds;    // at least, between two starts
    float vary_semitones; // either way, at random
    float echo_seconds;   // between its three echoes
    layer layers[RECIPE_LAYERS];
} recipe;

// CUE_SPAWN has no recipe of its own, and gives the first enemy's.
const recipe *recipe_at(int number);

extern const recipe spawn_recipes[SPAWN_RECIPES];
