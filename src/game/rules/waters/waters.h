// Rivers of bullets, and what makes the ship move through them: lances, the prize and the shield.
// A river is a row of bullets in every tick, and nothing steers them afterwards but black holes.
// None of this costs anything until a script asks for it.
//
// Replays of 0.1.0 depend on every bit of the arithmetic here, and on the order of its commands.
#pragma once

#include "rules/parts/parts.h"

enum {
    RIVER_WARNING_TICKS = 90,
    MOUTH_DISTANCE = 100,
    SHIELD_RADIUS = 36,
    ERGOSPHERE_DEPTH = 130, // beyond a hole's edge, within which it recharges the shield
    LANCE_WARNING_TICKS = 60,
    LANCE_JET_TICKS = 36,
    LANCE_WIDTH = 34,  // at its mouth
    LANCE_APEX = 2400, // how far behind that its edges would meet
    PRIZE_RADIUS = 46, // within which the ship takes it
    PRIZE_TICKS = 480,
};

// All of them together (waters.c).

void waters_advance(game *g);
void waters_mourn(game *g); // the ship has died

// Not after a death, nor while a boss arrives, gathers itself or falls.
static inline bool waters_flowing(const game *g) {
    stage_scene scene = g->campaign.scene;
    return g->tick >= g->waters.wet_tick && (scene == SCENE_WAVES || scene == SCENE_FIGHT);
}

// The tick from which a track or a river that is made now counts: in a phase's prelude, the first
// of its fight.
static inline int waters_epoch(const game *g) {
    const campaign *c = &g->campaign;
    return g->tick + (c->scene == SCENE_CHARGE ? c->scene_length - c->scene_ticks : 0);
}

// Tracks (tracks.c).

vec track_at(const track_path *path, int tick);
float track_laps(int ticks, int lap_ticks); // the share of a lap, which has their sign
int rider_start(game *g, const enemy *body,
                const track_path *path); // a slot from 1, or 0 with no room
void tracks_advance(game *g);
void hole_move(hole *h, vec position); // or the centre of its track
void outlet_follow(game *g, outlet *o);

// From a point to the edge of the boss, or of the nearest hole that can harm the ship.
float waters_clearance(const game *g, vec point);

// Where each is at another tick, as far as that is known.
vec outlet_at(const game *g, const outlet *o, int tick);
vec hole_at(const hole *h, int tick);

// Rivers (rivers.c). The look asks the same functions where one will run, before it does.

// One copy of a river at one tick. Its bullets fan out from `apex` and appear `radius` from it.
typedef struct {
    const river *river;
    int tick;
    vec apex;
    float radius;
    float angle_turns;
    float hand; // 1, or -1 for a mirror image
} spring;

// A bullet that is only imagined.
typedef struct {
    vec position;
    vec course, drift; // its own velocity, and what holes and its fall have added
    vec curl, fall;
} droplet;

static inline bool river_flows_once(const river *r) {
    return r->surge.flow_ticks > 0 && r->surge.cycle_ticks == 0;
}

int river_start(game *g, const river *model); // a slot from 1, or 0 with no room
void rivers_advance(game *g);
spring spring_at(const game *g, const river *r, int copy, int tick);

// Ticks since the latest surge began; negative before the first.
int surge_age(const river *r, int tick);
bool river_has_run(const river *r, int tick); // and will never flow again

// One row of bullets. Every tick has one, so that rows join into strands: stripes across the flow
// would strobe. Returns how many volleys it wrote.
int spring_volleys(const spring *s, ergo_volley volleys[RIVER_BANDS]);

// `place` runs from -0.5 on one bank to 0.5 on the other.
droplet spring_droplet(const spring *s, float place);

// Moves it as the engine would in that tick. Returns false once a hole has swallowed it.
bool droplet_advance(droplet *d, const game *g, const river *r, int tick);

// Aimed jets (lances.c).

int lance_start(game *g, const lance *model); // a slot from 1, or 0 with no room
void lances_rest(game *g);
void lances_advance(game *g);
const lance *lance_aiming(const game *g, uint32_t body_id); // or NULL

// The shield (shield.c).

void shield_equip(game *g, int full_ticks); // 0 takes it away
void shield_advance(game *g);
void shield_react(game *g, const ergo_events *events);
void shield_refill(game *g, float energy);
int shield_carved(const game *g);          // bullets that it took in the last step
const hole *shield_charger(const game *g); // the hole whose ergosphere holds the ship, or NULL

// The prize, which lures the ship across the rivers (prize.c).

void prize_advance(game *g);
