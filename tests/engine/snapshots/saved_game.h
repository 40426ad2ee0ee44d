// A melee among walls, with a .spell pattern too, as a host would save it.
#pragma once

#include "support/melee.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    melee game;
    ergo_pattern spell;
    ergo_emitter caster;
    ergo_wall bat;
} host_state;

typedef struct {
    unsigned char *bytes;
    size_t size;
} saved_bytes;

static inline ergo_world_desc game_desc(void) {
    ergo_world_desc desc = melee_desc;
    desc.emitter_capacity++;
    return desc;
}

static inline ergo_pattern load_spell(ergo_world *in) {
    static const char text[] = "param petals = 3\n"
                               "pattern rest(n) { repeat n { wait } }\n"
                               "bullet seed { walls: bounce\n"
                               "    on signal split { fire pellet, lifetime: 9 {\n"
                               "        attach parent; follow polar(9, 40 * age)\n"
                               "        ease scale to 2 over 8 by out_back } }\n"
                               "    var turns = 0\n"
                               "    repeat 4 { rest(9); turns += distance(emitter) }\n"
                               "    if turns > 200 { vanish } }\n"
                               "pattern main { loop { fire seed, ring: petals; wait 7 } }";
    ergo_pattern pattern = {0};
    assert_ok(in,
              ergo_pattern_load_memory(in, "levels/seeds.spell", text, sizeof text - 1, &pattern));
    return pattern;
}

static inline host_state start_game(ergo_world *in) {
    host_state host = {.game = {.random = {1}, .pattern = melee_pattern(in)},
                       .spell = load_spell(in)};
    ergo_emitter_desc caster = {host.spell, .position = {200, 200}};
    ergo_wall_desc bat = {.position = {300, 100}, .span = {10, 200}};
    assert_ok(in, ergo_emitter_start(in, &caster, &host.caster));
    assert_ok(in, ergo_emitter_set(in, host.caster, "petals", 5));
    assert_ok(in, ergo_wall_create(in, &bat, &host.bat));
    assert_ok(in, ergo_tiles_set(in, &(ergo_tiles_desc){.columns = 21, .rows = 21}));
    for (int i = 0; i < 21; i++)
        assert_ok(in, ergo_tile_set(in, i, 15 + i % 2, (uint8_t)i));
    return host;
}

// It ends with commands queued, and uses every handle that the host has.
static inline uint64_t play_on(host_state *host, ergo_world *in, int ticks) {
    uint64_t digest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        melee_begin_step(&host->game, in);
        digest = digest * 31 + melee_end_step(in);
        float x = 300 - (float)(host->game.tick % 50);
        assert_ok(in, ergo_wall_move(in, host->bat, (ergo_vec2){x, 100}));
        assert_ok(in, ergo_emitter_move(in, host->caster, (ergo_vec2){x - 90, 200}));
        if (host->game.tick % 4 == 1)
            assert_ok(in, ergo_signal(in, "split"));
        if (tick == ticks / 2) {
            assert_ok(in, ergo_emitter_stop(in, host->caster));
            ergo_emitter_desc again = {host->spell, .position = {200, 200}};
            assert_ok(in, ergo_emitter_start(in, &again, &host->caster));
        }
        melee_command(&host->game, in);
    }
    return digest;
}

static inline saved_bytes save(ergo_world *in) {
    ergo_snapshot *snapshot = ergo_snapshot_create(in);
    saved_bytes saved = {0};
    const void *bytes = ergo_snapshot_to_bytes(in, snapshot, &saved.size);
    if (!bytes)
        fail_msg("%s", ergo_world_error(in)->message);
    else
        saved.bytes = memcpy(test_malloc(saved.size), bytes, saved.size);
    ergo_snapshot_destroy(snapshot);
    return saved;
}

static inline ergo_code load(ergo_world *in, saved_bytes saved) {
    ergo_snapshot *snapshot = ergo_snapshot_from_bytes(in, saved.bytes, saved.size);
    ergo_code code = snapshot ? ergo_snapshot_restore(in, snapshot) : ergo_world_error(in)->code;
    ergo_snapshot_destroy(snapshot);
    return code;
}
