// The effects that a pattern names for its bullets. Each effect here has a size of its own.
#include "support/particles.h"

#include <stdio.h>

#define EFFECTS                                                                                    \
    "effect born { emit 2, size: 11, life: 99 }\n"                                                 \
    "effect wake { emit per_pixel: 0.5, size: 12, life: 99 }\n"                                    \
    "effect grazed { emit 3, size: 13, life: 99 }\n"                                               \
    "effect struck { emit 4, size: 14, life: 99 }\n"                                               \
    "effect popped { emit 5, size: 15, life: 99 }\n"
#define ALL_FIVE ", birth: born, trail: wake, graze: grazed, hit: struck, cancel: popped"

// From (100, 100) the first hits the player, the second grazes, and the third passes far off.
#define THREE_SHOTS(options)                                                                       \
    EFFECTS "bullet dart { style: rice, angle: 0, speed: 7" options " }\n"                         \
            "pattern main { fire dart; fire dart, offset: (0, 25)\n"                               \
            "fire rice, angle: 0, speed: 7, offset: (0, 300) }"

static const ergo_player player = {.position = {200, 100}, .radius = 3, .graze_radius = 30};
static const ergo_step_desc with_player = {.players = &player, .player_count = 1};

static ergo_pattern load(ergo_world *world, const char *text) {
    ergo_pattern pattern;
    assert_ok(world, ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &pattern));
    return pattern;
}

static ergo_pattern run(ergo_world *world, const char *text) {
    ergo_emitter_desc desc = {load(world, text), {100, 100}, .combat.report_end = true};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    return desc.pattern;
}

static int of_size(ergo_world *world, float size) {
    particle_list all = particles_in(world);
    int count = 0;
    for (int i = 0; i < all.count; i++)
        count += all.items[i].size == size;
    return count;
}

static void cancel_all(ergo_world *world) {
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    test_step(world, NULL, 1);
}

static void only_the_bullets_that_name_effects_start_them(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    run(world, THREE_SHOTS(ALL_FIVE));
    test_step(world, &with_player, 21);
    double flown = test_bullet(world, 0).x - 100;
    cancel_all(world);
    assert_int_equal(of_size(world, 11), 2 * 2);
    assert_in_range(of_size(world, 13), 3, 6); // the one that hits may graze first
    assert_int_equal(of_size(world, 14), 4);
    assert_int_equal(of_size(world, 15), 5);
    particle_list all = particles_in(world);
    int along = 0;
    for (int i = 0; i < all.count; i++)
        along += all.items[i].size == 12 && all.items[i].position.y > 120;
    assert_near(along, flown / 2, 0.5);
}

static void a_fire_outranks_its_bullet_and_that_its_style(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_fx own = test_fx(world, "effect main { emit 1, size: 16, life: 99 }");
    assert_ok(world, ergo_style_set_fx(world, ERGO_STYLE_RICE,
                                       &(ergo_bullet_fx){.birth = own, .cancel = own}));
    run(world, EFFECTS "bullet dart { style: rice, birth: born }\n"
                       "pattern main { fire dart, ring: 3; fire dart, birth: struck }");
    run(world, "param n = 7\nparam far = 1 + rank\nconst hot = rgb(4, 2, 1)\n"
               "effect born { emit n, size: 17, life: 99, colour: hot }\n"
               "pattern main { fire rice, speed: far, birth: born { wait; style = orb } }");
    test_step(world, NULL, 5);
    cancel_all(world);
    assert_int_equal(of_size(world, 11), 3 * 2);
    assert_int_equal(of_size(world, 14), 4);
    assert_int_equal(of_size(world, 17), 7);
    assert_int_equal(of_size(world, 16), 4); // the cancels of those that are still rice
}

static void a_bullet_keeps_them_when_the_host_changes_it(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    run(world, THREE_SHOTS(ALL_FIVE));
    test_step(world, NULL, 3);
    ergo_change_desc change = {.style = ERGO_STYLE_STAR, .combat = &(ergo_combat){0}};
    assert_ok(world, ergo_change(world, &(ergo_selection){0}, &change));
    cancel_all(world);
    assert_int_equal(of_size(world, 15), 2 * 5);
}

static void play_is_the_same_with_them_and_without_drawing(void **state) {
    (void)state;
    ergo_world *plain = particle_world(4096), *dressed = particle_world(4096);
    ergo_world *blind = test_world((ergo_world_desc){.bullet_capacity = 32768, .no_drawing = true});
    run(plain, THREE_SHOTS(""));
    run(dressed, THREE_SHOTS(ALL_FIVE));
    run(blind, THREE_SHOTS(ALL_FIVE));
    int ends = 0;
    for (int tick = 0; tick < 20; tick++) {
        const ergo_events *expected = test_step(plain, &with_player, 1);
        const ergo_events *events = test_step(dressed, &with_player, 1);
        assert_int_equal(events->end_count, expected->end_count);
        for (int i = 0; i < events->end_count; i++, ends++)
            assert_int_equal(events->ends[i].bullet.target, expected->ends[i].bullet.target);
        test_step(blind, &with_player, 1);
        assert_int_equal(test_hash(dressed), test_hash(plain));
        assert_int_equal(test_hash(blind), test_hash(plain));
    }
    assert_int_equal(ends, 1);
}

static void unloading_ends_them_and_a_snapshot_brings_them_back(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_pattern pattern = run(world, THREE_SHOTS(ALL_FIVE));
    test_step(world, NULL, 3);
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    assert_true(of_size(world, 12) > 0);
    assert_ok(world, ergo_pattern_unload(world, pattern));
    load(world, EFFECTS "pattern main { fire orb, trail: wake, cancel: struck }");
    test_step(world, NULL, 2);
    assert_int_equal(particle_total(world), 0);

    load(world, THREE_SHOTS(ALL_FIVE));
    assert_ok(world, ergo_snapshot_restore(world, snapshot));
    ergo_snapshot_destroy(snapshot);
    cancel_all(world);
    assert_int_equal(of_size(world, 15), 2 * 5);
    assert_int_equal(of_size(world, 14), 0);
}

// A pattern with so many different sets.
static const char *with_sets(int count) {
    static char text[8192];
    static const char *const names[] = {"born", "grazed", "struck", "popped"};
    int at = snprintf(text, sizeof text, "%spattern main {\n", EFFECTS);
    for (int i = 0; i < count; i++)
        at += snprintf(text + at, sizeof text - (size_t)at,
                       "fire orb, birth: %s, graze: %s, hit: %s, cancel: %s\n", names[i & 3],
                       names[i >> 2 & 3], names[i >> 4 & 3], names[i >> 6]);
    snprintf(text + at, sizeof text - (size_t)at, "}");
    return text;
}

static void assert_refused(ergo_world *world, const char *text, const char *message) {
    ergo_pattern pattern;
    assert_int_not_equal(ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &pattern),
                         ERGO_OK);
    if (!strstr(ergo_world_error(world)->message, message))
        fail_msg("\"%s\" lacks \"%s\"", ergo_world_error(world)->message, message);
}

static void a_full_world_refuses_more_until_one_is_unloaded(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_pattern last = {0};
    assert_refused(world, with_sets(65), "t.spell:71:56: a pattern's bullets can have 64");
    for (int i = 0; i < 896 / 64; i++)
        last = load(world, with_sets(64));
    assert_refused(world, with_sets(1), "896 sets of effects");
    assert_ok(world, ergo_pattern_unload(world, last));
    run(world, with_sets(64));
    test_step(world, NULL, 3);
    assert_int_equal(of_size(world, 15), 16 * 5);
}

static void bad_names_are_located(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"hit: struk", "t.spell:7:16: unknown effect \"struk\"; the nearest is \"struck\""},
        {"hit: 3", "t.spell:7:16: expected the name of an effect"},
        {"hit: main", "t.spell:7:16: expected the name of an effect"},
        {"hit: wake", "t.spell:7:16: only a trail can have"},
        {"trail: born", "t.spell:7:18: a trail needs an emit with a rate"},
        {"hit: own }\neffect own(n) { emit n", "t.spell:7:16: expected the name of an effect that"},
        {"hit: own }\neffect own { emit 1, sise: 2", "t.spell:8:22: unknown option"},
        {"hit: own }\nparam n = rank\neffect own { emit n", "t.spell:9:19: "},
        {"hit: own }\neffect own { emit 1, look: sprite(\"a.png\")", "t.spell:8:35: a pattern's"},
    };
    ergo_world *world = particle_world(16);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[1024];
        snprintf(text, sizeof text, "%spattern main {\nfire orb, %s }", EFFECTS, cases[i][0]);
        assert_refused(world, text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(only_the_bullets_that_name_effects_start_them),
        GL_TEST(a_fire_outranks_its_bullet_and_that_its_style),
        GL_TEST(a_bullet_keeps_them_when_the_host_changes_it),
        GL_TEST(play_is_the_same_with_them_and_without_drawing),
        GL_TEST(unloading_ends_them_and_a_snapshot_brings_them_back),
        GL_TEST(a_full_world_refuses_more_until_one_is_unloaded),
        GL_TEST(bad_names_are_located),
    };
    return RUN_GL_TESTS(tests);
}
