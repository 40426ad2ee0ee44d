// The scenes that the bench knows. A trial is one of them at one population, such as "dense/1M".
#pragma once

#include "settings.h"

#include "stress/scene.h"

// What a scene can be timed on. The first is the engine.
typedef enum {
    OURS,
    PLAIN_GPU,
    CPU_BATCH,
    LIBBULLETML,
    FLOOR,
    REFERENCE, // the engine on a simpler scene
    CONTENDERS,
} contender_kind;

#define AGAINST(kind) (1u << (kind))

enum {
    TRIAL_NAME_BYTES = 64
};

typedef enum {
    FROM_MAKER, // `create`
    FROM_BOT,   // it plays the game that the recipe names
    FROM_RULES, // with no engine, and the enemies that the recipe declares
} scene_source;

typedef struct trial trial;

typedef struct {
    const char *name; // NULL ends the catalogue
    const char *summary;
    scene *(*create)(const trial *t, ergo_error *error); // returns it warm, or NULL
    const void *recipe;                                  // for `create`
    void (*release)(scene *s); // frees what scene_destroy does not; may be NULL
    const int *populations;    // a 0 ends them; with none, the trial has the scene's name
    unsigned baselines;
    const char *reference; // the scene of the REFERENCE baseline
    double max_cost;       // a target: its time over the reference's

    // Times are averaged over rounds of this many ticks, so that work that comes only every so
    // often counts. A scene that `rewinds` starts each round from the same snapshot.
    int round_ticks;
    bool rewinds;
    bool starts; // each round makes the scene afresh, and that is timed too

    frame_size size; // 0 wide: it times ticks and draws nothing
    bool has_particles;
    bool plays_pattern; // --pattern changes it
    bool as_on_a_gpu;   // a game has a GPU's grid and particles on any renderer
    scene_source source;
} scene_entry;

struct trial {
    char name[TRIAL_NAME_BYTES];
    const scene_entry *entry;
    int bullets, particles;
    frame_size size;
    unsigned baselines;
    const char *pattern;             // the user's, or NULL
    const char *replay;              // played in place of a scene, or NULL
    ergo_shader_cache *shader_cache; // NULL where compiling is timed
    const char *game; // played in place of the entry's, at this stage and phase; or NULL
    int stage, phase;
    int replay_frames; // the most to time
};

extern const scene_entry catalogue[];

const scene_entry *catalogue_find(const char *name);
