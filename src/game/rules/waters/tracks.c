// Where things are: bodies and holes on their tracks, and the outlets that follow bodies.
#include "rules/waters/waters.h"

static const int boarding_ticks = 150;
static const float gliding_share = 0.045f;

float track_laps(int ticks, int lap_ticks) {
    return lap_ticks ? (float)(ticks % lap_ticks) / (float)lap_ticks : 0;
}

vec track_at(const track_path *path, int tick) {
    vec unit =
        vec_polar(path->start_turns + track_laps(tick - path->start_tick, path->lap_ticks), 1);
    return vec_within_reach(
        vec_add(path->centre, (vec){path->reach.x * unit.x, path->reach.y * unit.y}));
}

int rider_start(game *g, const enemy *body, const track_path *path) {
    for (int i = 0; i < MAX_RIDERS; i++)
        if (g->waters.riders[i].body_id == 0) {
            g->waters.riders[i] = (rider){body->id, g->tick, *path};
            return i + 1;
        }
    return 0;
}

// The glide is eased into the track, so that the body is on it once it has boarded.
static void ride(game *g, const rider *r) {
    enemy *body = enemy_find(g, r->body_id);
    float arrived = lesser((float)(g->tick - r->boarded_tick) / (float)boarding_ticks, 1);
    float share = greater(arrived * arrived * arrived * arrived, gliding_share);
    if (!body)
        return;
    vec from = body->position;
    body->position = vec_mix(from, track_at(&r->path, g->tick), share);
    // Parts that were made in this tick do not follow it yet.
    for (enemy *e = g->enemies + g->enemy_count; e < g->enemies + g->enemy_count + g->joining_count;
         e++)
        if (e->traits & TRAIT_PART && e->leader_id == body->id)
            e->position = vec_add(e->position, vec_sub(body->position, from));
}

void tracks_advance(game *g) {
    for (const rider *r = g->waters.riders; r < g->waters.riders + MAX_RIDERS; r++)
        if (r->body_id)
            ride(g, r);
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        h->position = hole_at(h, g->tick);
        region_move(g, h->shelter, h->position);
    }
}

void hole_move(hole *h, vec position) {
    h->path.centre = position;
    if (vec_is_zero(h->path.reach))
        h->position = position;
}

vec hole_at(const hole *h, int tick) {
    return vec_is_zero(h->path.reach) ? h->position : track_at(&h->path, tick);
}

void outlet_follow(game *g, outlet *o) {
    const enemy *body = o->body_id ? enemy_seek(g, o->body_id) : NULL;
    if (!body)
        return;
    o->position = vec_add(body->position, o->offset);
    o->facing_turns = enemy_facing(g, body);
}

vec outlet_at(const game *g, const outlet *o, int tick) {
    for (const rider *r = g->waters.riders; o->body_id && r < g->waters.riders + MAX_RIDERS; r++)
        if (r->body_id == o->body_id && tick - r->boarded_tick >= boarding_ticks)
            return vec_add(track_at(&r->path, tick), o->offset);
    return o->position;
}

float waters_clearance(const game *g, vec point) {
    float clearance = ERGO_MAX_FIELD;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->traits & TRAIT_BOSS)
            clearance = lesser(clearance, vec_distance(point, e->position) - enemy_reach(e));
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (!h->gone && !h->harmless)
            clearance = lesser(clearance, vec_distance(point, h->position) - h->radius);
    return clearance;
}
