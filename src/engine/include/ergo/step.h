// One tick: what the host tells the world, and what it hears back in that same tick.
//
// Hits are swept along the relative motion since the last step. A player is recognised by its
// index and an enemy by its id. Edges that only touch do not hit.
#pragma once

#include "selections.h"
#include "walls.h"

ERGO_BEGIN

enum {
    ERGO_MAX_PLAYERS = 4,
    ERGO_MAX_ENEMIES = 8192,
    ERGO_MAX_SENSORS = 64,
    ERGO_MAX_HOLES = 16,
};

typedef struct {
    ergo_vec2 position;
    float radius;        // a circle, or
    ergo_vec2 half_size; // a box
    float graze_radius;  // default: no grazing
    bool dead;           // neither aimed at nor touched
    bool intangible;     // aimed at, but bullets pass through
    bool teleported;     // it did not travel here from its last position
    bool list_grazes;    // in ergo_events, as well as counting them
    uint32_t teams;      // default ERGO_TEAM_PLAYERS
    float magnet_radius; // a pickup that comes this near flies to it; default 100
    float pickup_radius; // and is collected this near; default 16
} ergo_player;

typedef struct {
    uint32_t id; // not zero, and unique in the step
    ergo_vec2 position;
    float radius;
    ergo_vec2 half_size;
    bool teleported;
    uint32_t teams; // default ERGO_TEAM_ENEMIES
} ergo_enemy;

// Counts the bullets that touch it at the end of the tick, or would within `lookahead_ticks` of
// straight flight. A laser counts along its whole length.
typedef struct {
    ergo_vec2 position;
    float radius;
    ergo_vec2 half_size;
    ergo_side side;
    int lookahead_ticks; // up to 600
} ergo_sensor;

// Pushes friendly bullets away, and pulls particles, the grid and hostile bullets that have
// `gravity`. To let shots hit it, list it among the enemies too.
typedef struct {
    ergo_vec2 position;
    float radius; // within which it swallows; default 20
    float pull; // the strongest acceleration of hostile bullets, 100 px out; default 0.1, up to 16
    float spray_density; // particles a tick while it sprays; default 220, or 8 in software
    ergo_rgba colour;    // of the spray; default violet
    bool no_spray;
} ergo_hole;

typedef struct {
    const ergo_player *players;
    int player_count;
    const ergo_enemy *enemies;
    int enemy_count;
    const ergo_sensor *sensors;
    int sensor_count;
    const ergo_hole *holes;
    int hole_count;
    const ergo_query *queries;
    int query_count;
} ergo_step_desc;

typedef struct {
    uint64_t bullet_id; // never reused
    ergo_side side;     // of the bullet
    int target;         // index in this step's players or enemies
    uint32_t enemy_id;  // 0 for a player
    float time;         // of first contact, as a share of the tick
    ergo_vec2 position; // of the bullet then; for a laser, its point nearest the target
    ergo_vec2 velocity;
    ergo_style style;
    ergo_colour colour;
    int tag;
    int damage;
} ergo_hit;

typedef enum {
    ERGO_END_HIT,
    ERGO_END_LIFETIME,
    ERGO_END_MARGIN,
    ERGO_END_CANCELLED, // by the host, or by a region that destroys
    ERGO_END_VANISHED,  // by its script, or in a region that scores
    ERGO_END_SWALLOWED,
    ERGO_END_COLLECTED,
    ERGO_END_WALL,
} ergo_end_cause;

typedef struct {
    ergo_hit bullet; // where it ended; `target` is the player who collected it
    ergo_end_cause cause;
} ergo_end;

// One target's tick. Exact even when the list of hits overflows; damage stops at INT_MAX.
typedef struct {
    int hits;
    int damage; // from bullets and from ERGO_DAMAGE regions
    int grazes;
    bool slowed;               // by a region: the host should move it at half speed
    int pickups, pickup_value; // that a player collected
} ergo_totals;

// A player or an enemy has entered a region. The host carries out destroy, reflect and score.
typedef struct {
    ergo_region region;
    ergo_effect effect;
    int target;        // index in this step's players or enemies
    uint32_t enemy_id; // 0 for a player
    ergo_vec2 normal;  // out of the region, toward the target
} ergo_entry;

typedef struct {
    ergo_region region;
    ergo_effect effect;
    int bullets; // that it affected in this tick
} ergo_region_totals;

// The arrays belong to the world and last until the next step begins.
typedef struct {
    uint32_t tick; // from 1
    int bullets;   // live at its end, delayed ones included

    const ergo_hit *hits; // by bullet id, then time of contact, then target id
    int hit_count;
    int hits_dropped; // those of the latest bullets, when the list is full

    ergo_totals players[ERGO_MAX_PLAYERS];
    const ergo_totals *enemies; // as in the step
    int sensed[ERGO_MAX_SENSORS];
    int swallowed[ERGO_MAX_HOLES];

    ergo_region_totals regions[ERGO_MAX_REGIONS]; // those that acted, in order
    int region_count;
    const ergo_entry *entries;
    int entry_count;

    int fired; // bullets born in this tick
    int fired_by_style[ERGO_MAX_STYLES];

    // By bullet id. Each list holds as many as that of hits.
    const ergo_hit *grazes; // of players with `list_grazes`; `position` is the nearest approach
    int graze_count, grazes_dropped;
    const ergo_end *ends; // of bullets with `report_end`, and of collected pickups
    int end_count, ends_dropped;

    ergo_answer answers[ERGO_MAX_QUERIES]; // to the step's queries

    const ergo_wall_hit *wall_hits; // by bullet id; it holds as many as the list of hits
    int wall_hit_count, wall_hits_dropped;
    const ergo_wall_totals *wall_totals; // of those hit: shapes, oldest first, then tiles by row
    int wall_total_count;
} ergo_events;

// Sends the tick to the GPU and returns at once. `desc` may be NULL. Until ergo_world_step_end,
// every other call that can fail on this world gives ERGO_BAD_ORDER.
ergo_code ergo_world_step_begin(ergo_world *world, const ergo_step_desc *desc);

// Waits for the tick. Returns NULL on failure.
const ergo_events *ergo_world_step_end(ergo_world *world);

// Both of the above.
const ergo_events *ergo_world_step(ergo_world *world, const ergo_step_desc *desc);

ERGO_END
