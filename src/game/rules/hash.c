// The game's hash, as docs/formats.md defines it. Replays hold these hashes, so the values, their
// order and their encoding never change, whatever becomes of the structs that they come from.
#include "rules/game.h"

#include <string.h>

// FNV-1a.
static const uint64_t empty_hash = 0xcbf29ce484222325U, prime = 0x100000001b3U;

static void add_word(uint64_t *hash, uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8)
        *hash = (*hash ^ (word >> shift & 0xFF)) * prime;
}

static void add_whole(uint64_t *hash, int number) {
    add_word(hash, (uint32_t)number);
}

static void add_float(uint64_t *hash, float number) {
    uint32_t bits = 0;
    if (number != 0) // zero has two signs
        memcpy(&bits, &number, sizeof bits);
    add_word(hash, bits);
}

static void add_vector(uint64_t *hash, vec v) {
    add_float(hash, v.x);
    add_float(hash, v.y);
}

static void add_progress(uint64_t *hash, const game *g) {
    add_whole(hash, g->tick);
    add_word(hash, g->draws);
    add_whole(hash, g->outcome == OUTCOME_WON ? 2 : g->outcome == OUTCOME_LOST);
    add_whole(hash, g->reached_stage);
    add_whole(hash, g->reached_phase);
    add_whole(hash, g->score.points);
    add_whole(hash, g->score.multiplier);
    add_whole(hash, g->score.kills);
}

static void add_player(uint64_t *hash, const player *p) {
    add_vector(hash, p->position);
    add_float(hash, p->aim_turns);
    add_whole(hash, p->status == PLAYER_DEAD ? 2 : p->status == PLAYER_HURT);
    add_whole(hash, p->invulnerable_ticks);
    add_whole(hash, p->lives);
    add_whole(hash, p->bombs);
    add_whole(hash, p->grazes);
}

static void add_boss(uint64_t *hash, const boss *b) {
    add_whole(hash, b->active != 0);
    if (!b->active)
        return;
    add_whole(hash, b->phase);
    add_whole(hash, b->health);
    add_whole(hash, b->ticks_left);
}

uint64_t game_hash(const game *g) {
    uint64_t hash = empty_hash;
    add_progress(&hash, g);
    add_player(&hash, &g->player);
    add_boss(&hash, &g->boss);
    add_whole(&hash, g->hole_count);
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        add_vector(&hash, h->position);
        add_whole(&hash, h->health);
    }
    add_whole(&hash, g->enemy_count);
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        add_vector(&hash, e->position);
        add_vector(&hash, e->velocity);
        add_whole(&hash, e->health);
    }
    return hash;
}
