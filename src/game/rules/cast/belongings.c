#include "rules/cast/cast.h"

void belonging_add(performer *who, const belonging *b) {
    cast *c = &who->g->cast;
    if (b->slot == 0 || c->belonging_count == MAX_BELONGINGS)
        return;
    belonging *kept = &c->belongings[c->belonging_count++];
    *kept = *b;
    kept->owner = script_number(who);
    kept->offset = vec_sub(b->position, *who->position);
    who->script->belonging_count++;
}

static outlet *outlet_of(game *g, const belonging *b) {
    return b->kind == BELONGING_RIVER   ? &g->waters.rivers[b->slot - 1].source
           : b->kind == BELONGING_LANCE ? &g->waters.lances[b->slot - 1].source
                                        : NULL;
}

static void end(game *g, const belonging *b) {
    int slot = (int)b->slot;
    hole *h = b->kind == BELONGING_HOLE ? hole_find(g, b->slot) : NULL;
    if (b->kind == BELONGING_EMITTER)
        emitter_stop(g, &slot);
    else if (b->kind == BELONGING_REGION)
        region_stop(g, &slot);
    else if (b->kind == BELONGING_WALL)
        wall_stop(g, &slot);
    else if (b->kind == BELONGING_TRACK)
        g->waters.riders[slot - 1].body_id = 0;
    else if (outlet_of(g, b))
        outlet_of(g, b)->in_use = false;
    else if (h)
        hole_close(g, h);
}

// The last takes its place.
static void drop(game *g, belonging *b) {
    script_at(g, b->owner)->belonging_count--;
    *b = g->cast.belongings[--g->cast.belonging_count];
}

void belongings_stop(game *g, int owner, unsigned kinds, int pattern) {
    cast *c = &g->cast;
    for (int i = c->belonging_count - 1; i >= 0 && script_at(g, owner)->belonging_count > 0; i--) {
        belonging *b = &c->belongings[i];
        if (b->owner != owner || !(kinds & 1U << b->kind) || (pattern && b->pattern != pattern))
            continue;
        end(g, b);
        drop(g, b);
    }
}

void belongings_forget_emitter(game *g, int slot) {
    cast *c = &g->cast;
    for (belonging *b = c->belongings; b < c->belongings + c->belonging_count; b++)
        if (b->kind == BELONGING_EMITTER && b->slot == (uint32_t)slot) {
            end(g, b);
            drop(g, b);
            return;
        }
}

static void put(game *g, belonging *b, vec position) {
    b->position = position;
    if (b->kind == BELONGING_EMITTER)
        emitter_move(g, (int)b->slot, position);
    else if (b->kind == BELONGING_REGION)
        region_move(g, (int)b->slot, position);
    else if (b->kind == BELONGING_HOLE)
        hole_move(hole_find(g, b->slot), position);
    else if (outlet_of(g, b))
        outlet_of(g, b)->position = position;
}

// An emitter is left alone while its body is still, so that its pattern can move it.
static void follow(game *g, belonging *b) {
    const cast_script *owner = script_at(g, b->owner);
    const enemy *body = owner->body_id ? enemy_seek(g, owner->body_id) : NULL;
    vec origin = body                       ? body->position
                 : owner->role == ROLE_SHIP ? g->player.position
                                            : g->campaign.position;
    vec position = b->fixed ? b->position : vec_within_reach(vec_add(origin, b->offset));
    if (!vec_is_zero(vec_sub(position, b->position)))
        put(g, b, position);
    if (b->kind == BELONGING_WALL && !b->fixed)
        wall_move(g, (int)b->slot, position,
                  body && body->facing == FACING_OWN ? body->facing_turns : 0);
    bool held = body ? body->gun.off : owner->role == ROLE_SHIP && !player_present(g);
    if (b->kind == BELONGING_EMITTER && held != (bool)b->paused) {
        b->paused = held;
        emitter_pause(g, (int)b->slot, held);
    }
}

void belongings_follow(game *g) {
    for (int i = g->cast.belonging_count - 1; i >= 0; i--) {
        belonging *b = &g->cast.belongings[i];
        bool ran_dry =
            b->kind == BELONGING_RIVER && river_has_run(&g->waters.rivers[b->slot - 1], g->tick);
        if (ran_dry)
            end(g, b);
        if (ran_dry || (b->kind == BELONGING_HOLE && !hole_find(g, b->slot))) // or it has been shot
            drop(g, b);
        else
            follow(g, b);
    }
}
