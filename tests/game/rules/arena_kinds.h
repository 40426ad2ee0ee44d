// Classic Arena's enemies, in the order of their voices, which is what an enemy's `kind` holds.
#pragma once

#include "game/rules/dry_run.h"

typedef enum {
    ARENA_SEEKER,
    ARENA_WANDERER,
    ARENA_GUNNER,
    ARENA_DODGER,
    ARENA_SPLITTER,
    ARENA_SPLINTER,
    ARENA_SNAKE,
    ARENA_SEGMENT,
    ARENA_DART,
    ARENA_SOWER,
    ARENA_MOTE,
    ARENA_KINDS,
} arena_kind;

static const char *const arena_names[] = {"seeker",   "wanderer", "gunner", "dodger",
                                          "splitter", "splinter", "snake",  "segment",
                                          "dart",     "sower",    "mote"};

static inline enemy *arena_spawn(game *g, arena_kind kind, vec position) {
    return recruit_spawn(g, &(script_call){.what = dry_routine(g, arena_names[kind])}, position,
                         ROLE_STAGE);
}
