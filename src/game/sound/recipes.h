// What each effect is made of, and its place in the mix.
#pragma once

#include "sound/synth.h"

enum {
    RECIPE_LAYERS = 4,
    RUN_NOTES = 8,
    SPAWN_RECIPES = 12, // further voices use them again, lower
    SCRIPT_RECIPES = 6,

    // Recipes are numbered as the cues, and then from these.
    FIRST_SPAWN_RECIPE = CUE_KINDS,
    FIRST_SCRIPT_RECIPE = FIRST_SPAWN_RECIPE + SPAWN_RECIPES,
    FIRST_MENU_RECIPE = FIRST_SCRIPT_RECIPE + SCRIPT_RECIPES,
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
    float peak; // when played alone at one side, before EFFECTS_GAIN
    priority priority;
    float gap_seconds;    // at least, between two starts
    float vary_semitones; // either way, at random
    float echo_seconds;   // between its three echoes
    layer layers[RECIPE_LAYERS];
} recipe;

// CUE_SPAWN has no recipe of its own, and gives the first enemy's. CUE_NAMED's has no layers: it
// is the place in the mix of a game's own file.
const recipe *recipe_at(int number);

// For a place in SOUND_WORDS, or -1.
int recipe_named(int word);

extern const recipe spawn_recipes[SPAWN_RECIPES], script_recipes[SCRIPT_RECIPES];
