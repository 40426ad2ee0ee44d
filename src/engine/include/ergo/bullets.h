// Making and cancelling bullets from C, and defining styles.
//
// A bullet spawned before a step appears at the end of that step and first moves in the next.
// Bullets that do not fit are dropped, the latest first, and counted in ergo_stats. The first
// bullet that needs an optional array allocates it; if that fails, it and the rest are not made.
#pragma once

#include "art.h"
#include "style.h"
#include "world.h"

ERGO_BEGIN

enum {
    ERGO_DEFAULT_SPEED = 3,
    ERGO_MAX_TAG = 65535,
    ERGO_MAX_DAMAGE = 65535,
    ERGO_MAX_BOUNCES = 255,
    ERGO_MAX_GRAVITY = 64,
    ERGO_MAX_PIERCE = 63,
    ERGO_MAX_SCALE = 16,
    ERGO_MAX_TRAIL_TICKS = 63,
    ERGO_LASER_HIT_TICKS = 10, // a laser hits a target that stays in it this often
    ERGO_LASER_GRAZE_TICKS = 5,
};

typedef enum {
    ERGO_HOSTILE,  // hits players
    ERGO_FRIENDLY, // a player's shot: hits enemies
} ergo_side;

typedef struct {
    ergo_laser_kind kind; // a friendly laser must be straight
    float length;         // straight: pixels, default 2,048; curved: ticks of trail, default 40
    float width;          // default 8
    int warning_ticks;    // straight: how long it is a harmless thin line
} ergo_laser;

// Teams are bits. Players and enemies are in these unless they name their own.
enum {
    ERGO_TEAM_PLAYERS = 1,
    ERGO_TEAM_ENEMIES = 2,
};

// A bullet with `pierce` or `rehit_ticks` is also `piercing`. A laser takes only the first, and its
// `hits` choose among the other side only.
typedef struct {
    uint32_t hits;   // the teams that it hits, on either side; default: all of the other side
    int pierce;      // hits that it survives; default: none, or all when it is `piercing`
    int rehit_ticks; // also hits what it is inside, in each move whose number is a multiple of this
    bool report_end; // in ergo_events
} ergo_combat;

typedef enum {
    ERGO_WALL_STOP, // it ends there
    ERGO_WALL_BOUNCE,
    ERGO_WALL_PASS,
} ergo_wall_response;

// A bullet's velocity is `speed` along `angle_turns`, plus `velocity`. With no speed, velocity,
// speed rate or acceleration it has ERGO_DEFAULT_SPEED, unless it is `at_rest` or a straight laser.
typedef struct {
    ergo_vec2 position;
    float angle_turns;
    float speed;
    float angle_rate_turns; // gained after each move
    float speed_rate;       // gained after each move
    ergo_vec2 velocity;
    ergo_vec2 acceleration;     // gained by `velocity` before each move
    float min_speed, max_speed; // with either set, the whole speed stays between them
    float drag;                 // share of the velocity lost after each move, 0 to 1
    float homing_turns;         // most that it turns in a tick toward the nearest target
    float spin_turns;           // of the sprite only, each tick
    float gravity;              // hostile: multiplies the pull of black holes, which can swallow it
    int bounces;                // off the field's edges
    int delay_ticks;            // still, unseen and harmless until then
    int lifetime_ticks;         // moves that it makes; default: no limit
    ergo_style style;           // default: an orb, or a bolt when friendly
    ergo_colour colour;
    ergo_side side;
    int tag;    // the host's own label, for events, regions and cancelling
    int damage; // default 1
    ergo_laser laser;
    bool aimed;    // the angle counts from the nearest target of the coming step
    bool piercing; // survives hits, and hits each target once on entering it
    bool at_rest;
    bool pickup; // harmless: it falls until a player collects it, and `damage` is its value
    ergo_combat combat;
    ergo_wall_response on_wall;
    int wall_bounces; // it bounces this often, and then stops; default: as `on_wall` says
    float scale;      // of its sprite and its hitbox, or of a laser's width; default 1
    float opacity;    // default 1. Below 0.5, or below a scale of 1/8, it is harmless
} ergo_bullet;

ergo_code ergo_spawn(ergo_world *world, const ergo_bullet *bullet);
ergo_code ergo_spawn_array(ergo_world *world, const ergo_bullet *bullets, int count);

typedef enum {
    ERGO_RING,   // evenly round the circle, the first along the bullet's angle
    ERGO_FAN,    // evenly across `spread_turns`, centred on the angle
    ERGO_STACK,  // all along the angle; default speed step 0.25
    ERGO_SPIRAL, // a ring over `spread_turns` (default 1) that leaves in turn; default delay step 1
} ergo_volley_shape;

// One command that the GPU expands into `count` bullets.
typedef struct {
    ergo_bullet bullet; // the first one
    ergo_volley_shape shape;
    int count;
    float spread_turns;
    float speed_step;       // added for each further bullet
    float delay_step_ticks; // likewise; may be a fraction
    float radius;           // each starts this far out along its angle
    ergo_vec2 scatter;      // each is displaced at random by up to this much either way
    float scatter_turns;    // likewise its angle
    float scatter_speed;    // likewise its speed
} ergo_volley;

ergo_code ergo_fire(ergo_world *world, const ergo_volley *volley);

// Bullets' ids count up from 1 in order of birth.
typedef struct {
    uint64_t first;
    int count;
} ergo_ids;

// Those of the bullets that the latest of the three calls above made. Dropped ones have none.
// After a reset or a restore the count is 0.
ergo_ids ergo_spawned(const ergo_world *world);

// Cancels the bullets, also those spawned since the last step, that have this tag, or all of one
// side. They do no more harm, give up their room, and pop in the next step.
ergo_code ergo_cancel_tag(ergo_world *world, int tag);
ergo_code ergo_cancel_side(ergo_world *world, ergo_side side);

typedef enum {
    ERGO_BEAM_NEON,      // in the sprite's typical colour
    ERGO_BEAM_STRETCHED, // the sprite, once from end to end
    ERGO_BEAM_TILED,     // the sprite, repeated in its own proportions; a curved laser stretches it
} ergo_beam;

// The hitbox is a circle (`radius`), an axis-aligned box (`half_size`), or a capsule along the
// bullet's travel (`radius` and `half_length`).
typedef struct {
    ergo_sheet sheet;
    int row;
    float size; // of the sprite's longer side in the field; default on an own sheet: its pixels
    float radius;
    float half_length;
    ergo_vec2 half_size;
    bool no_flare; // appears at once, without the flash of its first ticks

    const char *name; // for patterns that are loaded later: letters, digits and _; it is copied
    ergo_rectangle source; // in place of a row's first cell; it has one colour
    int frames;            // of its animation: so many cells make each colour; default 1
    float frame_ticks;     // that each shows for; default 1
    ergo_vec2 pivot;       // where the bullet is, from the sprite's centre, in shares of its sides
    ergo_rgba tint;        // default white; `a` is its opacity
    ergo_beam beam;        // how its lasers look
    bool no_loop;          // it stays on its last frame
    bool additive;
    bool upright; // it does not turn with its travel, only by its spin
} ergo_style_desc;

ergo_code ergo_style_create(ergo_world *world, const ergo_style_desc *desc, ergo_style *style);
ergo_code ergo_style_get(ergo_world *world, ergo_style style, ergo_style_desc *desc);

// The style that patterns know by this name, or 0.
ergo_style ergo_style_find(const ergo_world *world, const char *name);

// Changes a style, built-in ones too, for live and future bullets alike.
ergo_code ergo_style_set(ergo_world *world, ergo_style style, const ergo_style_desc *desc);

ERGO_END
