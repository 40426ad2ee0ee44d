// The gameplay half of a world: bullets, scripts, emitters, targets and regions.
//
// Per-bullet state is on the GPU. The CPU keeps the tables that the host addresses, and a ledger of
// the pools that each tick's report brings up to date. Everything that a snapshot saves of the CPU
// is in `simulation_state`, or in the arrays that snapshots/snapshot.h lists; of the GPU, in the
// buffers of STATE.
#pragma once

#include "descriptors/model.h"
#include "gpu/ordering.h"
#include "scripts/settings.h"
#include "shared/command.h"
#include "shared/counters.h"
#include "shared/emitter.h"
#include "shared/parameters.h"
#include "shared/reaction.h"
#include "shared/script.h"
#include "shared/selection.h"
#include "shared/target.h"
#include "shared/tick.h"
#include "walls/walls.h"

#include <ergo/inspect.h>
#include <ergo/patterns.h>
#include <ergo/step.h>

enum {
    CHUNK_SLOTS = 1 << 15, // read back at once, since each read waits for the GPU
    REMEMBERED_EMITTERS = 4096,
    PATTERN_NAME_BYTES = 64,
    DAMAGE_RING_TICKS = 128,
    ENEMY_TABLE_SIZE = 2 * ERGO_MAX_ENEMIES,
};

typedef struct {
    uint64_t handle;
    bool running;
    bool fresh; // has not acted yet
    int age_ticks;
    ergo_region_desc desc;      // as of the coming tick, with defaults filled in
    ergo_vec2 from;             // where it acted last
    ergo_region_desc last_desc; // as it acted last, and the tick before, for drawing
    ergo_region_desc earlier_desc;
} region;

// What is remembered of a player or an enemy from one tick to the next.
typedef struct {
    uint32_t id; // 0: nothing is remembered
    ivec2 position, half_size;
    int radius;
    bool tangible;
    uint regions; // that have affected it
    int slow_ticks;
    uint8_t damage_due[DAMAGE_RING_TICKS]; // by tick
} target_memory;

// One step's enemies, and a table with open addressing from an id to its index plus one.
typedef struct {
    int count;
    uint table_size; // a power of two
    uint16_t table[ENEMY_TABLE_SIZE];
    target_memory memories[ERGO_MAX_ENEMIES];
} enemy_memories;

typedef struct {
    uint64_t handle;
    bool running, loop;
    int pattern;
    int loop_pause_ticks;
    int idle_ticks; // since its pattern ended, or -1
    ivec2 position; // as last reported
    setting_values settings;
    uint signals;          // that the host has raised
    uint32_t signals_tick; // after which it did
} emitter;

typedef struct {
    bool are_pending;                // for the coming tick
    bool are_shown;                  // in the latest
    uint for_all[ERGO_MAX_PATTERNS]; // of those pending, in each pattern's own numbers
} signal_state;

typedef struct {
    uint64_t handle;
    uint family;
    uint stands_for; // so many serials before its own: bytes merge those that have left no bullets
} started_emitter;

typedef struct {
    uint32_t tick;
    uint64_t seed;
    uint64_t next_id;
    uint used;                // slots, including those of emitter threads and of the dead
    uint unseen;              // of those, the last ones, placed since the last step
    uint live;                // including the unseen
    uint64_t stepped_next_id; // as the last step left it
    bool has_cancelled;       // bullets that still count as live
    uint unseen_reaped;       // dead, among the unseen
    pool scripts, lasers;
    uint uses;
    uint scripts_use;    // what the running scripts may yet need
    uint script_changes; // what they may change in flight
    uint script_cells;   // the most that any of them needs
    uint64_t styles_used[ERGO_MAX_STYLES / 64];
    scale_range scales; // of any bullet so far
    ergo_stats stats;

    uint command_count;
    uint queued, queued_lasers; // bullets in those commands
    bool any_aimed, any_aimed_shot;
    int fired_by_style[ERGO_MAX_STYLES];

    uint32_t emitter_serial;
    uint last_family;
    uint emitter_high_water;
    int emitter_count;
    signal_state signals;

    region regions[ERGO_MAX_REGIONS];
    int region_order[ERGO_MAX_REGIONS];
    int region_count;

    target_memory players[ERGO_MAX_PLAYERS];

    ergo_vec2 corner;                      // of the field, as of the coming tick
    ergo_vec2 last_corner, earlier_corner; // in the last tick, and the one before, for drawing
} simulation_state;

// A copy of the last step's description, with defaults filled in.
typedef struct {
    ergo_step_desc desc; // points into the arrays below
    ergo_player players[ERGO_MAX_PLAYERS];
    ergo_enemy enemies[ERGO_MAX_ENEMIES];
    ergo_sensor sensors[ERGO_MAX_SENSORS];
    ergo_hole holes[ERGO_MAX_HOLES];
    ergo_query queries[ERGO_MAX_QUERIES];
} step_copy;

typedef struct {
    uint64_t handle;
    bool loaded;
    uint64_t digest; // of its program
    char name[PATTERN_NAME_BYTES];
    program_row *rows;
    uint address, size; // in rows of `programs`
    uint first_shot;    // of its own rows: the code comes before
    uint thread_count, cells;
    adopted_script adopted;
    program_settings *settings; // or NULL
    program_signals *signals;   // the same
    uint uses;
    style_set styles_used;
    uint changes;
    scale_range scales;
    uint64_t fx; // the file of its bullets' effects, or 0
} loaded_pattern;

// X(name, folder)
// clang-format off
#define SIMULATION_PASSES(X) \
    X(spawn, bullets/births) \
    X(spawn_plain, bullets/births) \
    X(aim, bullets/births) \
    X(note_axes, bullets/hits) \
    X(move, bullets/hits) \
    X(move_by_holes, bullets/hits) \
    X(move_shots, bullets/hits) \
    X(near_teams, bullets/hits) \
    X(contact_fighting, bullets/hits) \
    X(hits_fighting, bullets/hits) \
    X(notices, bullets/hits) \
    X(contact, bullets/hits) \
    X(hits, bullets/hits) \
    X(lasers, bullets/lasers) \
    X(friendly_lasers, bullets/lasers) \
    X(near_regions, bullets/regions) \
    X(regions, bullets/regions) \
    X(regions_by_targets, bullets/regions) \
    X(choose, bullets/selections) \
    X(choose_by_area, bullets/selections) \
    X(choose_by_label, bullets/selections) \
    X(choose_by_place, bullets/selections) \
    X(choose_lasers, bullets/selections) \
    X(relabel, bullets/selections) \
    X(redirect, bullets/selections) \
    X(redirect_plain, bullets/selections) \
    X(to_pickups, bullets/selections) \
    X(count_adopted, bullets/selections) \
    X(adopt_chosen, bullets/selections) \
    X(hold, bullets/selections) \
    X(release, bullets/selections) \
    X(answer, bullets/selections) \
    X(sense, bullets/sensors) \
    X(sense_lasers, bullets/sensors) \
    X(mark_live, bullets/slots) \
    X(move_row, bullets/slots) \
    X(rehome, bullets/slots) \
    X(expire, bullets/slots) \
    X(reap, bullets/slots) \
    X(census, bullets/slots) \
    X(report, bullets/slots) \
    X(digest, bullets/slots) \
    X(list_quarries, bullets/targets) \
    X(attract, bullets/steering) \
    X(attract_to_8, bullets/steering) \
    X(attract_to_16, bullets/steering) \
    X(repel, bullets/steering) \
    X(steer, bullets/steering) \
    X(steer_homing, bullets/steering) \
    X(steer_limited, bullets/steering) \
    X(steer_bouncing, bullets/steering) \
    X(steer_rebounding, bullets/steering) \
    X(steer_fully, bullets/steering) \
    X(pickups, bullets/steering) \
    X(halt, scripts) \
    X(wake_emitters, scripts) \
    X(wake_scripts, scripts) \
    X(wake_rampless, scripts) \
    X(ramp_scripts, scripts) \
    X(ramp_angles, scripts) \
    X(run_simple, scripts) \
    X(count, scripts) \
    X(plan, scripts) \
    X(fire, scripts) \
    X(volley, scripts) \
    X(hatch, scripts) \
    X(survey, scripts) \
    X(report_survey, scripts)
// clang-format on

typedef struct {
#define PASS(name, folder) gpu_pass *name;
    SIMULATION_PASSES(PASS)
#undef PASS
} simulation_passes;

// Those that hold the interpreter.
typedef struct {
    gpu_pass *count, *fire, *volley, *run_simple;
    gpu_pass *run_rampless; // for the simple scripts, while no pattern has a ramp
} machine_passes;

typedef struct {
    gpu_pass *show_signals, *alert, *report_signals;
} reaction_passes;

// What the CPU knows of the coming ticks' scripts (scripts.c).
typedef struct {
    uint soonest; // none has to be woken before this tick
    bool have_ramps;
    bool is_surveying;                // in this tick
    uint next_survey, futile_surveys; // a tick, and how many in a row have found no rest
} script_agenda;

// What is in the buffer `ease_shares` (shares.c).
typedef struct {
    uint64_t *listed; // a bit for each term and curve
    uint last_entry;
} share_lists;

// Those of changes.c.
typedef enum {
    WAKE_EASING,
    WAKE_EASING_EMITTERS,
    RAMP_EASING,
    EASE_ANGLES,
    EASE_SPEEDS,
    EASE_VELOCITIES,
    EASE_GUISES,
    NOTE_STYLES,
    SET_GUISES,
    ADOPT,
    FOLLOW,
    CHANGE_EMITTERS,
    EASE_POSITIONS,
    GLIDE_ON,
    CARRY,
    STAMP_PARENTS,
    CHANGE_PASSES
} change_pass;

// They are the same pass, unless it has a build for while all eases are listed.
typedef struct {
    gpu_pass *general, *listed;
} change_builds;

// What can differ between enemies. The tree splits them by those before MEASURE_EARLIER_SIZE.
enum {
    MEASURE_TO = 0,
    MEASURE_FROM = 2,
    MEASURE_SIZE = 4, // the half size, and the radius
    MEASURE_EARLIER_SIZE = 7,
    MEASURES = 10
};

typedef struct {
    int low[MEASURES], high[MEASURES];
} measure_range;

// The tree of enemies (shaders/shared/target.h), by node.
typedef struct {
    ivec4 boxes[TREE_NODES];
    uint words[TREE_NODES];
    measure_range ranges[ERGO_MAX_ENEMIES];
    uint16_t firsts[TREE_NODES]; // of a node's enemies in `order`
    uint16_t order[ERGO_MAX_ENEMIES];
    int measures[ERGO_MAX_ENEMIES][MEASURES]; // by enemy
    target_totals totals[TOTALS_CAPACITY];
} enemy_tree;

typedef struct {
    bullet_motion motion[CHUNK_SLOTS];
    bullet_state state[CHUNK_SLOTS];
    bullet_label label[CHUNK_SLOTS];
    bullet_course course[CHUNK_SLOTS];
    bullet_guise guise[CHUNK_SLOTS];
} bullet_chunk;

typedef struct simulation {
    gpu *gpu;
    ordering *order;
    const ergo_world_desc *desc;
    simulation_passes passes;
    machine_passes full_machine, changing_machine; // once a pattern has needed it
    gpu_pass *count_lightly;
    change_builds change_passes[CHANGE_PASSES]; // likewise
    share_lists shares;
    reaction_passes reactions; // the same
    simulation_state state;
    script_agenda agenda;
    wall_set walls;

    ergo_style_desc styles[ERGO_MAX_STYLES];
    int style_count;
    loaded_pattern patterns[ERGO_MAX_PATTERNS];
    uint64_t last_serial;  // no reset or restore winds it back, so no handle is issued twice
    uint32_t last_pattern; // likewise; see handles.c
    uint32_t last_pattern_before_bytes;
    bool has_restored_bytes;

    // By the number of their family.
    started_emitter started_emitters[REMEMBERED_EMITTERS];

    spawn_command *commands;
    emitter *emitters;
    emitter_order *emitter_orders;
    bool emitter_orders_changed;
    enemy_memories *enemies, *next_enemies;
    bullet_chunk *chunk;
    uint provided; // the uses whose OPTIONAL buffers have been allocated

    // Rebuilt by each step.
    step_copy step;
    tick_constants constants;
    target_record *targets;
    ivec4 *enemy_bounds;
    uint *candidates;
    uvec4 *outlines;
    enemy_tree *tree;
    ergo_totals *enemy_totals;
    ergo_hit *hits, *grazes;
    ergo_end *ends;
    ergo_bullet_state *sightings;
    uint *teams;
    ergo_ids spawned;
    ergo_entry *entries;
    ergo_events events;
    bool taking_census;
    uint last_deaths; // only to choose the quicker passes
} simulation;
