// Particles and the background grid. They are decoration: they never affect play, and a world with
// `no_drawing` ignores them.
#pragma once

#include "step.h"

ERGO_BEGIN

typedef enum {
    ERGO_SPEED_EVEN,      // any speed between the two limits
    ERGO_SPEED_EXPLOSIVE, // max_speed * (1 - 1/u), with u from 1 to 10
} ergo_speed_spread;

typedef struct {
    ergo_vec2 position;
    ergo_vec2 scatter;  // each starts up to this far from `position` either way
    ergo_vec2 velocity; // added to each
    int count;          // default 120
    float min_speed, max_speed;
    ergo_speed_spread speeds;
    float angle_turns;
    float spread_turns;              // centred on the angle; default: the whole circle
    int life_ticks;                  // default 190
    float size;                      // width in pixels
    ergo_rgba colour, second_colour; // each particle is a blend of the two
    bool ring;                       // evenly spaced angles, and one speed for all
    bool ignore_gravity;
    bool steady; // keeps its speed, size and light for its whole life
} ergo_burst_desc;

// The particles appear in the next step. A pool that is short of room thins out, and what is left
// is brighter.
ergo_code ergo_burst(ergo_world *world, const ergo_burst_desc *desc);

typedef enum {
    ERGO_BURST_ENEMY_DEATH,
    ERGO_BURST_PLAYER_DEATH,
    ERGO_BURST_HOLE_HIT,
    ERGO_BURST_WALL,
} ergo_burst_kind;

// A ready-made burst. `density` multiplies its count, and `variation` picks its hues.
ergo_burst_desc ergo_burst_preset(ergo_burst_kind kind, ergo_vec2 position, float density,
                                  uint32_t variation);

// One tick of a ship's exhaust: three weaving streams behind `velocity`.
ergo_code ergo_exhaust(ergo_world *world, ergo_vec2 position, ergo_vec2 velocity, float density);

// One tick of matter falling into a black hole from 340 px out. Called before every step that lists
// the hole, it builds a wide spiral disc of 190 times `count` particles round the spray.
ergo_code ergo_infall(ergo_world *world, const ergo_hole *hole, float count);

// Sends a ripple through the grid. The strength is the greatest speed that it gives a point, in
// pixels a tick: 10 is gentle and 40 violent. A negative one pulls.
ergo_code ergo_ripple(ergo_world *world, ergo_vec2 position, float radius, float strength);

// Removes every particle, ends the effects that have no handle, and brings the grid to rest, at
// once. Call it after restoring a snapshot, or the picture keeps the effects of ticks that have
// been undone.
ergo_code ergo_clear_effects(ergo_world *world);

// As it is at this point of its life.
typedef struct {
    ergo_vec2 position, velocity;
    ergo_rgba colour; // the alpha is its opacity
    float size;
    int age_ticks, life_ticks;
    float angle_turns; // from its rotation and spin
} ergo_particle_state;

typedef struct {
    int live;
    uint64_t thinned; // ended early or never born for lack of room, since effects were last cleared
} ergo_particle_stats;

// These wait for the GPU. The last copies up to `capacity` live particles, in drawing order.
ergo_code ergo_world_particle_stats(ergo_world *world, ergo_particle_stats *stats);
ergo_code ergo_world_count_particles(ergo_world *world, int *count);
ergo_code ergo_world_read_particles(ergo_world *world, ergo_particle_state *states, int capacity,
                                    int *count);

ERGO_END
