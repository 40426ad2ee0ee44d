// Bullets scattered at random, flying in all directions, and topped up in every tick. A recipe adds
// one thing to that plain scene, so that its cost shows.
#pragma once

#include "catalogue.h"
#include "scenes/masonry.h"

typedef enum {
    SPAWN_NONE,
    SPAWN_EACH,
    SPAWN_ARRAY,
    SPAWN_VOLLEYS,
} spawn_call;

typedef struct {
    ergo_bullet bullet;   // apart from its place, angle and speed; default: an orb
    float speed;          // the mean; default 2 pixels a tick
    float share_of_field; // that holds the bullets and their surroundings; default: all
    bool staggered;       // delays run from 0 to 20 ticks
    ergo_laser laser;     // of one more bullet for each 100

    int grazers; // players with a graze radius, in place of the one without
    int enemies, sensors, regions, holes;
    masonry walls;
    bool walls_go;       // after the first tick
    bool usual_pools;    // has the default room for emitters and scripts, not the least
    bool default_world;  // has every default but its capacity, which is the population
    bool spent_features; // a bullet with each feature has lived and died

    float time_scale; // of the first bullets

    // Done before every tick.
    const ergo_change_desc *change; // to the bullets in a patch of the field
    bool queries;                   // about the same
    bool takes_snapshots, restores, cancels;
    spawn_call spawning; // makes the whole population, in a world that is otherwise empty
} swarm_recipe;

scene *swarm_create(const trial *t, ergo_error *error);
void swarm_release(scene *s);
