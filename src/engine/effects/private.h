// What the files of this folder share.
#pragma once

#include "effects/effects.h"

// An ergo_fx is a serial number, a file's slot and an effect's place in the file. An instance's
// handle is a serial number and its slot.
enum {
    EFFECT_PLACE_BITS = 8,
    HANDLE_INDEX_BITS = 18,
};

typedef struct loaded_picture {
    picture_name name;
    sprite_sheet own;       // unless it is a style's
    uint first_spot, spots; // once particles are born from it
    int stride;             // pixels from one spot to the next
    struct loaded_picture *next;
} loaded_picture;

typedef struct {
    uint64_t id; // with a place of 0; or 0 in a free slot
    effect_file compiled;
    uint first_emit, emit_room;                         // its stretch of the pool's tables
    spell_input input;                                  // a bundle, kept to compile again
    ergo_parameter settings[ERGO_MAX_NAMED_PARAMETERS]; // those that the host has set have names
    const effect_file *model;                           // a book's, of which it is a copy; or NULL
    bool is_on_disk;
    loaded_picture *pictures;
} loaded_file;

typedef struct {
    uint64_t id; // 0 in a free slot
    ergo_fx fx;
    effect_controls controls;
    effect_pose pose;
    anchor_step step; // its latest
    uint64_t age;     // ticks that it has run
    double distance;  // that it has gone, over its scale
    double stopped_at;
    float density;
    uint seed;
    uint orders; // that room has been made for
    bool has_handle;
    int next_free;
} effect_instance;

typedef enum {
    BUILT_IN_BURSTS,
    BUILT_IN_EXHAUST,
    BUILT_IN_SPRAY,
    BUILT_IN_INFALL,
    BUILT_IN_SPARKS, // one for each kind of spark, in their order
    SPARK_KINDS = 6,
    BUILT_IN_EFFECTS = BUILT_IN_SPARKS + SPARK_KINDS,
} built_in_effect;

enum {
    OUTFIT_ROWS = DRESSED_ROWS - ERGO_MAX_STYLES
};

typedef struct {
    ergo_fx file; // zero in a free row
    ergo_bullet_fx chosen;
} worn_outfit;

struct effects {
    effects_desc desc;
    uint64_t last_serial;
    uint seed;
    bool software;

    loaded_file *files;
    int file_count; // slots
    ergo_fx built_in[BUILT_IN_EFFECTS];

    ergo_bullet_fx styles[ERGO_MAX_STYLES];
    worn_outfit *outfits; // OUTFIT_ROWS of them, once a pattern has any
    uint style_needs;
    double style_ticks;

    effect_instance *instances;
    int instance_count, instance_room; // slots
    int first_free;                    // one more than its slot, or 0
    uint tick_orders;                  // the most that they can all place in one tick
};

// library.c
uint64_t effects_issue(effects *e, int index);
uint handle_slot(uint64_t id);
loaded_file *effects_loaded(const effects *e, ergo_fx fx); // or NULL
uint effects_next_seed(effects *e);

// So many can then be queued, and the next tick's still fit.
void effects_make_room(effects *e, uint orders, uint made_up_sources);

// files.c. The first compiles no shader.
ergo_code files_load(effects *e, const spell_input *input, ergo_fx *fx, ergo_error *error);
void files_free(effects *e);

// pictures.c
ergo_code pictures_bind(effects *e, loaded_file *file, effect_file *compiled, ergo_error *error);
void pictures_release(effects *e, loaded_file *file);

// playing.c
typedef struct {
    float size, light;
    float grain; // how much of its glints, bands and spread of hues it shows
} source_change;

// One tick of an effect.
typedef struct {
    effect_pose from, to;
    float heading; // turns its launches and its round shapes further
    uint64_t age;
    double distance, travel; // before this tick, and in it
    ergo_rgba tint;
    float density;
    uint seed;
    uint anchor;
    bool is_warming;
    const source_change *change; // or NULL
} effect_tick;

void effects_play(effects *e, ergo_fx fx, const effect_tick *tick);

// A colour times its alpha, unless that was left out. Its own alpha is whether it was given.
vec4 effects_light(ergo_rgba colour, float gain);

// instances.c
void instances_step(effects *e);
void instances_recount(effects *e); // after their files have changed

// styles.c. Writes the styles' and outfits' effects again, after files have changed.
void styles_refresh(effects *e);

// built_in.c
void built_in_spray(effects *e, const ergo_hole *hole, int index, uint32_t tick);
