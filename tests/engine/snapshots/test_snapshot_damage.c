// Damaged bytes are refused, and forged ones are refused or play safely. ERGO_FORGERIES says how
// many to try; with ERGO_CHECK_INDICES every index in the shaders is checked as they play.
#include "descriptors/digest.h"
#include "engine/snapshots/saved_game.h"
#include "shared/script.h"
#include "support/random_spell.h"
#include "support/shared_world.h"
#include "world/bench_door.h"

enum {
    LABEL_BYTES = 40,
    FORMAT_AT = 8,
    FORGERIES = 1500
};

static void seal(saved_bytes saved) {
    uint64_t digest = digest_of_bytes(0, saved.bytes, saved.size - sizeof digest);
    memcpy(saved.bytes + saved.size - sizeof digest, &digest, sizeof digest);
}

static saved_bytes busy_game(host_state *host) {
    *host = start_game(world);
    play_on(host, world, 25);
    return save(world);
}

static void any_cut_or_flipped_bit_is_refused_and_changes_nothing(void **state) {
    (void)state;
    host_state host;
    saved_bytes saved = busy_game(&host);
    uint64_t hash = test_hash(world);
    for (size_t at = 0; at < saved.size; at += at < 100 ? 1 : 97) {
        assert_int_equal(load(world, (saved_bytes){saved.bytes, at}), ERGO_BAD_SNAPSHOT);
        saved.bytes[at] ^= (unsigned char)(1u << at % 8);
        assert_int_equal(load(world, saved), ERGO_BAD_SNAPSHOT);
        saved.bytes[at] ^= (unsigned char)(1u << at % 8);
    }
    saved.bytes[FORMAT_AT]++;
    seal(saved);
    assert_int_equal(load(world, saved), ERGO_UNSUPPORTED);
    assert_int_equal(test_hash(world), hash);
    assert_null(ergo_snapshot_from_bytes(world, NULL, 9));
    test_free(saved.bytes);
}

// Half of the changes are near the start, where the head and the tables are.
static void forge(saved_bytes saved, test_random *random) {
    for (int left = 1 + random_below(random, 3); left > 0; left--) {
        int room = (int)saved.size - LABEL_BYTES - 12;
        unsigned char *at =
            saved.bytes + LABEL_BYTES +
            random_below(random, random_below(random, 2) && room > 4000 ? 4000 : room);
        uint32_t word = random_awkward_word(random);
        if (random_below(random, 2))
            *at ^= (unsigned char)(1u << word % 8);
        else
            memcpy(at, &word, 1 + (size_t)random_below(random, 4));
    }
    seal(saved);
}

static void forged_bytes_are_refused_or_play_safely(void **state) {
    (void)state;
    host_state host;
    saved_bytes saved = busy_game(&host), forged = {test_malloc(saved.size), saved.size};
    const char *wanted = getenv("ERGO_FORGERIES");
    long forgeries = wanted ? strtol(wanted, NULL, 10) : FORGERIES, refused = 0;
    ergo_player player = {.position = {200, 300}, .radius = 30, .graze_radius = 60};
    ergo_enemy enemy = {.id = 1, .position = {300, 100}, .radius = 40};
    ergo_step_desc step = {&player, 1, &enemy, .enemy_count = 1};
    test_random random = {(uint64_t)forgeries};
    for (long i = 0; i < forgeries; i++) {
        memcpy(forged.bytes, saved.bytes, saved.size);
        forge(forged, &random);
        uint64_t hash = test_hash(world);
        if (load(world, forged) == ERGO_OK) {
            test_step(world, &step, 3);
        } else {
            assert_int_equal(test_hash(world), hash);
            refused++;
        }
    }
    assert_in_range(refused, forgeries / 10, forgeries * 9 / 10);

    host_state copy = host;
    assert_ok(world, load(world, saved));
    uint64_t after_all_that = play_on(&host, world, 30);
    ergo_world *fresh = test_world(game_desc());
    start_game(fresh);
    assert_ok(fresh, load(fresh, saved));
    assert_int_equal(play_on(&copy, fresh, 30), after_all_that);
    test_free(saved.bytes);
    test_free(forged.bytes);
}

static bool start_spell(const char *text, ergo_pattern *pattern) {
    reset();
    if (ergo_pattern_load_memory(world, "a.spell", text, strlen(text), pattern) != ERGO_OK)
        return false;
    assert_ok(world, ergo_emitter_start(
                         world, &(ergo_emitter_desc){*pattern, .position = {200, 200}}, NULL));
    return true;
}

static ergo_code save_and_load(void) {
    saved_bytes saved = save(world);
    ergo_code code = load(world, saved);
    test_free(saved.bytes);
    return code;
}

// How many of the first thread's cells cannot have this added to them.
static int guarded_cells(const char *text, uint change) {
    ergo_pattern pattern;
    assert_true(start_spell(text, &pattern));
    run(3);
    gpu_resource *buffer = gpu_get(door_gpu(world), BUFFER_SCRIPT_CELLS);
    uvec2 cells[SHALLOW_CELLS];
    gpu_download(buffer, 0, sizeof cells, cells);
    int refused = 0;
    for (uint cell = 0; cell < SHALLOW_CELLS; cell++) {
        cells[cell].x += change;
        gpu_upload(buffer, 0, sizeof cells, cells);
        refused += save_and_load() == ERGO_BAD_SNAPSHOT;
        cells[cell].x -= change;
    }
    return refused;
}

static void a_forged_return_branch_or_handler_is_refused(void **state) {
    (void)state;
    const char *calls = "pattern rest(n) { wait n; fire orb }\n"
                        "pattern both(n) { rest(n); fire orb }\n"
                        "pattern main { both(random(9) + 9); fire orb }";
    assert_int_equal(guarded_cells(calls, 1), 2);
    assert_int_equal(guarded_cells(calls, 1u << 24), 2);
    assert_int_equal(
        guarded_cells("pattern main { together { repeat 2 { wait 9 }; wait 8 }; fire orb }",
                      1u << 15),
        2);
    assert_int_equal(guarded_cells("pattern main { on signal go { fire orb }\n wait 9 }", 1), 1);
}

static void no_true_stack_is_refused(void **state) {
    (void)state;
    const char *wanted = getenv("ERGO_FORGERIES");
    long spells = (wanted ? strtol(wanted, NULL, 10) : FORGERIES) / 50;
    static random_pattern spell;
    for (long seed = 0; seed < spells; seed++) {
        ergo_pattern pattern;
        random_spell_write(&spell, (uint64_t)seed);
        assert_true(start_spell(spell.text, &pattern));
        for (int tick = 0; tick < 8; tick++) {
            run(1);
            assert_ok(world, save_and_load());
        }
        reset();
        assert_ok(world, ergo_pattern_unload(world, pattern));
    }
}

int main(void) {
    world_desc = game_desc();
    const struct CMUnitTest tests[] = {
        WORLD_TEST(any_cut_or_flipped_bit_is_refused_and_changes_nothing),
        WORLD_TEST(forged_bytes_are_refused_or_play_safely),
        WORLD_TEST(a_forged_return_branch_or_handler_is_refused),
        WORLD_TEST(no_true_stack_is_refused),
    };
    return RUN_WORLD_TESTS(tests);
}
