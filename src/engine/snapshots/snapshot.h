// A snapshot is a copy of a simulation's gameplay state: a head, some tables of the CPU's, and the
// used parts of the GPU's buffers of STATE, which stay on the GPU.
//
// As bytes it is the same three things, with whatever is dead turned to zeros, and runs of zeros
// left out. Slots and records keep their numbers, so nothing here needs to know what else is in
// them. Scripts hold addresses of programs, so a restore moves the world's patterns, which it knows
// by their digests, to where the snapshot had them.
#pragma once

#include "bullets/bullets.h"

typedef struct {
    uint64_t handle, digest;
    char name[PATTERN_NAME_BYTES];
    uint index, address, size;
    uint is_used; // or may be: which scripts run is known only on the GPU
} saved_pattern;

// What must be the same in a world that reads the bytes.
typedef struct {
    ergo_vec2 field_size;
    float margin;
    uint strict_margin, emitter_capacity, fix_rand;
    double rand;
} world_terms;

// It gives the size of everything else.
typedef struct {
    world_terms terms;
    simulation_state state;
    walls_state walls;
    int enemy_count, pattern_count;
} snapshot_head;

typedef enum {
    TABLE_COMMANDS,
    TABLE_EMITTERS,
    TABLE_ORDERS,
    TABLE_STARTED, // emitters
    TABLE_ENEMIES,
    TABLE_SHAPES,
    TABLE_TILES,
    TABLE_PATTERNS,
    TABLES,
} snapshot_table;

struct ergo_snapshot {
    simulation *owner;
    snapshot_head head;
    void *tables[TABLES];       // in one block, which the first starts
    size_t table_bytes[TABLES]; // each is followed by zeros, up to a whole row
    gpu_state buffers;
    script_agenda agenda; // bytes leave it out, and zeros mean that nothing is known
    bool is_from_bytes;
    void *bytes; // once they have been asked for
    size_t size;
};

// snapshot.c
world_terms snapshot_terms(const ergo_world_desc *desc);
ergo_snapshot *snapshot_allocate(simulation *s, const snapshot_head *head, ergo_error *error);
ergo_snapshot *snapshot_take(simulation *s, ergo_error *error);
ergo_code snapshot_restore(const ergo_snapshot *snapshot, ergo_error *error);
void snapshot_free(ergo_snapshot *snapshot);

// patterns.c
void patterns_save(ergo_snapshot *snapshot);

// Waits, unless that is already known.
ergo_code patterns_find_used(const ergo_snapshot *snapshot, ergo_error *error);

// For each saved pattern the loaded one that stands for it, or NULL if it is not used.
ergo_code patterns_match(const ergo_snapshot *snapshot, const loaded_pattern **matches,
                         ergo_error *error);
ergo_code patterns_arrange(const ergo_snapshot *snapshot, ergo_error *error);

// checks.c: of what has come as bytes. Anything that becomes an index or a size is checked.
ergo_code checks_of_head(const simulation *s, const snapshot_head *head, ergo_error *error);
ergo_code checks_of_tables(ergo_snapshot *snapshot, ergo_error *error);

// records.c: a snapshot's buffers in the CPU's memory, each as its gpu_copy has it.
typedef struct {
    gpu_used used;
    char *buffers[DECLARED_RESOURCES];
} state_image;

ergo_code image_allocate(state_image *image, const gpu_used *used, ergo_error *error);
void image_free(state_image *image);

// Turns what is dead to zeros. Fails unless bullets, scripts and lasers name each other rightly.
// With `matches`, as patterns_match gives them, it checks the scripts' stacks too.
ergo_code records_prune(ergo_snapshot *snapshot, state_image *image, const loaded_pattern **matches,
                        ergo_error *error);

bool records_allow_laser(laser_shape shape);

// Frees the records that pruning has emptied.
void records_restock(ergo_snapshot *snapshot, state_image *image);

// stacks.c
typedef struct {
    script_head head;
    uint path; // the address of the one that it follows, or NO_INDEX
    uint cell_count;
    uvec2 cells[THREAD_CELLS];
} saved_script;

// Whether it can only go on, return, resume and react at the right places of a pattern at `base`.
bool stacks_are_sound(const loaded_pattern *pattern, uint base, const saved_script *script);

// format.c
ergo_code snapshot_write(ergo_snapshot *snapshot, ergo_error *error);
ergo_snapshot *snapshot_read(simulation *s, const void *bytes, size_t size, ergo_error *error);
