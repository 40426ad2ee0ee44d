// Snapshots as bytes, in other worlds and processes. With ERGO_OTHER_DRIVER=tests/mesa26.sh the
// other process runs on that driver.
#define _XOPEN_SOURCE 700 // NOLINT: the system's own switch for these calls

#include "engine/snapshots/saved_game.h"
#include "support/shared_world.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICKS = 40,
    MOST_BYTES = 1 << 20
};

static char *program, *child_path;

// Its patterns come in another order, among others, so none has the address or the place it had.
static ergo_world *other_world(ergo_world_desc desc) {
    ergo_world *other = test_world(desc);
    test_pattern(other, "<action label='top'><fire><bullet/></fire></action>");
    load_spell(other);
    melee_pattern(other);
    return other;
}

static void play_goes_on_in_another_world_and_another_with_the_first_handles(void **state) {
    (void)state;
    ergo_world *worlds[] = {test_world(game_desc()), other_world(game_desc()),
                            other_world(game_desc())};
    host_state host = start_game(worlds[0]);
    ergo_emitter_desc foreign = {.pattern = host.spell};
    assert_int_equal(ergo_emitter_start(worlds[1], &foreign, NULL), ERGO_STALE_HANDLE);
    for (int turn = 0; turn < 7; turn++) {
        ergo_world *from = worlds[turn % 3], *to = worlds[(turn + 1) % 3];
        play_on(&host, from, 9);
        saved_bytes saved = save(from);
        host_state copy = host;
        assert_ok(to, load(to, saved));
        assert_int_equal(test_hash(to), test_hash(from));
        assert_int_equal(play_on(&host, to, TICKS), play_on(&copy, from, TICKS));
        assert_int_equal(ergo_world_stats(to).fired, ergo_world_stats(from).fired);
        test_free(saved.bytes);
    }
    ergo_stats stats = ergo_world_stats(worlds[1]);
    assert_true(stats.scripts > 0 && stats.lasers > 0);
    ergo_pattern later = load_spell(worlds[1]);
    assert_ok(worlds[1], ergo_pattern_unload(worlds[1], later));
    assert_int_equal(ergo_pattern_unload(worlds[1], later), ERGO_STALE_HANDLE);
}

static void a_worlds_own_snapshots_outlast_bytes_that_move_its_patterns(void **state) {
    (void)state;
    ergo_world *first = test_world(game_desc()), *second = other_world(game_desc());
    host_state theirs = start_game(first), ours = start_game(second);
    play_on(&theirs, first, 20);
    play_on(&ours, second, 30);
    ergo_snapshot *snapshot = ergo_snapshot_create(second);
    host_state copy = ours;
    uint64_t expected = play_on(&copy, second, TICKS);
    saved_bytes saved = save(first);
    assert_ok(second, load(second, saved));
    assert_ok(second, ergo_snapshot_restore(second, snapshot));
    assert_int_equal(play_on(&ours, second, TICKS), expected);
    ergo_snapshot_destroy(snapshot);
    test_free(saved.bytes);
}

typedef struct {
    host_state host;
    uint64_t play; // that follows
} save_file;

static void the_child_saves_a_game(void **state) {
    (void)state;
    save_file head = {.host = start_game(world)};
    play_on(&head.host, world, 60);
    saved_bytes saved = save(world);
    host_state host = head.host;
    head.play = play_on(&host, world, TICKS);
    FILE *file = fopen(child_path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(&head, sizeof head, 1, file) + fwrite(saved.bytes, saved.size, 1, file),
                     2);
    assert_int_equal(fclose(file), 0);
    test_free(saved.bytes);
}

static void play_goes_on_from_another_process(void **state) {
    (void)state;
    char path[] = "/tmp/ergo-snapshot-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "rb");
    assert_non_null(file);
    char *driver = getenv("ERGO_OTHER_DRIVER"), *words[] = {driver, program, path, NULL};
    pid_t child = fork();
    if (child == 0)
        _exit(execv(words[!driver], words + !driver));
    int status = -1;
    waitpid(child, &status, 0);
    unlink(path);
    assert_int_equal(status, 0);

    static unsigned char bytes[MOST_BYTES];
    save_file head;
    assert_int_equal(fread(&head, sizeof head, 1, file), 1);
    saved_bytes saved = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    ergo_world *other = other_world(game_desc());
    assert_ok(other, load(other, saved));
    assert_int_equal(play_on(&head.host, other, TICKS), head.play);
}

static size_t size_now(ergo_world *in) {
    saved_bytes saved = save(in);
    test_free(saved.bytes);
    return saved.size;
}

// A bullet has four rows of 16 bytes.
static void its_size_follows_what_is_alive(void **state) {
    (void)state;
    ergo_world *big = test_world((ergo_world_desc){.emitter_capacity = 4096, .no_drawing = true});
    assert_in_range(size_now(big), 1, 200);
    ergo_emitter_desc desc = {load_spell(big), .position = {900, 500}};
    static ergo_emitter emitters[4096];
    for (int i = 0; i < COUNT_OF(emitters); i++)
        assert_ok(big, ergo_emitter_start(big, &desc, &emitters[i]));
    test_step(big, NULL, 3);
    assert_true(size_now(big) > 1000000);
    for (int i = 0; i < COUNT_OF(emitters) - 1; i++)
        assert_ok(big, ergo_emitter_stop(big, emitters[i]));
    assert_ok(big, ergo_cancel_side(big, ERGO_HOSTILE));
    assert_in_range(test_step(big, NULL, 6)->bullets, 1, 6);
    assert_in_range(size_now(big), 1, 3000);
    assert_ok(big, ergo_fire(big, &(ergo_volley){.bullet.position = {900, 500}, .count = 10000}));
    test_step(big, NULL, 2);
    assert_in_range(size_now(big), 10000 * 30, 10000 * 64 + 3000);
}

static void assert_refused(ergo_world *in, saved_bytes saved, ergo_code code, const char *words) {
    uint64_t hash = test_hash(in);
    assert_int_equal(load(in, saved), code);
    if (!strstr(ergo_world_error(in)->message, words))
        fail_msg("%s", ergo_world_error(in)->message);
    assert_int_equal(test_hash(in), hash);
}

static void an_emitter_that_has_left_no_bullets_still_selects_none(void **state) {
    (void)state;
    ergo_world *worlds[] = {world, other_world(game_desc())};
    ergo_emitter_desc desc = {load_spell(world), .position = {100, 100}};
    ergo_emitter ended[60], later;
    SPAWN({100, 100}, .at_rest = true);
    for (int turn = 0; turn < 3; turn++) {
        ergo_world *from = worlds[turn % 2], *to = worlds[(turn + 1) % 2];
        for (int i = 20 * turn; i < 20 * (turn + 1); i++) {
            assert_ok(from, ergo_emitter_start(from, &desc, &ended[i]));
            assert_ok(from, ergo_emitter_stop(from, ended[i]));
        }
        test_step(from, NULL, 1);
        saved_bytes saved = save(from);
        assert_ok(from, ergo_emitter_start(from, &desc, &later));
        assert_ok(to, load(to, saved));
        test_free(saved.bytes);
        const ergo_change_desc cancel = {.cancel = true};
        for (int i = 0; i < 20 * (turn + 1); i++)
            assert_ok(to, ergo_change(to, &(ergo_selection){.emitter = ended[i]}, &cancel));
        assert_int_equal(ergo_change(to, &(ergo_selection){.emitter = later}, &cancel),
                         ERGO_STALE_HANDLE);
        assert_int_equal(test_step(to, NULL, 1)->bullets, 1);
    }
}

static void it_says_what_the_world_lacks(void **state) {
    (void)state;
    host_state host = start_game(world);
    play_on(&host, world, 30);
    saved_bytes saved = save(world);
    ergo_world *bare = test_world(game_desc());
    melee_pattern(bare);
    assert_refused(bare, saved, ERGO_STALE_HANDLE, "the pattern \"seeds.spell\"");
    ergo_world_desc wider = game_desc(), smaller = game_desc();
    wider.margin = 99;
    smaller.bullet_capacity = 10;
    assert_refused(other_world(wider), saved, ERGO_BAD_ARGUMENT, "this one's is 99");
    assert_refused(other_world(smaller), saved, ERGO_NO_MEMORY, "larger bullet_capacity");
    test_free(saved.bytes);

    SPAWN(.style = STYLE(.size = 9));
    saved = save(world);
    assert_refused(other_world(game_desc()), saved, ERGO_STALE_HANDLE, "it uses style 35");
    test_free(saved.bytes);
}

int main(int count, char **words) {
    program = words[0];
    child_path = count > 1 ? words[1] : NULL;
    world_desc = game_desc();
    const struct CMUnitTest child[] = {WORLD_TEST(the_child_saves_a_game)};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(play_goes_on_in_another_world_and_another_with_the_first_handles),
        WORLD_TEST(a_worlds_own_snapshots_outlast_bytes_that_move_its_patterns),
        WORLD_TEST(play_goes_on_from_another_process),
        WORLD_TEST(its_size_follows_what_is_alive),
        WORLD_TEST(an_emitter_that_has_left_no_bullets_still_selects_none),
        WORLD_TEST(it_says_what_the_world_lacks),
    };
    return child_path ? RUN_WORLD_TESTS(child) : RUN_WORLD_TESTS(tests);
}
